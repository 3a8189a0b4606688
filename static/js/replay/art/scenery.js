// Each kind of terrain piece. Every kind has a texture of its own, so none depends on its colour.

import { bounds, box, centre, disc, line, outline, paint, polygon, ring, scatter, shade, TURN, whim, write } from "./pen.js";

const INK = "#2b2a22";

function wood(pen, { shape }, random) {
  paint(pen, outline(shape), "#5f7742", "#4a6034", 0.14);
  for (const [x, y] of scatter(shape, 1.45, 0.55, random)) {
    const size = random(0.7, 1.05);
    const crown = new Path2D();
    for (const [px, py] of ring(x, y, 6, () => size * random(0.4, 0.6))) crown.addPath(disc(px, py, size * 0.5));
    shade(pen, crown, 0.25);
    paint(pen, crown, null, "#2f4a29", 0.14);
    paint(pen, crown, `hsl(${random(92, 122)} 30% ${random(31, 38)}%)`);
    paint(pen, disc(x - size * 0.22, y - size * 0.25, size * 0.45), "rgb(190 215 130 / 20%)");
  }
}

function hill(pen, { shape }, random) {
  const [[x, y], { width, height }] = [centre(shape), bounds(shape)];
  shade(pen, outline(shape), 0.3);
  paint(pen, outline(shape), "#a39f69", "#6f6a42", 0.12);
  ["#b1aa73", "#bfb67f", "#ccc28d"].forEach((tone, level) => {
    const [reach, twist] = [(Math.min(width, height) / 2) * (0.76 - level * 0.23), random(0, TURN)];
    const wobble = (corner) => reach * (1 + 0.06 * Math.sin(twist + (corner / 48) * 3 * TURN));
    const contour = polygon(ring(x - level * 0.12, y - level * 0.15, 48, wobble));
    pen.globalAlpha = 0.5;
    shade(pen, contour, 0.15);
    pen.globalAlpha = 1;
    paint(pen, contour, tone, "#857d4f", 0.07);
  });
}

function stones(pen, spots, least, most, random) {
  for (const [x, y] of spots) {
    const size = random(least, most);
    const corners = ring(x, y, 6, () => size * random(0.7, 1.1));
    shade(pen, polygon(corners), size * 0.22);
    paint(pen, polygon(corners), `hsl(40 6% ${random(48, 58)}%)`, "#4b4840", 0.06);
    paint(pen, polygon([[x, y], corners[4], corners[5], corners[0]]), "rgb(255 255 255 / 24%)");
  }
}

function rocks(pen, { shape, impassable }, random) {
  paint(pen, outline(shape), impassable ? "#5d594f" : "#8b8672", "#4b4840", 0.1);
  stones(pen, scatter(shape, 1.1, 0.4, random), 0.6, 1.15, random);
}

function ruin(pen, { shape }, random) {
  const { x, y, width, height } = bounds(shape);
  paint(pen, outline(shape), "#a59e8d", "#6c675b", 0.08);
  for (let step = 1; step < width; step++) paint(pen, line([x + step, y], [x + step, y + height]), null, "#968f7f", 0.05);
  for (let step = 1; step < height; step++) paint(pen, line([x, y + step], [x + width, y + step]), null, "#968f7f", 0.05);
  stones(pen, scatter(shape, 1.6, 0.3, random), 0.12, 0.36, random);
  const walls = outline(shape, -0.22);
  const gaps = [random(3, 6), random(1, 1.8), random(1.5, 3), random(1, 2)];
  paint(pen, walls, null, "#45423b", 0.5, gaps);
  paint(pen, walls, null, "#d3ccba", 0.24, gaps);
}

function building(pen, { shape }, random) {
  const { x, y, width, height } = bounds(shape);
  const hip = Math.min(width, height) / 2;
  const [west, east] = [[x + hip, y + hip], [x + width - hip, y + height - hip]];
  const [northEast, southWest] = width > height ? [east, west] : [west, east];
  shade(pen, outline(shape), 0.5);
  paint(pen, outline(shape), random() < 0.5 ? "#7d5a4b" : "#5f666c", INK, 0.12);
  paint(pen, polygon([[x, y], [x + width, y], northEast, southWest, [x, y + height]]), "rgb(255 240 215 / 22%)");
  const ridges = [[[x, y], west, east, [x + width, y + height]], [[x + width, y], northEast], [[x, y + height], southWest]];
  for (const ridge of ridges) paint(pen, line(...ridge), null, INK, 0.08);
}

function bunker(pen, { shape }) {
  const { x, y, width, height } = bounds(shape);
  shade(pen, outline(shape), 0.4);
  paint(pen, outline(shape), "#777c7c", INK, 0.14);
  paint(pen, outline(shape, -0.55), "#a4a9a6", "#4c5050", 0.1);
  for (const edge of [y + 0.28, y + height - 0.28]) {
    paint(pen, line([x + 1, edge], [x + width - 0.9, edge]), null, "#17191a", 0.2, [0.9, 0.65]);
  }
  paint(pen, disc(...centre(shape), 0.7), "#8b908e", "#4c5050", 0.1);
}

