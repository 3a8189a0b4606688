// Small drawing moves that every part of the picture shares.

export const INK = "#33291d";
export const PAPER = "#f3ead0";

/** A number from 0 to 1 that depends only on its arguments, so that tiles agree at their seams. */
export function chance(first, second, salt = 0) {
  let bits = Math.imul(first, 0x27d4eb2d) ^ Math.imul(second + 0x9e37, 0x165667b1);
  bits = Math.imul(bits ^ (bits >>> 15) ^ Math.imul(salt + 1, 0x61c88647), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** A repeatable source of numbers: each call gives one between `low` and `high`. */
export function wobble(seed) {
  let draws = 0;
  return (low, high) => low + chance(seed, draws++) * (high - low);
}

export function between(start, end, share = 0.5) {
  return { x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share };
}

/** A path through [x, y] pairs. */
export function line(points) {
  const path = new Path2D();
  for (const [x, y] of points) path.lineTo(x, y);
  return path;
}

export function polygon(points) {
  const path = line(points);
  path.closePath();
  return path;
}

/** One path round several loops of {x, y} points. */
export function loopsPath(loops) {
  const path = new Path2D();
  for (const loop of loops) {
    path.moveTo(loop[0].x, loop[0].y);
    // closePath() slows as a path grows, so each loop runs over its own first side instead.
    for (const { x, y } of [...loop.slice(1), loop[0], loop[1]]) path.lineTo(x, y);
  }
  return path;
}

export function oval(x, y, width, height = width) {
  const path = new Path2D();
  path.ellipse(x, y, width, height, 0, 0, 2 * Math.PI);
  return path;
}

export function fill(context, path, colour) {
  context.fillStyle = colour;
  context.fill(path);
}

export function stroke(context, path, colour, width) {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke(path);
}

/** Draws with the origin moved to (x, y) and lengths multiplied by `size`. */
export function placed(context, x, y, size, draw) {
  context.save();
  context.translate(x, y);
  context.scale(size, size);
  draw();
  context.restore();
}

export function blankCanvas(width, height = width) {
  return Object.assign(document.createElement("canvas"), { width, height });
}
