// Draws what a pack adds to the hexes: its terrain's symbols, and the icons of tags.

import { hexKey } from "../grid.js";
import { PACK_ART } from "../pack-art.js";
import { THEME } from "../theme.js";
import { chance, fill, INK, PAPER, polygon, stroke } from "./pen.js";
import { lettering } from "./type.js";

/** @typedef {import("./easel.js").Easel} Easel */
/** @typedef {import("../board.js").Board} Board */
/** @typedef {import("../pack-art.js").Drawing} Drawing */
/** @typedef {{column: number, row: number}} Hex */

const INITIALS_FROM = 11;
const ICONS_FROM = 7;
// Where icons go, from a hex's centre: in the open, and then round what stands in the middle.
// campaign/poster/marks.py has the same numbers.
const IN_THE_OPEN = [
  [[0, 0.05]],
  [
    [-0.33, 0.08],
    [0.33, 0.08],
  ],
  [
    [0, -0.22],
    [-0.33, 0.3],
    [0.33, 0.3],
  ],
];
const AT_THE_EDGE = [
  [0.58, -0.48],
  [0.74, 0.08],
  [0.04, -0.72],
];
export const MOST_ICONS = AT_THE_EDGE.length;

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Drawing} drawing
 */
export function paintDrawing(context, drawing) {
  context.scale(0.01, 0.01);
  for (const [outline, colour, line, width] of drawing) {
    const path = new Path2D(outline);
    if (colour) fill(context, path, colour);
    if (line) stroke(context, path, line, width);
  }
}

/**
 * A glyph for `Easel.stamp`, which knows it by `name`. Odd variants are mirrored.
 * @param {string} name
 * @param {Drawing} drawing
 */
function glyphOf(name, drawing) {
  /** @type {(context: CanvasRenderingContext2D, variant: number) => void} */
  const glyph = (context, variant) => {
    context.scale(variant % 2 ? -1 : 1, 1);
    paintDrawing(context, drawing);
  };
  return Object.defineProperty(glyph, "name", { value: name });
}

/**
 * @param {Easel} easel
 * @param {Board} board
 * @param {Hex[]} hexes
 */
export function paintOwnTerrain(easel, board, hexes) {
  for (const hex of hexes) {
    const drawing = board.own(hex)?.drawing;
    if (!drawing) continue;
    const variant = Number(chance(hex.column, hex.row) < 0.5);
    easel.stamp(glyphOf(THEME.id + drawing[0][0], drawing), variant, board.grid.centre(hex));
  }
}

/**
 * Letters each hex whose terrain would otherwise look just like one of ours.
 * @param {Easel} easel
 * @param {Board} board
 * @param {Hex[]} hexes
 */
export function paintInitials(easel, board, hexes) {
  if (easel.scale < INITIALS_FROM) return;
  const half = Math.max(0.2, easel.pixels(5));
  const [ground, ink] = THEME.savesInk ? [THEME.paper, THEME.ink] : [INK, PAPER];
  const style = { font: lettering(Math.round(half * 1.7 * easel.scale)), colour: ink, halo: null };
  for (const hex of hexes) {
    const initial = board.own(hex)?.initial;
    if (!initial) continue;
    const centre = board.grid.centre(hex);
    const [x, y] = [centre.x - 0.5, centre.y + 0.3];
    const corners = [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, 1],
    ];
    const plate = polygon(corners.map(([right, down]) => [x + right * half, y + down * half]));
    stroke(easel.context, plate, ink, easel.pixels(2));
    fill(easel.context, plate, ground);
    easel.write(initial, { x, y }, style);
  }
}

/**
 * @param {Easel} easel
 * @param {Board} board
 * @param {Map<number, string[]>} icons the names of each hex's icons, by its key
 * @param {{x: number, y: number}[]} obstacles the points where counters stand
 */
export function paintIcons(easel, board, icons, obstacles) {
  if (!icons.size || easel.scale < ICONS_FROM) return;
  const { grid } = board;
  const occupied = new Set(obstacles.map((point) => hexKey(grid.hexAt(point))));
  for (const hex of grid.hexesNear(easel.box, 1.5)) {
    const names = icons.get(hexKey(hex));
    if (!names) continue;
    const isOpen = !occupied.has(hexKey(hex)) && !board.isSettled(hex);
    const spots = isOpen ? IN_THE_OPEN[names.length - 1] : AT_THE_EDGE;
    const size = Math.max(isOpen && names.length === 1 ? 0.44 : 0.31, easel.pixels(6));
    const { x, y } = grid.centre(hex);
    names.forEach((name, at) => {
      const point = { x: x + spots[at][0], y: y + spots[at][1] };
      easel.stamp(glyphOf(name, PACK_ART.drawings[name]), 0, point, size);
    });
  }
}
