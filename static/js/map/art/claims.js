// Who holds what: a border in the holder's colour, and a badge in the holder's shape.

import { seatLook } from "../seats.js";
import { THEME } from "../theme.js";
import { borderLoops } from "./outline.js";
import { INK, PAPER, fill, loopsPath, placed, polygon, stroke } from "./pen.js";
import { paintTerritory } from "./territory.js";

const CROWN = [[-0.4, 0.3], [-0.5, -0.25], [-0.2, 0], [0, -0.4], [0.2, 0], [0.5, -0.25], [0.4, 0.3]];

/**
 * `holdings` and `homes` are lists of {hex, seat}, where `seat` is a player's number. With `owners`,
 * realms are drawn in place of a border round each holding.
 */
export function paintClaims(easel, board, { holdings, homes, owners }) {
  const inView = (claims) =>
    claims.filter(({ hex }) => easel.shows(board.grid.centre(hex), 2 + easel.pixels(16)));
  const held = inView(holdings);
  if (owners?.size) paintTerritory(easel, board, owners);
  for (const seat of owners?.size ? [] : new Set(held.map((holding) => holding.seat))) {
    const hexes = held.filter((holding) => holding.seat === seat).map(({ hex }) => hex);
    const border = loopsPath(borderLoops(board.grid, hexes));
    const [{ context }, { colour }] = [easel, seatLook(seat)];
    for (const width of THEME.savesInk ? [] : [0.7, 0.58, 0.46, 0.34, 0.22]) stroke(context, border, `${colour}12`, width);
    stroke(context, border, `${PAPER}cc`, 0.07 + easel.pixels(2.5));
    stroke(context, border, colour, 0.07 + easel.pixels(1));
  }
  if (easel.scale < 7) return;
  const size = Math.max(0.42, easel.pixels(7));
  const badgeAt = (hex) => {
    const { x, y } = board.grid.centre(hex);
    // Among realms it keeps inside its own hex.
    return owners?.size ? { x: x - 0.52, y: y - 0.32 } : { x: x - 0.5 - size * 0.5, y: y - 0.46 };
  };
  for (const { hex, seat } of held) paintSeat(easel, seat, badgeAt(hex), size);
  for (const { hex, seat } of inView(homes)) {
    const [{ context }, { x, y }] = [easel, badgeAt(hex)];
    placed(context, x, y - size * 0.86, size * 0.9, () => {
      stroke(context, polygon(CROWN), INK, 0.3);
      stroke(context, polygon(CROWN), PAPER, 0.16);
      fill(context, polygon(CROWN), seatLook(seat).colour);
    });
  }
}

export function paintSeat({ context }, seat, { x, y }, size) {
  const { colour, shape } = seatLook(seat);
  placed(context, x, y, size, () => {
    stroke(context, shape, INK, 0.34);
    stroke(context, shape, "#fff", 0.2);
    fill(context, shape, colour);
  });
}
