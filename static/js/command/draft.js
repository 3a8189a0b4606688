// The orders of one step until they are sent: the computer's advice, and the player's changes.

import { forget, recall, store } from "../forms/store.js";

/** @import { Order, Point, Prompt, Unit } from "./types.js" */

export class Draft {
  /** @type {Record<string, Order>} */
  #changes;
  #key;

  /**
   * @param {string} battle
   * @param {Prompt} prompt
   * @param {() => void} onChange
   */
  constructor(battle, prompt, onChange) {
    this.prompt = prompt;
    this.onChange = onChange;
    this.#key = `orders:${battle}:${prompt.step}`;
    this.#changes = recall(this.#key) ?? {};
    /** @type {Unit | undefined} */
    this.selected = prompt.units.length === 1 ? prompt.units[0] : undefined;
  }

  get orders() {
    return Object.fromEntries(this.prompt.units.map((unit) => [unit.id, this.orderOf(unit)]));
  }

  /** @param {Unit} unit */
  orderOf(unit) {
    return this.#changes[unit.id] ?? unit.advice;
  }

  /** @param {Unit} unit */
  isChanged(unit) {
    return JSON.stringify(this.orderOf(unit)) !== JSON.stringify(unit.advice);
  }

  /**
   * Where a unit stands or, until it is deployed, is to stand.
   * @param {Unit} unit
   * @returns {Point | undefined}
   */
  placeOf(unit) {
    return unit.at ?? this.orderOf(unit).to;
  }

  /** @param {Unit | undefined} unit */
  select(unit) {
    this.selected = unit;
    this.onChange();
  }

  /** @param {number} by */
  selectNext(by) {
    const { units } = this.prompt;
    const at = this.selected ? units.indexOf(this.selected) : -Math.max(by, 0);
    this.select(units.at((at + by) % units.length));
  }

  /** @param {Order} order */
  give(order) {
    if (!this.selected) return;
    this.#changes[this.selected.id] = order;
    store(this.#key, this.#changes);
    this.onChange();
  }

  /**
   * Sends the selected unit as near to a spot as its prompt allows.
   * @param {Point} spot
   */
  sendTo(spot) {
    const unit = this.selected;
    if (!unit?.going) return;
    const [x, y] = allowed(unit, inside(spot, { x: 0, y: 0 }, this.prompt.table));
    const { trap } = this.orderOf(unit);
    this.give({ to: [round(x), round(y)], ...(trap && { trap }) });
  }

  /** @param {Point} by */
  nudge([across, down]) {
    const unit = this.selected;
    const from = unit && (this.orderOf(unit).to ?? unit.at ?? cornerOf(unit));
    if (from) this.sendTo([from[0] + across, from[1] + down]);
  }

  discard() {
    forget(this.#key);
  }
}

/**
 * @param {Point} one
 * @param {Point} other
 */
export const apart = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
/** @param {number} inches */
const round = (inches) => Math.round(inches * 100) / 100;

/**
 * @param {Unit} unit
 * @returns {Point | undefined}
 */
function cornerOf({ areas }) {
  return areas && [areas[0].x, areas[0].y];
}

/**
 * @param {Point} spot
 * @param {{x: number, y: number}} corner
 * @param {Point} size
 * @returns {Point}
 */
function inside([x, y], corner, [width, height]) {
  return [
    Math.min(Math.max(x, corner.x), corner.x + width),
    Math.min(Math.max(y, corner.y), corner.y + height),
  ];
}

/**
 * @param {Unit} unit
 * @param {Point} spot
 * @returns {Point}
 */
function allowed({ at, reach = 0, areas = [], barred }, spot) {
  if (at) {
    const share = Math.min(1, reach / (apart(at, spot) || 1));
    return [at[0] + (spot[0] - at[0]) * share, at[1] + (spot[1] - at[1]) * share];
  }
  if (barred?.every(({ x, y, radius }) => apart([x, y], spot) > radius)) return spot;
  const spots = areas.map((area) => inside(spot, area, [area.width, area.height]));
  return spots.sort((one, other) => apart(one, spot) - apart(other, spot))[0];
}
