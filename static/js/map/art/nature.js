// Glyphs for wild country. Each draws about the origin, in hex sides, lit from the upper left.

import { INK, fill, line, oval, placed, polygon, stroke, wobble } from "./pen.js";

const SHADOW = "#1d2a1a38";
const TREE_SPOTS = [
  [-0.22, -0.42], [0.24, -0.44],
  [-0.5, -0.08], [0.02, -0.1], [0.52, -0.1],
  [-0.68, 0.26], [-0.24, 0.26], [0.26, 0.24], [0.68, 0.28],
  [-0.42, 0.62], [0.02, 0.66], [0.42, 0.6],
];
const PINE_GREENS = [["#4f8250", "#2d5a3e"], ["#5b8d52", "#356343"], ["#457a50", "#27513b"]];
const LEAF_GREENS = [["#7fa850", "#4a7a40"], ["#6c9c4e", "#3f6f3f"], ["#98b050", "#5f833c"]];

export function pines(context, variant) {
  grove(context, variant, 0.9);
}

export function broadleaves(context, variant) {
  grove(context, variant + 50, 0.15);
}

function grove(context, seed, pineShare) {
  const vary = wobble(seed);
  for (const [x, y] of TREE_SPOTS) {
    const tree = vary(0, 1) < pineShare ? pine : broadleaf;
    placed(context, x + vary(-0.08, 0.08), y + vary(-0.07, 0.07), vary(0.42, 0.58), () => {
      fill(context, oval(0.16, 0.04, 0.42, 0.15), SHADOW);
      stroke(context, line([[0, 0.04], [0, -0.3]]), "#4b3722", 0.1);
      tree(context, Math.floor(vary(0, 3)));
    });
  }
}

function pine(context, tint) {
  const [light, dark] = PINE_GREENS[tint];
  const right = [[0.2, -0.7], [0.11, -0.7], [0.3, -0.4], [0.19, -0.4], [0.39, -0.1]];
  const left = right.map(([x, y]) => [-x, y]).reverse();
  const crown = polygon([[0, -1.08], ...right, [0, -0.06], ...left]);
  stroke(context, crown, "#1f3a2a", 0.08);
  fill(context, crown, light);
  fill(context, polygon([[0, -1.08], ...right, [0.03, -0.06]]), dark);
}

function broadleaf(context, tint) {
  const [light, dark] = LEAF_GREENS[tint];
  const lobes = [[-0.2, -0.38], [0.2, -0.38], [0, -0.62]];
  for (const [x, y] of lobes) fill(context, oval(x, y, 0.3), "#29452b");
  for (const [x, y] of lobes) fill(context, oval(x, y, 0.26), dark);
  fill(context, oval(-0.23, -0.43, 0.19), light);
  fill(context, oval(-0.03, -0.65, 0.2), light);
}

export function hills(context, variant) {
  const vary = wobble(variant + 100);
  const flip = variant % 2 ? 1 : -1;
  for (const [x, y, size] of [[0.14, -0.16, 0.5], [-0.36, 0.2, 0.48], [0.24, 0.52, 0.56]]) {
    placed(context, flip * x + vary(-0.07, 0.07), y + vary(-0.05, 0.05), size * vary(0.9, 1.1), () =>
      mound(context, vary(-0.15, 0.1), vary(0.66, 0.84)),
    );
  }
}

function mound(context, lean, height) {
  const skyline = new Path2D();
  skyline.moveTo(-1, 0);
  skyline.bezierCurveTo(-0.6, -0.2, lean - 0.45, -height, lean, -height);
  skyline.bezierCurveTo(lean + 0.45, -height, 0.6, -0.2, 1, 0);
  const body = new Path2D(skyline);
  body.quadraticCurveTo(0, 0.4, -1, 0);
  fill(context, body, fading(context, "#e6d39a", -height * 0.4, 0.2));
  const lee = new Path2D();
  lee.moveTo(lean, -height);
  lee.bezierCurveTo(lean + 0.45, -height, 0.6, -0.2, 1, 0);
  lee.quadraticCurveTo(0.5, 0.25, 0, 0.15);
  lee.quadraticCurveTo(lean + 0.36, -0.3, lean, -height);
  fill(context, lee, fading(context, "#a5874f", -height * 0.45, 0.22));
  stroke(context, skyline, "#66502c", 0.065);
  for (const step of [0, 1, 2]) {
    const [x, y] = [lean * 0.5 + 0.3 + 0.15 * step, -height * (0.66 - 0.22 * step)];
    stroke(context, line([[x, y], [x - 0.08, y + 0.2]]), "#66502c99", 0.04);
  }
}

