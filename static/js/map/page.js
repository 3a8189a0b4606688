// The map page's entry point.

import { fontsLoaded } from "./art/type.js";
import { Board } from "./board.js";
import { hexName, namedHex } from "./grid.js";
import { paintKey } from "./play/key.js";
import { Screen } from "./play/screen.js";
import { Server } from "./play/server.js";

const embedded = (name) => JSON.parse(document.getElementById(`${name}-document`).textContent);
const { view, ...paths } = document.getElementById("map-page").dataset;
const board = new Board(embedded("map"));
const state = embedded("state");
await fontsLoaded();

export const screen = new Screen({
  board,
  state,
  legend: embedded("legend"),
  server: new Server(state.campaign.id, { fullView: Boolean(view) }),
  links: {
    invitation: paths.invitation,
    desk: paths.desk + view,
    standings: paths.standings + view,
    army: (id) => paths.army.replace("ID", id) + view,
    engagement: (id) => paths.engagement.replace("ID", id) + view,
    report: (id) => paths.report.replace("ID", id) + view,
  },
});

const { atlas } = screen;
followAddress();
addEventListener("hashchange", followAddress);

document.getElementById("zoom-in").addEventListener("click", () => atlas.map.zoomIn());
document.getElementById("zoom-out").addEventListener("click", () => atlas.map.zoomOut());
document.getElementById("zoom-whole").addEventListener("click", () => atlas.showWhole());
paintKey(document.getElementById("key"));
document.getElementById("atlas").removeAttribute("aria-busy");

/** Other pages link to a hex as #C7. */
function followAddress() {
  const hex = namedHex(location.hash.slice(1));
  if (hex && board.has(hex)) screen.goTo(hexName(hex));
}
