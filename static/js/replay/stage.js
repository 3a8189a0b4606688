// The canvas: the ground, the models on it, and the entry that is being played.

import { between, drawOverhead, drawUnderfoot } from "./art/action.js";
import { isMachine, lookOf, OVERHANG, portrait, SIDES } from "./art/figures.js";
import { drawGround } from "./art/ground.js";
import { box, centre, disc, paint, write } from "./art/pen.js";
import { Camera } from "./camera.js";
import { middleOf } from "./timeline.js";

// More than this would outgrow a phone's largest canvas.
const MOST_PIXELS_AN_INCH = 48;
// Tags would hide the models on a fuller table, or at a smaller scale.
const MOST_TAGGED_UNITS = 40;
const LEAST_TAGGED_SCALE = 9;
const MOST_WOUND_PIPS = 6;

export class Stage {
  #ground = {};
  #portraits = new Map();
  #progress = 1;
  #pointed = null;

  constructor(canvas, timeline) {
    Object.assign(this, { canvas, timeline, table: timeline.report.table, pen: canvas.getContext("2d") });
    canvas.style.aspectRatio = `${this.table.width} / ${this.table.height}`;
    this.camera = new Camera(canvas, this.table, { onMove: () => this.draw(), onPoint: (spot) => this.#point(spot) });
    new ResizeObserver(() => this.draw()).observe(canvas);
  }

  followAction() {
    const { entry } = this.timeline;
    const spots = [entry.shapes?.map(centre) ?? [], this.timeline.placesOf(entry.target_unit), this.timeline.placesOf(entry.unit)];
    const focus = spots.find((found) => found.length);
    if (focus) this.camera.follow(middleOf(focus));
  }

  /** `progress` runs from 0 to 1 through the current entry. */
  draw(progress = this.#progress) {
    this.#progress = progress;
    const { canvas, pen, camera, table } = this;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * devicePixelRatio));
    if (!width || !height) return;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const [pixels, [left, top]] = [camera.scale * devicePixelRatio, camera.corner];
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    pen.setTransform(pixels, 0, 0, pixels, -left * pixels, -top * pixels);
    pen.drawImage(this.#groundAt(pixels), 0, 0, table.width, table.height);
    if (this.timeline.chapter.night) paint(pen, box(0, 0, table.width, table.height), "rgb(8 16 52 / 42%)");
    drawUnderfoot(pen, this.timeline, progress);
    this.#drawModels(pixels, progress);
    drawOverhead(pen, this.timeline, progress);
    this.#drawLabels(progress);
  }

  get #lettering() {
    return (this.camera.scale < LEAST_TAGGED_SCALE ? 9 : 11) / this.camera.scale;
  }

  /** Painted again only when the terrain changes, or the scale does by a good step. */
  #groundAt(pixels) {
    const [detail, { pieces }] = [Math.min(pixels, MOST_PIXELS_AN_INCH), this.timeline];
    if (this.#ground.pieces !== pieces || Math.abs(Math.log(detail / this.#ground.detail)) > 0.2) {
      const sheet = document.createElement("canvas");
      Object.assign(sheet, { width: Math.round(this.table.width * detail), height: Math.round(this.table.height * detail) });
      const pen = sheet.getContext("2d");
      pen.scale(sheet.width / this.table.width, sheet.height / this.table.height);
      drawGround(pen, this.table, pieces, this.#lettering);
      this.#ground = { sheet, pieces, detail };
      this.#portraits.clear();
    }
    return this.#ground.sheet;
  }

