// The replay's table, with a step's orders drawn over it and taps that give them.

import { SIDES } from "../replay/art/figures.js";
import { centre, disc, line, outline, paint, write } from "../replay/art/pen.js";
import { Stage } from "../replay/stage.js";
import { middleOf } from "../replay/timeline.js";
import { apart } from "./draft.js";
import { oddsInBrief } from "./words.js";

/** @import { Draft } from "./draft.js" */
/** @import { LiveTimeline } from "./live-timeline.js" */
/** @import { Point, Unit } from "./types.js" */

const GOLD = "#ffd978";
const DARK = "#15100c";
const HOSTILE = "#ff6a55";
// In CSS pixels: how near a tap must be to a model, and how far a finger may slip in one.
const FINGER = 18;
const SLIP = 6;

export class OrderStage extends Stage {
  /** @type {Draft | null} */
  draft = null;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {LiveTimeline} timeline
   */
  constructor(canvas, timeline) {
    super(canvas, timeline);
    this.live = timeline;
    this.ink = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    /** @type {Point} */
    let pressed = [0, 0];
    canvas.addEventListener("pointerdown", ({ offsetX, offsetY }) => {
      pressed = [offsetX, offsetY];
    });
    canvas.addEventListener("click", ({ offsetX, offsetY }) => {
      const { corner, scale } = this.camera;
      if (apart(pressed, [offsetX, offsetY]) > SLIP) return;
      this.#tap([corner[0] + offsetX / scale, corner[1] + offsetY / scale]);
    });
  }

  /** @param {number} [progress] */
  draw(progress) {
    super.draw(progress);
    const { draft } = this;
    if (!draft) return;
    const { selected } = draft;
    if (selected) this.#drawChoices(selected, draft);
    for (const unit of draft.prompt.units) this.#drawOrder(unit, draft);
    if (selected) this.#drawOdds(selected);
  }

  /** One CSS pixel, in inches. */
  get #pixel() {
    return 1 / this.camera.scale;
  }

  /**
   * A target of the selected unit, then one of the player's own units, and else a place to go.
   * @param {Point} spot
   */
  #tap(spot) {
    const { draft } = this;
    if (!draft) return;
    const { selected } = draft;
    const others = draft.prompt.units.filter((unit) => unit !== selected);
    const targets = selected?.targets ?? [];
    const hit = [...targets, ...others]
      .map((each) => ({ each, gap: this.#gap(each.id, spot, draft) }))
      .sort((one, other) => one.gap - other.gap)
      .find(({ gap }) => gap < FINGER * this.#pixel * (selected?.going ? 0.5 : 1))?.each;
    if (hit && "action" in hit) draft.give({ target: hit.id });
    else if (hit) draft.select(hit);
    else if (selected?.going) draft.sendTo(spot);
    else draft.select(undefined);
  }

  /**
   * @param {string} id
   * @param {Point} spot
   * @param {Draft} draft
   */
  #gap(id, spot, draft) {
    const base = this.live.units.get(id)?.models[0].radius ?? 2;
    return Math.min(...this.#spotsOf(id, draft).map((each) => apart(each, spot) - base));
  }

  /**
   * Where a unit's models are, or where it is to be deployed, or the middle of a piece of terrain.
   * @param {string} id
   * @param {Draft | null} draft
   * @returns {Point[]}
   */
  #spotsOf(id, draft) {
    const models = this.live.units.get(id)?.models ?? [];
    const standing = models.map((/** @type {{id: string}} */ m) => this.live.places?.get(m.id));
    const piece = this.live.pieces.find((/** @type {{id: string}} */ each) => each.id === id);
    const unit = draft?.prompt.units.find((each) => each.id === id && !each.at);
    const spots = [...standing, piece && centre(piece.shape), unit && draft?.placeOf(unit)];
    return spots.filter(Boolean);
  }

  /** @param {string} id */
  #middle(id) {
    const spots = this.#spotsOf(id, this.draft);
    return spots.length ? /** @type {Point} */ (middleOf(spots)) : undefined;
  }

  /**
   * @param {Unit} unit
   * @param {Draft} draft
   */
  #drawChoices(unit, draft) {
    const [pen, thin] = [this.ink, 1.5 * this.#pixel];
    const dashes = [6 * this.#pixel, 5 * this.#pixel];
    const barred = new Path2D();
    for (const circle of unit.barred ?? []) barred.addPath(outline(circle));
    paint(pen, barred, "rgb(20 10 5 / 38%)");
    for (const area of unit.areas ?? []) paint(pen, outline(area), `${GOLD}30`, GOLD, thin);
    if (!unit.at) return;
    if (unit.reach) paint(pen, disc(...unit.at, unit.reach), `${GOLD}30`, GOLD, thin);
    if (unit.fires_within) paint(pen, disc(...unit.at, unit.fires_within), null, GOLD, thin);
    const from = (unit.going === "move" && draft.orderOf(unit).to) || unit.at;
    if (unit.range) paint(pen, disc(...from, unit.range), null, "#ffffffb0", thin, dashes);
    for (const { id } of unit.targets ?? []) {
      const to = this.#middle(id);
      if (to) paint(pen, line(unit.at, to), null, "#ffffff90", thin, dashes);
    }
  }

  /**
   * @param {Unit} unit
   * @param {Draft} draft
   */
  #drawOrder(unit, draft) {
    const [pen, pixel, order] = [this.ink, this.#pixel, draft.orderOf(unit)];
    const isSelected = unit === draft.selected;
    const to = order.to ?? (order.target ? this.#middle(order.target) : undefined);
    const [colour, width] = [order.to ? GOLD : HOSTILE, (isSelected ? 3 : 1.8) * pixel];
    if (unit.at && to) {
      paint(pen, line(unit.at, to), null, DARK, width + 2 * pixel);
      paint(pen, line(unit.at, to), null, colour, width);
      paint(pen, disc(...to, 4 * pixel), colour, DARK, pixel);
    }
    if (unit.at) {
      const base = this.live.units.get(unit.id).models[0].radius + 2 * pixel;
      const ring = isSelected ? GOLD : "#ffffffa0";
      for (const spot of this.#spotsOf(unit.id, null)) {
        paint(pen, disc(...spot, base), null, ring, width / 1.5);
      }
    } else if (order.to) {
      const { body, ink } = SIDES[draft.prompt.side];
      const size = Math.max(9 * pixel, unit.going === "marker" ? 0 : Math.sqrt(unit.models) * 0.8);
      paint(pen, disc(...order.to, size), `${body}d0`, isSelected ? GOLD : ink, width);
      write(pen, unit.going === "marker" ? "?" : unit.id, ...order.to, 10 * pixel, ink);
    }
  }

  /** @param {Unit} unit */
  #drawOdds({ targets = [] }) {
    for (const { id, odds } of targets) {
      const at = this.#middle(id);
      const size = 12 * this.#pixel;
      if (at && odds) write(this.ink, oddsInBrief(odds), at[0], at[1] - size, size, "#fff", DARK);
    }
  }
}
