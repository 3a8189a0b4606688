// Models. The attacker's are dark and round, and the defender's pale and square; a sign gives the kind.

import { box, disc, line, paint, polygon, ring, shade, write } from "./pen.js";

export const SIDES = {
  attacker: { body: "#8f1f1a", ink: "#fff3e4", rim: "#260605", edge: "#6e130f", wash: "rgb(160 40 25 / 9%)", shot: "#ffb04a" },
  defender: { body: "#e4f0ff", ink: "#12305e", rim: "#0e2140", edge: "#14346a", wash: "rgb(70 120 210 / 12%)", shot: "#d6f3ff" },
};

// Each sign's strokes, on a base of radius 1.
const SIGNS = {
  scouts: [[[-0.55, 0], [0, -0.4], [0.55, 0], [0, 0.4], [-0.55, 0]]],
  jump: [[[-0.45, 0], [0, -0.45], [0.45, 0]], [[-0.45, 0.5], [0, 0.05], [0.45, 0.5]]],
  bike: [[[0, -0.6], [0, 0.6]], [[-0.45, -0.1], [0, -0.3], [0.45, -0.1]]],
  jetbike: [[[0, -0.6], [0.42, 0.45], [0, 0.15], [-0.42, 0.45], [0, -0.6]]],
  cavalry: [[[-0.3, 0.5], [-0.45, -0.1], [-0.2, -0.45], [0.2, -0.45], [0.45, -0.1], [0.3, 0.5]]],
};

// Each machine points east.
const MACHINES = {
  vehicle(pen, { body, ink, rim }) {
    shade(pen, box(-0.82, -0.64, 1.64, 1.28, 0.12), 0.06);
    for (const y of [-0.64, 0.36]) paint(pen, box(-0.82, y, 1.64, 0.28, 0.1), "#33332f", rim, 0.04);
    for (const y of [-0.5, 0.5]) paint(pen, line([-0.68, y], [0.75, y]), null, "#85857b", 0.12, [0.01, 0.22]);
    paint(pen, polygon([[-0.74, -0.42], [0.6, -0.42], [0.8, -0.24], [0.8, 0.24], [0.6, 0.42], [-0.74, 0.42]]), body, rim, 0.06);
    paint(pen, line([0, 0], [0.92, 0]), null, rim, 0.17);
    paint(pen, line([0, 0], [0.92, 0]), null, ink, 0.08);
    paint(pen, disc(-0.1, 0, 0.28), body, ink, 0.07);
  },
  skimmer(pen, { body, ink, rim }) {
    const hull = polygon([[0.98, 0], [0.2, 0.4], [-0.6, 0.78], [-0.5, 0.25], [-0.85, 0], [-0.5, -0.25], [-0.6, -0.78], [0.2, -0.4]]);
    shade(pen, hull, 0.14);
    paint(pen, hull, body, rim, 0.06);
    paint(pen, box(-0.2, -0.13, 0.65, 0.26, 0.13), ink);
  },
  walker(pen, { body, ink, rim }) {
    shade(pen, disc(0, 0, 0.85), 0.1);
    for (const y of [-0.85, 0.45]) paint(pen, box(-0.45, y, 1.2, 0.4, 0.15), body, rim, 0.09);
    paint(pen, box(-0.65, -0.52, 1.1, 1.04, 0.25), body, rim, 0.09);
    paint(pen, line([0.15, -0.25], [0.15, 0.25]), null, ink, 0.16);
  },
};

export const isMachine = ({ unit }) => unit.kind in MACHINES;
const leads = ({ gear, unit }) => gear === "leader" || unit.role === "hq";

/** Models with the same look are drawn alike. */
export const lookOf = (model) => [model.unit.side, model.unit.kind, model.name, leads(model), Boolean(model.gear), model.radius].join();

/** At the origin, with a radius of 1. */
function drawFigure(pen, model) {
  const { side, kind } = model.unit;
  const colours = SIDES[side];
  if (isMachine(model)) return MACHINES[kind](pen, colours);
  const base = side === "attacker" ? disc(0, 0, 0.97) : box(-0.88, -0.88, 1.76, 1.76, 0.38);
  shade(pen, base, 0.16);
  paint(pen, base, colours.body, colours.rim, 0.16);
  if (leads(model)) paint(pen, polygon(ring(0, 0.05, 10, (corner) => (corner % 2 ? 0.32 : 0.76))), colours.ink);
  else if (kind in SIGNS) SIGNS[kind].forEach((stroke) => paint(pen, line(...stroke), null, colours.ink, 0.22));
  else write(pen, [...model.name][0].toUpperCase(), 0, 0, 1.35, colours.ink);
  if (model.gear && model.gear !== "leader") paint(pen, disc(0.72, -0.72, 0.34), "#ffd23e", colours.rim, 0.12);
}

// How far a figure's shadow and badge reach beyond its base.
export const OVERHANG = 1.3;

/** A picture of the model whose base has a radius of so many pixels. */
export function portrait(model, pixels) {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = Math.ceil(2 * OVERHANG * pixels);
  const pen = canvas.getContext("2d");
  pen.translate(canvas.width / 2, canvas.height / 2);
  pen.scale(canvas.width / 2 / OVERHANG, canvas.height / 2 / OVERHANG);
  drawFigure(pen, model);
  return canvas;
}