  #spotOf(id, progress) {
    const [from, to] = [this.timeline.departures.get(id), this.timeline.places.get(id)];
    return from && to ? between(from, to, progress) : (to ?? from);
  }

  #drawModels(pixels, progress) {
    const { pen, timeline } = this;
    const { entry, places, departures } = timeline;
    for (const id of new Set([...places.keys(), ...departures.keys()])) {
      const [model, [x, y]] = [timeline.models.get(id), this.#spotOf(id, progress)];
      const [look, reach] = [lookOf(model), model.radius * OVERHANG];
      if (!this.#portraits.has(look)) this.#portraits.set(look, portrait(model, model.radius * pixels * 1.5));
      const halo = { [entry.target_unit]: "rgb(20 10 5 / 55%)", [entry.unit]: "rgb(255 224 120 / 85%)" }[model.unit.id];
      pen.save();
      if (!places.has(id)) pen.globalAlpha = 1 - 0.55 * progress;
      else if (entry.place?.[id] && !departures.has(id)) pen.globalAlpha = progress;
      if (halo) paint(pen, disc(x, y, model.radius + 0.25), halo);
      pen.translate(x, y);
      if (isMachine(model)) pen.rotate(timeline.facings.get(model.unit.id) ?? 0);
      pen.drawImage(this.#portraits.get(look), -reach, -reach, 2 * reach, 2 * reach);
      pen.restore();
      if (model.wounds > 1 && places.has(id)) this.#drawWounds(model, x, y);
    }
  }

  #drawWounds({ id, wounds, radius }, x, y) {
    const left = this.timeline.wounds.get(id) ?? wounds;
    if (wounds > MOST_WOUND_PIPS) return write(this.pen, `${left}/${wounds}`, x, y + radius + 0.5, 0.9, "#fff", "#15100c");
    for (let at = 0; at < wounds; at++) {
      paint(this.pen, disc(x + (at - (wounds - 1) / 2) * 0.36, y + radius + 0.2, 0.15), at < left ? "#fff" : "#15100c", "#15100c", 0.05);
    }
  }

  #drawLabels(progress) {
    const { entry, units, places, states } = this.timeline;
    const present = [...units.values()].filter((unit) => unit.models.some(({ id }) => places.has(id)));
    const tagged = present.length <= MOST_TAGGED_UNITS && this.camera.scale >= LEAST_TAGGED_SCALE;
    const named = [entry.unit, entry.target_unit, this.#pointed?.unit.id];
    for (const unit of present.filter(({ id }) => !named.includes(id))) {
      const words = [tagged && unit.name.endsWith(unit.id) && unit.id, tagged && states.get(unit.id)];
      this.#label(unit, words, progress, 0.85);
    }
    for (const unit of present.filter(({ id }) => named.includes(id))) {
      const model = this.#pointed?.unit === unit && this.#pointed;
      const words = [unit.name, model && !unit.name.startsWith(model.name) && model.name, model?.gear, states.get(unit.id)];
      this.#label(unit, words, progress, 1.1, unit.id === entry.target_unit);
    }
  }

  #label(unit, words, progress, emphasis, below = false) {
    const text = words.filter(Boolean).join(" · ");
    if (!text) return;
    const spots = unit.models.filter(({ id }) => this.timeline.places.has(id)).map(({ id }) => this.#spotOf(id, progress));
    const size = this.#lettering * emphasis;
    const [ys, clearance] = [spots.map((spot) => spot[1]), unit.models[0].radius + size * 0.8];
    const y = below ? Math.max(...ys) + clearance : Math.min(...ys) - clearance;
    const within = (at, margin, side) => Math.min(Math.max(at, margin), side - margin);
    const x = within(middleOf(spots)[0], text.length * size * 0.3, this.table.width);
    write(this.pen, text, x, within(y, size * 0.7, this.table.height), size, SIDES[unit.side].ink, SIDES[unit.side].body);
  }

  #point([x, y]) {
    const { places, models } = this.timeline;
    const gaps = [...places].map(([id, spot]) => [Math.hypot(spot[0] - x, spot[1] - y) - models.get(id).radius, id]);
    const [gap, id] = gaps.reduce((best, next) => (next[0] < best[0] ? next : best), [Infinity]);
    const pointed = gap * this.camera.scale < 12 ? models.get(id) : null;
    if (pointed === this.#pointed) return;
    this.#pointed = pointed;
    this.draw();
  }
}
