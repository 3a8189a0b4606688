// What the server put in a page that shows the map: its documents, its routes and its links.

import { Server } from "./play/server.js";

const { api, view, ...paths } = document.getElementById("map-page").dataset;
const page = (path) => path && path + view;
const pageOf = (path) => (path ? (id) => path.replace("ID", id) + view : undefined);

export const embedded = (name) =>
  JSON.parse(document.getElementById(`${name}-document`).textContent);

export const server = new Server(api, { fullView: Boolean(view) });

/** A spectator has none of these. */
export const links = {
  invitation: paths.invitation,
  desk: page(paths.desk),
  sheet: page(paths.sheet),
  challenges: page(paths.challenges),
  give: page(paths.give),
  seat: page(paths.seat),
  standings: page(paths.standings),
  book: page(paths.book),
  packRules: page(paths.packRules),
  why: paths.why && ((kind, key) => paths.why.replace("KIND/KEY", `${kind}/${key}`) + view),
  army: pageOf(paths.army),
  engagement: pageOf(paths.engagement),
  forecast: pageOf(paths.forecast),
};
