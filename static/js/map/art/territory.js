// Who owns what, where a pack makes ground ownable: tinted realms, their borders, the fronts
// between enemies, and hatching over what is out of supply. campaign/poster/territory.py draws the
// same on paper.

import { hexKey } from "../grid.js";
import { seatLook } from "../seats.js";
import { THEME } from "../theme.js";
import { borderLoops } from "./outline.js";
import { between, fill, loopsPath, placed, stroke } from "./pen.js";
import { repaintSymbols } from "./terrain.js";

/** @typedef {import("./easel.js").Easel} Easel */
/** @typedef {import("../board.js").Board} Board */
/** @typedef {import("../grid.js").Grid} Grid */
/** @typedef {{column: number, row: number}} Hex */

/**
 * @typedef {object} Owner
 * @property {number} seat
 * @property {number} side the seat whose colour the land has: in a team, its first
 * @property {boolean} [cutOff] it is out of supply
 * @property {boolean} [remembered] it is as it was last seen, and out of sight now
 */

/** @typedef {Owner & {hex: Hex}} Owned */

const DETAIL_FROM = 7;
// From the border inwards: how far each band of colour reaches, and its opacity.
/** @type {[number, string][]} */
const BANDS = [
  [0.3, "30"],
  [0.2, "48"],
  [0.12, "e6"],
];
// From far off only some hexes have their owner's shape, about this many pixels apart.
const FAR_MARKS_APART = 26;
const HATCH_STEP = 0.3;
const DOTS = [0.125, 0.375, 0.625, 0.875];

/**
 * @param {Easel} easel
 * @param {Board} board
 * @param {Map<number, Owner>} owners by each hex's key
 */
export function paintTerritory(easel, board, owners) {
  const { grid } = board;
  /** @type {Owned[]} */
  const owned = [];
  /** @type {Map<number, Owned[]>} */
  const realms = new Map();
  for (const hex of grid.hexesNear(easel.box, 2.5 + easel.pixels(5))) {
    const owner = owners.get(hexKey(hex));
    if (!owner) continue;
    const each = { ...owner, hex };
    owned.push(each);
    if (!realms.get(owner.side)?.push(each)) realms.set(owner.side, [each]);
  }
  if (!owned.length) return;
  for (const [side, realm] of realms) paintRealm(easel, grid, realm, seatLook(side).colour);
  repaintSymbols(
    easel,
    board,
    owned.map(({ hex }) => hex),
  );
  const isFar = easel.scale < DETAIL_FROM;
  const width = isFar ? easel.pixels(0.6) : Math.max(0.05, easel.pixels(1.2));
  for (const realm of realms.values())
    stroke(easel.context, outline(grid, realm), `${THEME.ink}e6`, width);
  paintHatching(
    easel,
    grid,
    owned.filter(({ cutOff }) => cutOff),
  );
  paintFronts(easel, grid, owned, owners);
  const every = Math.ceil(easel.pixels(FAR_MARKS_APART));
  /** @param {Hex} hex */
  const isMarked = (hex) =>
    isFar ? hex.column % every === 0 && hex.row % every === 0 : !board.isSettled(hex);
  for (const each of owned) if (isMarked(each.hex)) paintOwnersMark(easel, grid, each);
}

/**
 * @param {Grid} grid
 * @param {Owned[]} owned
 */
function outline(grid, owned) {
  return loopsPath(
    borderLoops(
      grid,
      owned.map(({ hex }) => hex),
    ),
  );
}

/**
 * @param {Easel} easel
 * @param {Grid} grid
 * @param {Owned[]} realm
 * @param {string} colour
 */
function paintRealm(easel, grid, realm, colour) {
  const { context } = easel;
  const isFar = easel.scale < DETAIL_FROM;
  const border = outline(grid, realm);
  const inSight = realm.filter(({ remembered }) => !remembered);
  const [remembered, seen] = THEME.savesInk ? ["00", "14"] : ["1c", "40"];
  fill(context, border, colour + (isFar ? "58" : remembered));
  fill(context, inSight.length < realm.length ? outline(grid, inSight) : border, colour + seen);
  context.save();
  context.clip(border);
  if (isFar || THEME.savesInk) stroke(context, border, colour, easel.pixels(isFar ? 3 : 6));
  else for (const [reach, opacity] of BANDS) stroke(context, border, colour + opacity, 2 * reach);
  context.restore();
}

