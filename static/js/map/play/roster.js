// The viewer's armies as a list. With a card's destinations, it does the map's job by keyboard.

import { element } from "../elements.js";
import { namedHex } from "../grid.js";
import { armyStatus } from "./facts.js";
import { actions, button, counted, figure, muted, seatMark, strength } from "./parts.js";

const MOST_OTHERS = 60;

export function roster(screen) {
  const { myArmies, me, mayRaise } = screen.picture;
  const rows = myArmies.map((army) => element("li", {}, armyRow(screen, army)));
  return [
    rows.length
      ? element("ul", { class: "card roster" }, rows)
      : muted("You have no army on the map."),
    mayRaise &&
      actions(
        button("New army", () => screen.raise()),
        element("span", { class: "muted" }, counted(me.credits, "credit")),
      ),
  ];
}

/** Everyone else's armies, those nearest the viewer's home first. */
export function otherArmies(screen) {
  const { picture, board } = screen;
  const centre = (hex) => board.grid.centre(namedHex(hex));
  const home = centre(picture.me?.home ?? "A1");
  const gap = ({ hex }) => Math.hypot(centre(hex).x - home.x, centre(hex).y - home.y);
  const others = picture.armies.filter((army) => army.hex && !picture.isMine(army));
  const rows = others
    .map((army) => ({ army, gap: gap(army) }))
    .sort((first, second) => first.gap - second.gap)
    .slice(0, MOST_OTHERS)
    .map(({ army }) => element("li", {}, armyRow(screen, army)));
  return [
    rows.length
      ? element("ul", { class: "card roster" }, rows)
      : muted("You know of no other army."),
    others.length > rows.length &&
      muted(`These are the nearest ${rows.length} of ${figure(others.length)}.`),
  ];
}

function armyRow(screen, army) {
  const owner = screen.picture.player(army.player);
  const facts = [army.hex, !screen.picture.isMine(army) && owner.name, army.name && strength(army)];
  const status = armyStatus(screen, army);
  const tone = { "can move": "success", ordered: "info", engaged: "error" }[status] ?? "";
  const onclick = () => screen.goTo(screen.picture.army(army.id).hex);
  return element(
    "button",
    { type: "button", "data-key": army.id, disabled: !army.hex, onclick },
    seatMark(owner),
    element(
      "span",
      { class: "roster-name" },
      army.name ?? "An unspotted army",
      " ",
      element("span", { class: "muted" }, facts.filter(Boolean).join(" · ")),
    ),
    status && [" ", element("span", { class: `badge ${tone}` }, status)],
  );
}
