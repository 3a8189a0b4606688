// The margin of a map that is a ship's display: a thin line, lit at its cut corners.

import { THEME } from "../theme.js";
import { line, polygon, stroke } from "./pen.js";

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

const CHAMFER = 0.36;
const REACH = 2.4;

/**
 * @param {import("./easel.js").Easel} easel
 * @param {Box} sheet the map and its margin
 */
export function paintBrackets(easel, { left, top, right, bottom }) {
  const { context } = easel;
  const width = Math.max(0.07, easel.pixels(2));
  const reach = Math.min(REACH, (right - left) / 3, (bottom - top) / 3);
  const corners = [
    [left, top, 1, 1],
    [right, top, -1, 1],
    [right, bottom, -1, -1],
    [left, bottom, 1, -1],
  ];
  const brackets = corners.map(([edgeX, edgeY, across, down]) => {
    const [x, y] = [edgeX + across * width, edgeY + down * width];
    const points = [
      [x, y + down * reach],
      [x, y + down * CHAMFER],
      [x + across * CHAMFER, y],
      [x + across * reach, y],
    ];
    return across === down ? points : points.reverse();
  });
  stroke(context, polygon(brackets.flat()), `${THEME.shore.surf}aa`, easel.pixels(1));
  for (const bracket of brackets) stroke(context, line(bracket), THEME.shore.coast, width);
}
