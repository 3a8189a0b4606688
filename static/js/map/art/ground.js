// The washes of colour under everything else: sea, shallows, land, woods and high ground.

import { landWithoutArt } from "../../terrains.js";
import { THEME } from "../theme.js";
import { borderLoops, naturalPath } from "./outline.js";
import { blankCanvas, chance, fill, stroke } from "./pen.js";

// How wide each of the theme's shallows is.
const SHALLOWS = [4.2, 3.1, 2.1, 1.25, 0.6];
// Each wash has the colour of its first terrain.
const WASHES = [["forest"], ["hills", "mountains"], ["mountains"], ["city", "sprawl"]];
WASHES.push(...landWithoutArt(WASHES.flat()).map((terrain) => [terrain]));
const MOTTLE_SIZE = 256;
const MOTTLE_SPAN = 40;
const MARGIN = 3.6;

export function paintGround(easel, board, { far }) {
  const { context, box } = easel;
  const { terrains: looks, shore } = THEME;
  const shallows = THEME.shallows.map(([colour, ripple], at) => ({ width: SHALLOWS[at], colour, ripple }));
  const hexes = board.grid.hexesNear(box, MARGIN);
  const outline = (belongs, roughness) => {
    const members = hexes.filter((hex) => belongs(board.scenery(hex), hex));
    return naturalPath(borderLoops(board.grid, members), roughness);
  };
  const wash = (belongs, colour, edge) => {
    const patch = outline(belongs, 0.12);
    if (!far && edge) stroke(context, patch, edge, Math.max(0.05, easel.pixels(2)));
    else if (!far) stroke(context, patch, `${colour}55`, 0.3);
    fill(context, patch, colour);
  };
  const everything = new Path2D();
  everything.rect(box.left - 1, box.top - 1, box.right - box.left + 2, box.bottom - box.top + 2);
  const isWater = (hex) => board.scenery(hex) === "water";
  // A hole in the map is painted over later, and must not grow a coast of its own.
  const isDry = (terrain, hex) =>
    terrain === "off-map" ? !board.grid.neighbours(hex).some(isWater) : terrain !== "water";
  const land = outline(isDry, 0.13);

  fill(context, everything, looks.water.colour);
  for (const { width, colour, ripple } of far ? [shallows[1], shallows[THEME.savesInk ? 4 : 3]] : shallows) {
    if (ripple && !far) stroke(context, land, ripple, width + easel.pixels(2));
    stroke(context, land, colour, width);
  }
  if (!far) stroke(context, land, shore.surf, 0.17);
  fill(context, land, looks.clear.colour);

  context.save();
  context.clip(land);
  WASHES.forEach((terrains) => {
    const { colour, farColour, outline: edge } = looks[terrains[0]];
    const belongs = (terrain, hex) => terrains.includes(terrain) && !board.ownScenery(hex)?.colour;
    wash(belongs, far ? farColour : colour, edge);
  });
  for (const own of Object.values(board.ownTerrain)) {
    if (own.colour) wash((_, hex) => board.ownScenery(hex) === own, own.colour);
  }
  if (!far) {
    stroke(context, land, `${shore.beach}66`, 0.46);
    stroke(context, land, shore.beach, 0.2);
  }
  context.restore();
  stroke(context, land, shore.coast, far ? easel.pixels(0.6) : Math.max(0.035, easel.pixels(0.8)));

  if (!THEME.mottle) return;
  const mottling = context.createPattern(mottle(), "repeat");
  mottling.setTransform(new DOMMatrix().scale(MOTTLE_SPAN / MOTTLE_SIZE));
  fill(context, everything, mottling);
}

let mottleImage;
let mottleColours;

/** Light and dark patches that repeat without a seam, as watercolour dries on paper. */
function mottle() {
  if (mottleColours === THEME.mottle) return mottleImage;
  mottleColours = THEME.mottle;
  const [light, dark] = THEME.mottle.map((colour) => colour.match(/\w\w/g).map((part) => parseInt(part, 16)));
  const image = new ImageData(MOTTLE_SIZE, MOTTLE_SIZE);
  for (let pixel = 0; pixel < MOTTLE_SIZE ** 2; pixel += 1) {
    const [x, y] = [pixel % MOTTLE_SIZE, Math.floor(pixel / MOTTLE_SIZE)];
    const tone =
      ripple(x, y, 32) + 0.7 * ripple(x, y, 16) + 0.45 * ripple(x, y, 4) + 0.3 * ripple(x, y, 1);
    const colour = tone > 0 ? light : dark;
    image.data.set([...colour, Math.abs(tone) * (tone > 0 ? 20 : 30)], 4 * pixel);
  }
  mottleImage = blankCanvas(MOTTLE_SIZE);
  mottleImage.getContext("2d").putImageData(image, 0, 0);
  return mottleImage;
}

function ripple(x, y, wavelength) {
  const knots = MOTTLE_SIZE / wavelength;
  const [column, row] = [Math.floor(x / wavelength), Math.floor(y / wavelength)];
  const knot = (right, down) => chance((column + right) % knots, (row + down) % knots, wavelength);
  const ease = (from, to, share) => from + (to - from) * share * share * (3 - 2 * share);
  const along = (down) => ease(knot(0, down), knot(1, down), x / wavelength - column);
  return ease(along(0), along(1), y / wavelength - row) - 0.5;
}
