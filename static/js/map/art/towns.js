// Glyphs for what people have built. Each draws about the origin, in hex sides.

import { INK, PAPER, fill, line, oval, placed, polygon, stroke, wobble } from "./pen.js";

const STONE = "#f6efdc";
const STONE_SHADE = "#c2b59b";
const ROOFS = [["#c4603f", "#93422d"], ["#667a8c", "#44556a"]];
const CROPS = ["#e3cf82", "#b6c079", "#d9c27a", "#c3c983", "#dcd592"];

const block = (left, top, right, bottom) =>
  polygon([[left, top], [right, top], [right, bottom], [left, bottom]]);

export function city(context, variant) {
  const vary = wobble(variant + 600);
  const flip = variant % 2 ? 1 : -1;
  const [tile, slate] = ROOFS;
  fill(context, oval(0.07, 0.38, 0.76, 0.16), "#2a21163d");
  tower(context, flip * -0.3, 0.2, 0.2, vary(0.48, 0.62), 0.26, tile);
  tower(context, flip * 0.3, 0.2, 0.24, vary(0.36, 0.5), 0.2, variant % 3 ? tile : slate);
  tower(context, flip * vary(-0.04, 0.04), 0.2, 0.27, vary(0.62, 0.74), 0.4, slate);
  tower(context, flip * -0.18, 0.3, 0.3, 0.3, 0.16, tile);
  tower(context, flip * 0.2, 0.3, 0.28, 0.26, 0.15, tile);
  wall(context);
  for (const x of [-0.54, 0.54]) tower(context, x, 0.42, 0.19, 0.4, 0.2, tile);
}

function wall(context) {
  const battlements = Array.from({ length: 7 }, (_, index) => {
    const x = -0.49 + index * 0.15;
    return [[x, 0.2], [x, 0.14], [x + 0.08, 0.14], [x + 0.08, 0.2]];
  });
  const face = polygon([[-0.5, 0.42], ...battlements.flat(), [0.5, 0.42], [0, 0.46]]);
  stroke(context, face, INK, 0.055);
  fill(context, face, "#e6dbc0");
  fill(context, oval(0, 0.34, 0.075), INK);
  fill(context, block(-0.075, 0.34, 0.075, 0.46), INK);
}

function tower(context, x, base, width, height, pitch, [sunny, shaded]) {
  const [left, right, eaves] = [x - width / 2, x + width / 2, base - height];
  const walls = block(left, eaves, right, base);
  const roof = polygon([[left - 0.02, eaves], [x, eaves - pitch], [right + 0.02, eaves]]);
  stroke(context, walls, INK, 0.055);
  stroke(context, roof, INK, 0.055);
  fill(context, walls, STONE);
  fill(context, block(x + width * 0.18, eaves, right, base), STONE_SHADE);
  fill(context, roof, sunny);
  const lee = polygon([[x + width * 0.18, eaves], [x, eaves - pitch], [right + 0.02, eaves]]);
  fill(context, lee, shaded);
  stroke(context, line([[x - 0.02, eaves + 0.08], [x - 0.02, eaves + 0.14]]), INK, 0.04);
}

export function sprawl(context, variant) {
  const vary = wobble(variant + 700);
  const plots = [
    [-0.22, -0.3], [0.24, -0.32], [-0.5, 0.08], [0, 0.1], [0.5, 0.06], [-0.26, 0.52], [0.26, 0.5],
  ];
  plots.forEach(([x, y], index) => {
    placed(context, x + vary(-0.04, 0.04), y + vary(-0.04, 0.04), vary(0.9, 1.1), () => {
      if (index === variant % plots.length) chimney(context);
      house(context, ROOFS[vary(0, 1) < 0.6 ? 1 : 0]);
    });
  });
}

/** A port that is neither city nor sprawl. */
export function hamlet(context) {
  for (const [x, y] of [[0.05, -0.05], [-0.26, 0.22], [0.2, 0.32]]) {
    placed(context, x, y, 1.15, () => house(context, ROOFS[0]));
  }
}

function house(context, [sunny, shaded]) {
  const shell = polygon([
    [-0.17, 0], [-0.17, -0.13], [-0.1, -0.25], [0.1, -0.25], [0.17, -0.13], [0.17, 0],
  ]);
  fill(context, oval(0.06, 0.01, 0.22, 0.06), "#2a211633");
  stroke(context, shell, INK, 0.045);
  fill(context, shell, STONE);
  fill(context, block(-0.02, -0.13, 0.17, 0), STONE_SHADE);
  fill(context, polygon([[-0.1, -0.25], [0.1, -0.25], [0.17, -0.12], [-0.02, -0.12]]), sunny);
  stroke(context, line([[-0.1, -0.25], [-0.02, -0.12], [0.17, -0.12]]), shaded, 0.02);
  stroke(context, line([[-0.095, -0.02], [-0.095, -0.07]]), INK, 0.035);
}

function chimney(context) {
  const stack = polygon([[0.03, -0.2], [0.045, -0.46], [0.095, -0.46], [0.11, -0.2]]);
  stroke(context, stack, INK, 0.04);
  fill(context, stack, "#a8573b");
  fill(context, oval(0.13, -0.54, 0.06, 0.04), "#ffffff99");
  fill(context, oval(0.24, -0.59, 0.08, 0.05), "#ffffff66");
}

export function fields(context, variant) {
  const vary = wobble(variant + 800);
  context.rotate(vary(-0.6, 0.6));
  for (const [x, y] of [[-0.42, -0.3], [0.02, -0.36], [-0.5, 0.04], [-0.06, -0.02], [0.1, 0.32]]) {
    if (vary(0, 1) < 0.2) continue;
    const plot = block(x, y, x + 0.41, y + 0.31);
    fill(context, plot, CROPS[Math.floor(vary(0, CROPS.length))]);
    stroke(context, plot, "#7d854c55", 0.02);
    const upright = vary(0, 1) < 0.5;
    for (const share of [0.25, 0.5, 0.75]) {
      const furrow = upright
        ? [[x + 0.41 * share, y + 0.04], [x + 0.41 * share, y + 0.27]]
        : [[x + 0.04, y + 0.31 * share], [x + 0.37, y + 0.31 * share]];
      stroke(context, line(furrow), "#80743c44", 0.018);
    }
  }
}

export function anchor(context) {
  fill(context, oval(0, 0, 0.25), PAPER);
  fill(context, oval(0, 0, 0.215), "#1d4560");
  const iron = new Path2D("M0 -.08V.14M-.07 -.04H.07M-.125 .04Q-.1 .14 0 .14Q.1 .14 .125 .04");
  iron.addPath(oval(0, -0.118, 0.032));
  stroke(context, iron, PAPER, 0.036);
}
