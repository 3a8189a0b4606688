// All that never changes during a campaign. The nearer the view, the more is drawn.

import { hexName } from "../grid.js";
import { THEME } from "../theme.js";
import { paintBackdrop } from "./backdrop.js";
import { paintInitials, paintOwnTerrain } from "./drawings.js";
import { boxPath, paintCompass, paintMargin } from "./frame.js";
import { paintGround } from "./ground.js";
import { broadleaves, grass, hills, mountainPass, mountains, pines, waves } from "./nature.js";
import { borderLoops } from "./outline.js";
import { paintOverlay } from "./overlay.js";
import { chance, fill, loopsPath, stroke } from "./pen.js";
import { paintRoads } from "./roads.js";
import { symbol } from "./symbols.js";
import { city, fields, hamlet, sprawl } from "./towns.js";
import { sans } from "./type.js";

// The least scale, in pixels to a hex side, at which each is drawn.
const GLYPHS_FROM = 5;
const GRID_FROM = 11;
const HEX_NAMES_FROM = 24;
const VARIANTS = 8;

export function paintTerrain(easel, board) {
  const { context, scale } = easel;
  const far = scale < GLYPHS_FROM;
  const nearby = board.grid.hexesNear(easel.box, 1.5);
  const hexes = nearby.filter((hex) => board.has(hex));

  context.save();
  context.clip(boxPath(board.box));
  paintGround(easel, board, { far });
  paintVoid(easel, board, nearby);
  if (scale >= GRID_FROM) {
    stampAll(easel, board, hexes, texture);
    paintGrid(easel, board, hexes);
    paintCompass(easel, board);
  }
  paintSymbols(easel, board, hexes);
  if (board.backdrop) {
    paintBackdrop(easel, board.backdrop);
    if (scale >= GRID_FROM) paintGrid(easel, board, hexes);
    if (board.backdrop.showsTerrain) paintOverlay(easel, board, board.backdrop, { far });
  }
  paintLettering(easel, board, hexes);
  context.restore();
  paintMargin(easel, board);
}

/** Draws what stands on these hexes once more, over a wash of colour that has dulled it. */
export function repaintSymbols(easel, board, hexes) {
  if (board.backdrop || easel.scale < GLYPHS_FROM) return;
  paintSymbols(easel, board, hexes);
  paintLettering(easel, board, hexes);
}

function paintSymbols(easel, board, hexes) {
  const far = easel.scale < GLYPHS_FROM;
  const drawn = far ? [] : hexes;
  stampAll(easel, board, drawn, relief);
  paintOwnTerrain(easel, board, drawn);
  paintRoads(easel, board, hexes, { far });
  stampAll(easel, board, drawn, buildings);
}

function paintLettering(easel, board, hexes) {
  if (board.backdrop?.showsTerrain ?? true) paintInitials(easel, board, hexes);
  if (easel.scale >= HEX_NAMES_FROM) paintHexNames(easel, board, hexes);
}

function stampAll(easel, board, hexes, glyphFor) {
  for (const hex of hexes) {
    const glyph = glyphFor(board, hex);
    const variant = Math.floor(chance(hex.column, hex.row) * VARIANTS);
    if (glyph) easel.stamp(glyph, variant, board.grid.centre(hex));
  }
}

function texture(board, hex) {
  const luck = chance(hex.column, hex.row, 1);
  const around = () => board.grid.neighbours(hex).map((other) => board.scenery(other));
  switch (board.symbol(hex)) {
    case "water":
      // Where the sea is as white as the land, every hex of it is marked.
      if (THEME.savesInk) return symbol("water", waves);
      return luck < 0.3 && around().every((terrain) => terrain === "water") ? symbol("water", waves) : null;
    case "clear":
      // Fields that are only decoration could be taken for a pack's terrain.
      if (around().includes("city") && luck < 0.75 && !board.hasOwnDrawings) return symbol("outskirts", fields);
      return luck < 0.6 ? symbol("clear", grass) : null;
    default:
      return null;
  }
}

function relief(board, hex) {
  switch (board.symbol(hex)) {
    case "forest":
      return symbol("forest", chance(hex.column >> 2, hex.row >> 2, 2) < 0.55 ? pines : broadleaves);
    case "hills":
      return symbol("hills", hills);
    case "mountains":
      return board.hasRoad(hex) ? symbol("pass", mountainPass) : symbol("mountains", mountains);
    default:
      return null;
  }
}

function buildings(board, hex) {
  const town = { city, sprawl }[board.symbol(hex)];
  if (town) return symbol(board.symbol(hex), town);
  return board.hasPort(hex) ? symbol("harbour", hamlet) : null;
}

function paintVoid(easel, board, hexes) {
  const holes = hexes.filter((hex) => board.scenery(hex) === "off-map");
  const path = loopsPath(borderLoops(board.grid, holes));
  fill(easel.context, path, THEME.margin);
  stroke(easel.context, path, THEME.frame === "brackets" ? THEME.shore.surf : THEME.ink, 0.05);
}

function paintGrid(easel, board, hexes) {
  const [overLand, overWater] = [new Path2D(), new Path2D()];
  for (const hex of hexes) {
    const corners = board.grid.corners(hex);
    board.grid.neighbours(hex).forEach((other, side) => {
      if (side >= 3 && board.has(other)) return;
      const wet = board.terrain(hex) === "water" || board.terrain(other) === "water";
      const path = wet ? overWater : overLand;
      path.moveTo(corners[side].x, corners[side].y);
      path.lineTo(corners[(side + 1) % 6].x, corners[(side + 1) % 6].y);
    });
  }
  stroke(easel.context, overLand, THEME.grid[0], easel.pixels(1));
  stroke(easel.context, overWater, THEME.grid[1], easel.pixels(1));
}

function paintHexNames(easel, board, hexes) {
  const font = sans(Math.round(Math.min(12, 4.5 + easel.scale * 0.12)));
  const styles = Object.fromEntries(
    Object.entries(THEME.hexNames).map(([terrain, [colour, halo]]) => [terrain, { font, colour, halo, haloWidth: 2.6 }]),
  );
  for (const hex of hexes) {
    const { x, y } = board.grid.centre(hex);
    const terrain = board.symbol(hex);
    if (terrain === "city" || !easel.shows({ x, y }, 1)) continue;
    easel.write(hexName(hex), { x, y: y - 0.66 }, (!board.backdrop && styles[terrain]) || styles.busy);
  }
}
