// The step's units, each with its order. The selected one opens to show all that it may do.

import { element, refill } from "../map/elements.js";
import { holdInWords, oddsInWords, orderInWords, targetInWords } from "./words.js";

/** @import { Draft } from "./draft.js" */
/** @import { Order, Point, Target, Unit } from "./types.js" */

/** @type {[string, string, Point][]} */
const NUDGES = [
  ["←", "west", [-1, 0]],
  ["↑", "north", [0, -1]],
  ["↓", "south", [0, 1]],
  ["→", "east", [1, 0]],
];

/**
 * @param {HTMLElement} list
 * @param {Draft} draft
 */
export function drawOrders(list, draft) {
  refill(
    list,
    draft.prompt.units.map((unit) => row(unit, draft)),
  );
}

/**
 * @param {Unit} unit
 * @param {Draft} draft
 */
function row(unit, draft) {
  const isOpen = unit === draft.selected;
  const heading = element(
    "button",
    {
      class: "order-head",
      "aria-expanded": String(isOpen),
      "data-key": `${draft.prompt.step}/${unit.id}`,
      "data-repeats": true,
      onclick: () => draft.select(unit === draft.selected ? undefined : unit),
    },
    element(
      "strong",
      {},
      unit.at || unit.name.endsWith(unit.id) ? unit.name : `${unit.name} ${unit.id}`,
    ),
    element("span", {}, orderInWords(unit, draft.orderOf(unit))),
    draft.isChanged(unit) && element("span", { class: "badge" }, "changed"),
  );
  return element("li", {}, heading, isOpen && choices(unit, draft));
}

/**
 * @param {Unit} unit
 * @param {Draft} draft
 */
function choices(unit, draft) {
  const given = draft.orderOf(unit);
  /** @type {(order: Order, words: string, detail?: string) => HTMLElement} */
  const choice = (order, words, detail) =>
    element(
      "button",
      {
        "aria-pressed": String(JSON.stringify(order) === JSON.stringify(given)),
        "data-key": `${unit.id}/${words}`,
        "data-repeats": true,
        onclick: () => draft.give(order),
      },
      words,
      detail && element("small", {}, detail),
    );
  const targets = (unit.targets ?? []).map((target) => [
    choice({ target: target.id }, targetInWords(target), prospects(target)),
    target.id === given.target &&
      target.weapons?.map(({ id, name, odds }) =>
        choice({ target: target.id, weapon: id }, `…with the ${name}`, oddsInWords(odds)),
      ),
  ]);
  return element(
    "div",
    { class: "order-choices" },
    unit.going && nudges(unit, draft),
    targets,
    unit.exits?.map((leave) => choice({ leave }, `Leave by the ${leave} edge`)),
    unit.traps?.map((trap) =>
      choice({ to: given.to, trap }, `If it is live, make it a ${trap.replace("-", " ")}`),
    ),
    unit.at && choice({ hold: true }, holdInWords(unit)),
    draft.isChanged(unit) && choice(unit.advice, "Go back to the advice"),
  );
}

/** @param {Target} target */
function prospects({ gap, odds, reply }) {
  const parts = [
    odds && `${gap}″ away: ${oddsInWords(odds)}.`,
    reply && `In reply: ${oddsInWords(reply, "your ")}.`,
    odds?.note,
  ];
  return parts.filter(Boolean).join(" ");
}

/**
 * @param {Unit} unit
 * @param {Draft} draft
 */
function nudges(unit, draft) {
  const buttons = NUDGES.map(([arrow, way, by]) =>
    element(
      "button",
      {
        "aria-label": `One inch ${way}`,
        "data-key": way,
        "data-repeats": true,
        onclick: () => draft.nudge(by),
      },
      arrow,
    ),
  );
  const limit = unit.reach ? `up to ${unit.reach}″` : "in the marked zone";
  const hint = element("span", { class: "muted" }, `Tap the table, ${limit}, or:`);
  return element("div", { class: "order-nudges" }, hint, buttons);
}
