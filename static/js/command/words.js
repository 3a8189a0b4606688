// Steps, orders and odds in words.

import { percent } from "../percentages.js";
import { apart } from "./draft.js";

/** @import { Odds, Order, Point, Prompt, Target, Unit } from "./types.js" */

export const PHASES = { deploy: "Set up", move: "Move", shoot: "Shoot", charge: "Charge" };

const HELP = {
  deploy: "Tap a unit, and then a place in the marked zone.",
  move: "Tap a unit, and then where it should go.",
  shoot: "Tap a unit to see what it can hit, and then a target.",
  charge: "Tap a unit, and then whom it should charge. Nobody can leave a melee.",
};
const GOING = {
  deploy: "Set up",
  marker: "In reserve. Its marker goes",
  move: "Move",
  run: "Run instead of shooting, up to",
  disembark: "Get out,",
  steer: "If it can be steered, go",
  patrol: "If you win its roll, walk",
};
const ACTIONS = { shoot: "Shoot", charge: "Charge", heal: "Heal", board: "Ride in" };
const COMPASS = "east south-east south south-west west north-west north north-east".split(" ");

/** @param {Prompt} prompt */
export const helpFor = ({ phase }) =>
  `The computer’s advice is filled in, so you can send it as it is. ${HELP[phase]}`;

/**
 * Names the side's units that are not set up with the others.
 * @param {Prompt} prompt
 * @param {{id: string, name: string, fate: string}[]} roster
 */
export function reservesInWords({ phase, others }, roster) {
  const held = roster.filter(({ id, fate }) => fate === "reserve" && others.includes(id));
  if (phase !== "deploy" || held.length === 0) return "";
  return `In reserve, to come on later: ${held.map(({ name }) => name).join(", ")}.`;
}

/**
 * @param {Unit} unit
 * @param {Order} order
 */
export function orderInWords(unit, order) {
  const target = unit.targets?.find(({ id }) => id === order.target);
  if (target) {
    const weapon = target.weapons?.find(({ id }) => id === order.weapon);
    return targetInWords(target) + (weapon ? ` with the ${weapon.name}` : "");
  }
  if (order.leave) return `Leave by the ${order.leave} edge`;
  if (!order.to || !unit.going) return holdInWords(unit);
  const verb = GOING[unit.going];
  if (!unit.at) {
    const [x, y] = order.to.map(Math.round);
    return `${verb} ${x}″ from the west edge and ${y}″ from the north`;
  }
  const isTooFar = apart(unit.at, order.to) > (unit.fires_within ?? Infinity) + 0.05;
  return `${verb} ${wayTo(unit.at, order.to)}${isTooFar ? ", too far to shoot" : ""}`;
}

/** @param {Unit} unit */
export function holdInWords({ going, targets }) {
  if (going === "disembark") return "Stay aboard";
  if (going && going !== "run") return "Stand still";
  return targets?.[0].action === "charge" ? "Do not charge" : "Hold fire";
}

/** @param {Target} target */
export const targetInWords = ({ action, name }) => `${ACTIONS[action]} ${name}`;

/**
 * @param {Odds} odds
 * @param {string} [whose] What the models are called, if they are not the enemy's.
 */
export function oddsInWords({ removed, mean, harm }, whose = "") {
  const any = 1 - removed[0];
  const hurts = harm - any > 0.005 ? `, ${percent(harm)} to hurt` : "";
  if (removed.length > 2) {
    if (hurts && any < 0.005)
      return `${percent(any)} to remove ${whose ? "one of yours" : "a model"}${hurts}`;
    const some = `${mean.toFixed(1)} of ${whose}${removed.length - 1} on average`;
    return `removes ${some}; ${percent(any)} for at least one${hurts}`;
  }
  return `${percent(any)} to destroy${whose && " you"}${hurts}`;
}

/** @param {Odds} odds */
export function oddsInBrief({ removed, mean, harm }) {
  if (removed[0] > 0.995 && harm > 0.005) return `${percent(harm)} to hurt`;
  return removed.length > 2 ? `${mean.toFixed(1)} slain` : percent(removed[1]);
}

/**
 * @param {Point} from
 * @param {Point} to
 */
function wayTo(from, to) {
  const eighths = Math.round((Math.atan2(to[1] - from[1], to[0] - from[0]) / Math.PI) * 4);
  return `${Number(apart(from, to).toFixed(1))}″ ${COMPASS.at(eighths)}`;
}
