// Place names. They are chosen for the whole map at each scale, so that all tiles agree on them.

import { hexKey } from "../grid.js";
import { THEME } from "../theme.js";
import { blankCanvas } from "./pen.js";
import { lettering } from "./type.js";

const NAMES_FROM = 4;
const LONGEST_NAME = 28;
const COUNTER_RADIUS = 0.62;
const LONGEST_DODGE = 1.3;
const chosen = new WeakMap();

/** `obstacles` are the points where counters stand. */
export function paintNames(easel, board, obstacles) {
  if (easel.scale < NAMES_FROM) return;
  if (chosen.get(board)?.scale !== easel.scale) {
    chosen.set(board, { scale: easel.scale, labels: chooseLabels(board, easel.scale) });
  }
  for (const { text, font, halfWidth, ...point } of chosen.get(board).labels) {
    if (!easel.shows(point, halfWidth + LONGEST_DODGE + easel.pixels(8))) continue;
    const x = point.x + dodge(point, halfWidth, obstacles);
    easel.write(text, { ...point, x }, { font, colour: THEME.ink, halo: `${THEME.paper}f0`, haloWidth: 4 });
  }
}

/** How far a name slides sideways to get out from under the counters beside it. */
function dodge({ x, y }, halfWidth, obstacles) {
  const clearance = halfWidth + COUNTER_RADIUS;
  const pushes = obstacles
    .filter((each) => Math.abs(each.y - y) < COUNTER_RADIUS && Math.abs(each.x - x) < clearance)
    .map((each) => Math.sign(x - each.x) * (clearance - Math.abs(each.x - x)));
  const push = Math.max(0, ...pushes) + Math.min(0, ...pushes);
  return Math.max(-LONGEST_DODGE, Math.min(LONGEST_DODGE, push));
}

/** Homes first, then cities. A name that would overlap an earlier one is left out. */
function chooseLabels(board, scale) {
  const ruler = blankCanvas(1).getContext("2d");
  const homes = new Set(board.homes.map(hexKey));
  const rank = ({ hex }) => (homes.has(hexKey(hex)) ? 2 : Number(board.terrain(hex) === "city"));
  const labels = [];
  for (const place of board.places.toSorted((first, second) => rank(second) - rank(first))) {
    const size = Math.round(
      Math.max(10, Math.min(24, 7.5 + scale * 0.24)) + 1.2 * (rank(place) - 1),
    );
    const { name } = place;
    const text = name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name;
    ruler.font = lettering(size);
    const halfWidth = (ruler.measureText(text).width / 2 + 3) / scale;
    const centre = board.grid.centre(place.hex);
    const x = Math.max(board.box.left + halfWidth, Math.min(board.box.right - halfWidth, centre.x));
    const y = Math.min(centre.y + 0.58 + size / 2 / scale, board.box.bottom);
    const overlaps = (other) =>
      Math.abs(other.y - y) < (size + 3) / scale &&
      Math.abs(other.x - x) < other.halfWidth + halfWidth;
    if (!labels.some(overlaps)) labels.push({ text, font: lettering(size), halfWidth, x, y });
  }
  return labels;
}
