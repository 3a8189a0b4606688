// The terrain and roads that armies move by, drawn lightly over the GM's picture.

import { landWithoutArt } from "../../terrains.js";
import { THEME } from "../theme.js";
import { paintOwnTerrain } from "./drawings.js";
import { hills, mountains, pines } from "./nature.js";
import { borderLoops } from "./outline.js";
import { fill, INK, loopsPath, oval, PAPER, stroke } from "./pen.js";
import { paintRoads } from "./roads.js";
import { symbol } from "./symbols.js";
import { city, sprawl } from "./towns.js";

/** @typedef {import("./easel.js").Easel} Easel */
/** @typedef {import("../board.js").Board} Board */
/** @typedef {{column: number, row: number}} Hex */
/** @typedef {(context: CanvasRenderingContext2D, variant: number) => void} Glyph */

const BADGE_RADIUS = 0.5;
const BADGE_GLYPH_SIZE = 0.52;
/** @type {Record<string, Glyph>} */
const BADGES = { forest: pines, hills, mountains, sprawl };

/**
 * Each terrain's tint from near, and from far off, where it is stronger since there are no badges.
 * @returns {Record<string, string[]>}
 */
function tintsOfTheme() {
  const { terrains, paper } = THEME;
  /** @type {(name: string, near: string, far?: string) => string[]} */
  const tinted = (name, near, far = "bb") => [near, terrains[name].farColour + far];
  /** @type {Record<string, string[]>} */
  const tints = {
    water: tinted("water", `${terrains.water.colour}99`),
    "off-map": [`${paper}cc`, `${paper}cc`],
    forest: tinted("forest", `${terrains.forest.farColour}40`),
    hills: tinted("hills", `${terrains.hills.farColour}40`),
    mountains: tinted("mountains", `${terrains.mountains.farColour}40`),
    sprawl: tinted("sprawl", `${terrains.sprawl.colour}40`),
    city: tinted("city", `${terrains.city.colour}99`, ""),
  };
  for (const name of landWithoutArt(Object.keys(tints))) {
    tints[name] = tinted(name, `${terrains[name].colour}99`);
  }
  return tints;
}

/**
 * Clear ground has no mark. Nothing is drawn beyond the picture, where the terrain itself shows.
 * @param {Easel} easel
 * @param {Board} board
 * @param {{left: number, top: number, width: number, height: number}} picture
 * @param {{far: boolean}} view
 */
export function paintOverlay(easel, board, { left, top, width, height }, { far }) {
  const { context } = easel;
  /** @type {Hex[]} */
  const nearby = board.grid.hexesNear(easel.box, 2.5);
  const hexes = nearby.filter((hex) => board.has(hex));
  const covered = new Path2D();
  covered.rect(left, top, width, height);
  context.save();
  context.clip(covered);
  for (const [terrain, tints] of Object.entries(tintsOfTheme())) {
    const members = nearby.filter(
      (hex) => board.scenery(hex) === terrain && !board.own(hex)?.colour,
    );
    const patch = loopsPath(borderLoops(board.grid, members));
    fill(context, patch, tints[Number(far)]);
    if (terrain === "water" && !far) outlined(easel, patch);
  }
  for (const own of Object.values(board.ownTerrain)) {
    const members = own.colour ? nearby.filter((hex) => board.own(hex) === own) : [];
    fill(context, loopsPath(borderLoops(board.grid, members)), `${own.colour}80`);
  }
  const marked = far ? [] : hexes;
  for (const hex of marked) paintBadge(easel, board.symbol(hex) ?? "", board.grid.centre(hex));
  paintOwnTerrain(easel, board, marked);
  paintRoads(easel, board, hexes, { far });
  for (const hex of marked.filter((each) => board.symbol(each) === "city")) {
    easel.stamp(symbol("city", city), 0, board.grid.centre(hex));
  }
  context.restore();
}

/**
 * @param {Easel} easel
 * @param {string} terrain
 * @param {{x: number, y: number}} centre
 */
function paintBadge(easel, terrain, centre) {
  if (terrain === "water")
    easel.stamp(THEME.savesInk ? symbol("water", null) : openWater, 0, centre);
  const badge = BADGES[terrain];
  if (!badge) return;
  const disc = oval(centre.x, centre.y, BADGE_RADIUS);
  fill(easel.context, disc, THEME.terrains[terrain].colour);
  outlined(easel, disc);
  easel.stamp(symbol(terrain, badge), 0, centre, BADGE_GLYPH_SIZE);
}

/**
 * A dark line within a light one, so that it shows on any picture.
 * @param {Easel} easel
 * @param {Path2D} path
 */
function outlined(easel, path) {
  stroke(easel.context, path, `${PAPER}cc`, easel.pixels(2.5));
  stroke(easel.context, path, INK, easel.pixels(1));
}

/** @param {CanvasRenderingContext2D} context */
function openWater(context) {
  const crests = new Path2D();
  for (const top of [-0.14, 0.12]) {
    crests.moveTo(-0.36, top);
    for (const start of [-0.36, -0.12, 0.12]) {
      crests.quadraticCurveTo(start + 0.12, top + 0.16, start + 0.24, top);
    }
  }
  stroke(context, crests, "#e6f4f5", 0.05);
}