/**
 * @param {Easel} easel
 * @param {Grid} grid
 * @param {Owned[]} cutOff
 */
function paintHatching(easel, grid, cutOff) {
  if (!cutOff.length) return;
  const { context, box } = easel;
  const step = Math.max(HATCH_STEP, easel.pixels(6));
  const lines = new Path2D();
  for (
    let at = Math.floor((box.left + box.top) / step);
    at * step < box.right + box.bottom;
    at += 1
  ) {
    lines.moveTo(at * step - box.top + 1, box.top - 1);
    lines.lineTo(at * step - box.bottom - 1, box.bottom + 1);
  }
  const area = outline(grid, cutOff);
  fill(context, area, `${THEME.paper}55`);
  context.save();
  context.clip(area);
  stroke(context, lines, `${THEME.ink}b0`, Math.max(0.04, easel.pixels(1)));
  context.restore();
}

/**
 * A front is a heavy line with ticks across it, along each side that two enemies share. Between
 * allies there are only dots.
 * @param {Easel} easel
 * @param {Grid} grid
 * @param {Owned[]} owned
 * @param {Map<number, Owner>} owners
 */
function paintFronts(easel, grid, owned, owners) {
  const [fronts, ticks, dots] = [new Path2D(), new Path2D(), new Path2D()];
  for (const { hex, seat, side: ours } of owned) {
    for (let side = 0; side < 3; side += 1) {
      const other = owners.get(hexKey(grid.neighbour(hex, side)));
      if (!other || other.seat === seat) continue;
      const [start, end] = [grid.corner(hex, side), grid.corner(hex, side + 1)];
      if (other.side === ours) {
        for (const share of DOTS) {
          const { x, y } = between(start, end, share);
          dots.moveTo(x, y);
          dots.lineTo(x + 0.001, y);
        }
        continue;
      }
      fronts.moveTo(start.x, start.y);
      fronts.lineTo(end.x, end.y);
      const [right, down] = [(end.y - start.y) * 0.17, (start.x - end.x) * 0.17];
      for (const { x, y } of [between(start, end, 0.3), between(start, end, 0.7)]) {
        ticks.moveTo(x - right, y - down);
        ticks.lineTo(x + right, y + down);
      }
    }
  }
  const isFar = easel.scale < DETAIL_FROM;
  stroke(easel.context, dots, THEME.ink, Math.max(0.085, easel.pixels(isFar ? 0.7 : 1.6)));
  const width = Math.max(0.14, easel.pixels(isFar ? 1.2 : 2.6));
  /** @type {[string, number][]} */
  const layers = [
    [THEME.paper, Math.max(0.06, easel.pixels(1.6))],
    [THEME.ink, 0],
  ];
  for (const [colour, casing] of layers.slice(Number(isFar))) {
    stroke(easel.context, fronts, colour, width + casing);
    if (!isFar) stroke(easel.context, ticks, colour, width * 0.5 + casing);
  }
}

/**
 * The owner's shape, which tells realms apart without colour. It is hollow where it is remembered.
 * @param {Easel} easel
 * @param {Grid} grid
 * @param {Owned} owned
 */
function paintOwnersMark(easel, grid, { hex, seat, remembered }) {
  const { context } = easel;
  const { colour, shape } = seatLook(seat);
  const { x, y } = grid.centre(hex);
  placed(context, x - 0.5, y - 0.3, Math.max(0.29, easel.pixels(5.5)), () => {
    stroke(context, shape, `${THEME.paper}d0`, 0.55);
    stroke(context, shape, THEME.ink, 0.24);
    fill(context, shape, remembered ? THEME.paper : colour);
  });
}
