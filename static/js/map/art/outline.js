// The border of a group of hexes: exact, or eased into a line that nature might have drawn.

import { hexKey } from "../grid.js";
import { between, chance } from "./pen.js";

/** Loops of corners: clockwise round the hexes, and anticlockwise round any holes. */
export function borderLoops(grid, hexes) {
  const members = new Set(hexes.map(hexKey));
  const faces = (hex, side) => members.has(hexKey(grid.neighbour(hex, side)));
  const walked = new Set();
  const loops = [];
  for (const first of hexes) {
    for (let firstSide = 0; firstSide < 6; firstSide += 1) {
      if (faces(first, firstSide)) continue;
      const loop = [];
      let [hex, side] = [first, firstSide];
      while (!walked.has(hexKey(hex) * 6 + side)) {
        walked.add(hexKey(hex) * 6 + side);
        loop.push(grid.corner(hex, side));
        if (faces(hex, side + 1)) [hex, side] = [grid.neighbour(hex, side + 1), (side + 5) % 6];
        else side = (side + 1) % 6;
      }
      if (loop.length) loops.push(loop);
    }
  }
  return loops;
}

/** Keeps to the middle of each side, give or take `roughness`, and rounds off the corners. */
export function naturalPath(loops, roughness) {
  const path = new Path2D();
  for (const loop of loops) {
    const points = loop.flatMap((corner, index) => {
      const before = between(loop.at(index - 1), corner);
      const after = between(corner, loop[(index + 1) % loop.length]);
      const eased = between(between(before, after), corner, 0.3);
      return [shaken(eased, roughness), shaken(after, roughness)];
    });
    const start = between(points.at(-1), points[0]);
    path.moveTo(start.x, start.y);
    points.forEach((point, index) => {
      const end = between(point, points[(index + 1) % points.length]);
      path.quadraticCurveTo(point.x, point.y, end.x, end.y);
    });
  }
  return path;
}

export function shaken({ x, y }, reach) {
  // The odd offset keeps grid points away from the halves, where rounding could go either way.
  const [column, row] = [x, y].map((length) => Math.round(length * 10 + 0.013));
  return {
    x: x + (2 * chance(column, row, 1) - 1) * reach,
    y: y + (2 * chance(column, row, 2) - 1) * reach,
  };
}