export function mountains(context, variant) {
  const vary = wobble(variant + 200);
  const flip = variant % 2 ? 1 : -1;
  placed(context, flip * 0.42, 0.12, vary(0.5, 0.62), () => peak(context, vary, variant % 3 === 0));
  placed(context, flip * -0.1, 0.46, vary(0.84, 1), () => peak(context, vary, true));
  placed(context, flip * 0.42, 0.7, vary(0.38, 0.48), () => peak(context, vary, false));
}

/** Lower peaks that stand apart, for a hex with a road through it. */
export function mountainPass(context, variant) {
  const vary = wobble(variant + 300);
  for (const [x, y] of [[0, -0.3], [-0.5, 0.36], [0.5, 0.5]]) {
    placed(context, x, y, vary(0.5, 0.6), () => peak(context, vary, true));
  }
}

function peak(context, vary, snowy) {
  const top = [vary(-0.1, 0.1), -1.3];
  const slope = (side) => [
    [top[0] + side * vary(0.16, 0.24), vary(-1.02, -0.9)],
    [side * vary(0.32, 0.4), vary(-0.86, -0.76)],
    [side * vary(0.48, 0.58), vary(-0.48, -0.38)],
    [side * vary(0.66, 0.72), vary(-0.34, -0.26)],
    [side * 0.92, 0],
  ];
  const [west, east] = [slope(-1), slope(1)];
  const skyline = [...west.toReversed(), top, ...east];
  const spine = [top, [top[0] - 0.06, -0.95], [0.1, -0.68], [-0.06, -0.38], [0.16, -0.1], [0.08, 0.2]];
  const body = polygon([...skyline, [0.1, 0.24]]);
  fill(context, body, fading(context, "#d3c8b2", -0.2, 0.2));
  if (snowy) {
    context.save();
    context.clip(body);
    const hem = [-0.5, -0.3, -0.18, -0.05, 0.1, 0.22, 0.5].map((x, index) => [
      x,
      (index % 2 ? -0.66 : -0.84) + vary(-0.04, 0.04),
    ]);
    fill(context, polygon([[-0.5, -1.4], ...hem, [0.5, -1.4]]), "#fff");
    context.restore();
  }
  const lee = polygon([...spine, ...east.toReversed()]);
  fill(context, lee, fading(context, "#38405a", -0.15, 0.24, "8c"));
  for (const [x, y] of [west[1], west[2], east[1], east[2]]) {
    stroke(context, line([[x, y], [x * 0.72, y + 0.2], [x * 0.85, y + 0.34]]), "#33291d55", 0.028);
  }
  stroke(context, line(spine.slice(0, -1)), "#33291d99", 0.028);
  stroke(context, line(skyline), INK, 0.045);
}

function fading(context, colour, top, bottom, opacity = "ff") {
  const gradient = context.createLinearGradient(0, top, 0, bottom);
  gradient.addColorStop(0, colour + opacity);
  gradient.addColorStop(1, `${colour}00`);
  return gradient;
}

export function grass(context, variant) {
  const vary = wobble(variant + 400);
  for (let tuft = 0; tuft < 2 + (variant % 2); tuft += 1) {
    const [x, y] = [vary(-0.55, 0.55), -0.25 + tuft * 0.36 + vary(-0.08, 0.08)];
    for (const lean of [-1, 0, 1]) {
      const blade = [[x + lean * 0.04, y], [x + lean * 0.08, y - 0.11 + Math.abs(lean) * 0.03]];
      stroke(context, line(blade), "#77864699", 0.022);
    }
  }
}

export function waves(context, variant) {
  const vary = wobble(variant + 500);
  const [x, y] = [vary(-0.4, 0), vary(-0.3, 0.2)];
  for (const [left, top] of [[x, y], [x + 0.2, y + 0.18]]) {
    const crest = new Path2D();
    crest.moveTo(left - 0.2, top);
    for (const start of [left - 0.2, left]) {
      crest.quadraticCurveTo(start + 0.1, top + 0.1, start + 0.2, top);
    }
    stroke(context, crest, "#bfe0e655", 0.028);
  }
}
