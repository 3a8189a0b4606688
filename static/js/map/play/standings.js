// The scores, who is ready, and whom the turn waits for.

import { element } from "../elements.js";
import { figure, listed, muted, seatMark } from "./parts.js";

const MOST_ROWS = 12;

export function standings({ picture, links }) {
  if (!picture.standings.length)
    return muted("Nobody has joined yet. Send the invitation link to your players.");
  const shown = picture.standings.filter(
    (side, index) => index < MOST_ROWS || side.players.includes(picture.you.player),
  );
  const waiting = picture.waiting_for.map((id) =>
    id === picture.you.player ? "you" : picture.player(id).name,
  );
  const running = picture.campaign.status === "running";
  return [
    element(
      "ol",
      { class: "card scores" },
      shown.map((side) => sideRow(picture, side, running)),
    ),
    shown.length < picture.standings.length &&
      links.standings &&
      element(
        "a",
        { href: links.standings, "data-key": "all" },
        `All ${picture.standings.length} sides`,
      ),
    running &&
      picture.club_night?.asks_ready !== false &&
      waiting.length > 0 &&
      muted(`The turn waits for ${listed(waiting)}.`),
  ];
}

function sideRow(picture, side, running) {
  const players = side.players.map((id) => picture.player(id));
  const ready = players.filter((player) => player.ready).length;
  const readiness = ready === players.length ? "ready" : `${ready} of ${players.length} ready`;
  return element(
    "li",
    {},
    players.slice(0, 4).map(seatMark),
    element(
      "span",
      { class: "scores-name" },
      side.name,
      side.players.includes(picture.you.player) && " (you)",
    ),
    players.every((player) => player.computer) && element("span", { class: "badge" }, "computer"),
    picture.campaign.status !== "ended" && absenceBadge(players),
    running && ready > 0 && element("span", { class: "badge success" }, readiness),
    element(
      "strong",
      { class: "number" },
      element("span", { class: "visually-hidden" }, "score "),
      figure(side.score),
    ),
  );
}

/** A team is absent only when none of its players is there. */
function absenceBadge(players) {
  if (players.every((player) => player.vacant))
    return element("span", { class: "badge" }, "free seat");
  return (
    players.every((player) => player.absent || player.vacant) &&
    element("span", { class: "badge warning" }, "absent")
  );
}