function crater(pen, { shape }, random) {
  const [[x, y], reach] = [centre(shape), bounds(shape).width / 2];
  paint(pen, polygon(ring(x, y, 26, (corner) => reach * random(1, corner % 2 ? 1.05 : 1.3))), "rgb(70 58 40 / 35%)");
  paint(pen, outline(shape), "#9a8865", "#5e5139", 0.08);
  paint(pen, disc(x, y, reach * 0.74), "#574b38");
  paint(pen, disc(x + reach * 0.1, y + reach * 0.12, reach * 0.58), "#75664b");
}

function wreckage(pen, { shape }, random) {
  paint(pen, outline(shape), "rgb(48 42 36 / 55%)", "#3a342c", 0.08, [0.3, 0.3]);
  for (const [x, y] of scatter(shape, 0.85, 0.35, random)) {
    pen.save();
    pen.translate(x, y);
    pen.rotate(random(0, TURN));
    const plate = box(-0.55, -0.2, random(0.7, 1.3), random(0.2, 0.6));
    paint(pen, plate, random() < 0.4 ? "#8a5a3a" : "#65686a", "#25221e", 0.06);
    pen.restore();
  }
}

function scrub(pen, { shape }, random) {
  paint(pen, outline(shape), "rgb(96 116 58 / 55%)", "#5b6c3a", 0.08, [0.3, 0.3]);
  for (const [x, y] of scatter(shape, 0.95, 0.3, random)) {
    paint(pen, line([x - 0.3, y - 0.2], [x, y + 0.2], [x, y - 0.35], [x, y + 0.2], [x + 0.3, y - 0.2]), null, "#3c5229", 0.1);
  }
}

function beach(pen, { shape }, random) {
  paint(pen, outline(shape), "#d6c596");
  for (const [x, y] of scatter(shape, 0.9, 0.1, random)) paint(pen, disc(x, y, 0.05), "#a99667");
}

function shallows(pen, { shape }, random) {
  paint(pen, outline(shape), "#6c9fae", "#e9f1ea", 0.3, [2.5, 0.4, 1, 0.4]);
  for (const [x, y] of scatter(shape, 1.8, 0.4, random)) {
    paint(pen, line([x - 0.5, y], [x - 0.25, y + 0.12], [x, y], [x + 0.25, y + 0.12], [x + 0.5, y]), null, "#c4dfe2", 0.07);
  }
}

/** Spots down the middle of a long, thin piece. */
function along(shape, gap) {
  const [{ width, height }, [x, y]] = [bounds(shape), centre(shape)];
  const count = Math.max(1, Math.round((Math.max(width, height) - 0.6) / gap));
  const offsets = Array.from({ length: count }, (_, at) => (at - (count - 1) / 2) * gap);
  return offsets.map((offset) => (width > height ? [x + offset, y] : [x, y + offset]));
}

function razorwire(pen, { shape }) {
  for (const [x, y] of along(shape, 0.45)) {
    paint(pen, disc(x, y, 0.42), null, INK, 0.13);
    paint(pen, disc(x, y, 0.42), null, "#dfe2de", 0.06);
  }
}

function tankTraps(pen, { shape }) {
  for (const [x, y] of along(shape, 1.05)) {
    shade(pen, box(x - 0.4, y - 0.4, 0.8, 0.8), 0.14);
    paint(pen, box(x - 0.4, y - 0.4, 0.8, 0.8), "#85867f", INK, 0.07);
    paint(pen, polygon([[x - 0.4, y + 0.4], [x - 0.4, y - 0.4], [x + 0.4, y - 0.4]]), "#c9c9c0", INK, 0.05);
    paint(pen, line([x - 0.4, y - 0.4], [x + 0.4, y + 0.4]), null, INK, 0.05);
  }
}

function minefield(pen, { shape }, random) {
  paint(pen, outline(shape), "rgb(120 40 20 / 18%)", "#f0c43c", 0.16);
  paint(pen, outline(shape), null, INK, 0.16, [0.3, 0.6]);
  for (const [x, y] of scatter(shape, 1.3, 0.4, random)) paint(pen, disc(x, y, 0.16), "#b9482e", INK, 0.1);
}

function marker(pen, { shape, name }) {
  const [x, y] = centre(shape);
  paint(pen, polygon(ring(x, y, 4, () => 0.95)), "#f0c43c", INK, 0.1);
  write(pen, name.match(/\d+/)?.[0] ?? "?", x, y, 0.85, INK);
}

function unknown(pen, { shape, name }) {
  paint(pen, outline(shape), "rgb(0 0 0 / 20%)", INK);
  write(pen, name, ...centre(shape), 0.8, INK);
}

const PAINTERS = {
  wood, hill, rocks, ruin, building, bunker, crater, wreckage, scrub, beach, shallows, razorwire, minefield, marker,
  "tank-trap": tankTraps,
};

export function drawPiece(pen, piece) {
  (PAINTERS[piece.kind] ?? unknown)(pen, piece, whim(piece.id + bounds(piece.shape).x));
}
