// The viewer's armies as a list. With a card's destinations, it does the map's job by keyboard.

import { element } from "../elements.js";
import { armyStatus } from "./facts.js";
import { actions, button, counted, muted, seatMark, strength } from "./parts.js";

export function roster(screen) {
  const { myArmies, me, mayRaise } = screen.picture;
  const rows = myArmies.map((army) => element("li", {}, armyRow(screen, army)));
  return [
    rows.length ? element("ul", { class: "card roster" }, rows) : muted("You have no army on the map."),
    mayRaise && actions(button("New army", () => screen.raise()), element("span", { class: "muted" }, counted(me.credits, "credit"))),
  ];
}

function armyRow(screen, army) {
  const status = armyStatus(screen, army);
  const tone = { "can move": "success", engaged: "error" }[status] ?? "";
  const onclick = () => screen.goTo(screen.picture.army(army.id).hex);
  return element(
    "button",
    { type: "button", "data-key": army.id, disabled: !army.hex, onclick },
    seatMark(screen.picture.me),
    element(
      "span",
      { class: "roster-name" },
      army.name,
      " ",
      element("span", { class: "muted" }, [army.hex, strength(army)].filter(Boolean).join(" · ")),
    ),
    status && [" ", element("span", { class: `badge ${tone}` }, status)],
  );
}
