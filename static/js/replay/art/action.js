// What the current entry shows besides the models: trails, shots, blasts and the slain.

import { middleOf, slays } from "../timeline.js";
import { SIDES } from "./figures.js";
import { centre, disc, line, outline, paint, polygon, ring } from "./pen.js";

export const between = (from, to, share) => from.map((start, axis) => start + (to[axis] - start) * share);

function cross(x, y, reach) {
  const path = line([x - reach, y - reach], [x + reach, y + reach]);
  path.addPath(line([x + reach, y - reach], [x - reach, y + reach]));
  return path;
}

export function drawUnderfoot(pen, timeline, progress) {
  const { entry, fallen, models, departures, places } = timeline;
  for (const { id, spot } of fallen) paint(pen, cross(...spot, 0.22), null, `${SIDES[models.get(id).unit.side].edge}70`, 0.12);
  const dashes = entry.manner === "charge" ? [] : [0.3, 0.35];
  for (const [id, from] of departures) {
    if (!places.has(id)) continue;
    paint(pen, line(from, between(from, places.get(id), progress)), null, "rgb(255 255 255 / 70%)", dashes.length ? 0.1 : 0.25, dashes);
    paint(pen, disc(...from, models.get(id).radius * 0.8), null, "rgb(255 255 255 / 45%)", 0.07);
  }
  const watchers = timeline.placesOf(entry.unit);
  if (entry.sight && watchers.length) {
    paint(pen, disc(...middleOf(watchers), entry.sight * progress), "rgb(255 246 200 / 14%)", "#fff6c8", 0.1, [0.5, 0.5]);
  }
}

function drawShots(pen, lines, colour, progress) {
  for (const [x1, y1, x2, y2] of lines) {
    const reached = (share) => between([x1, y1], [x2, y2], Math.min(1, Math.max(0, share)));
    paint(pen, line([x1, y1], reached(progress * 1.6)), null, "rgb(30 20 0 / 25%)", 0.2);
    paint(pen, line([x1, y1], reached(progress * 1.6)), null, colour, 0.08);
    paint(pen, line(reached(Math.min(progress * 1.6, 1) - 0.1), reached(progress * 1.6)), null, "#fffbe8", 0.2);
  }
}

function drawBlast(pen, shape, progress) {
  const [x, y] = centre(shape);
  const fire = pen.createRadialGradient(x, y, 0, x, y, (shape.radius ?? 4) * (0.4 + progress));
  fire.addColorStop(0, "rgb(255 244 180 / 80%)");
  fire.addColorStop(0.55, "rgb(255 150 40 / 55%)");
  fire.addColorStop(1, "rgb(200 50 10 / 35%)");
  paint(pen, outline(shape), fire, "#fff1c4", 0.12);
}

/** Blows have no lines, so each striker gets a spark on its way to the nearest of its targets. */
function drawBlows(pen, timeline, progress) {
  const targets = timeline.placesOf(timeline.entry.target_unit);
  for (const from of targets.length ? timeline.placesOf(timeline.entry.unit) : []) {
    const gap = ([x, y]) => Math.hypot(x - from[0], y - from[1]);
    const nearest = targets.reduce((best, spot) => (gap(spot) < gap(best) ? spot : best));
    const spark = ring(...between(from, nearest, 0.5), 12, (corner) => (corner % 2 ? 0.14 : 0.45) * progress);
    if (gap(nearest) < 3) paint(pen, polygon(spark), "#fff3b0", "#6b4300", 0.04);
  }
}

export function drawOverhead(pen, timeline, progress) {
  const { entry } = timeline;
  for (const shape of entry.shapes ?? []) drawBlast(pen, shape, progress);
  drawShots(pen, entry.lines ?? [], SIDES[timeline.units.get(entry.unit)?.side ?? "attacker"].shot, progress);
  if (entry.weapon === "melee") drawBlows(pen, timeline, progress);
  if (!slays(entry) || progress < 0.6) return;
  for (const id of (entry.remove ?? []).filter((slain) => timeline.departures.has(slain))) {
    const mark = cross(...timeline.departures.get(id), timeline.models.get(id).radius * 0.85);
    paint(pen, mark, null, "#fff", 0.34);
    paint(pen, mark, null, "#15100c", 0.17);
  }
}
