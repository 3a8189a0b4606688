// The sheet's furniture: a ruled margin that names the columns and rows, and a compass rose.

import { hexName } from "../grid.js";
import { THEME } from "../theme.js";
import { paintBrackets } from "./brackets.js";
import { PAPER, fill, oval, placed, polygon, stroke } from "./pen.js";
import { symbol } from "./symbols.js";
import { lettering, serif } from "./type.js";

const MARGIN = 0.7;
const SMALLEST_WITH_A_ROSE = 8;
const roses = new WeakMap();

/** The whole printed sheet: the map and its margin. */
export function sheetBox({ box }) {
  const { left, top, right, bottom } = box;
  return { left: left - MARGIN, top: top - MARGIN, right: right + MARGIN, bottom: bottom + MARGIN };
}

export function boxPath({ left, top, right, bottom }, grow = 0) {
  const path = new Path2D();
  path.rect(left - grow, top - grow, right - left + 2 * grow, bottom - top + 2 * grow);
  return path;
}

export function paintMargin(easel, board) {
  const { context } = easel;
  const margin = boxPath(board.box, MARGIN);
  margin.addPath(boxPath(board.box));
  context.fillStyle = THEME.margin;
  context.fill(margin, "evenodd");
  if (THEME.frame === "brackets") {
    stroke(context, boxPath(board.box), THEME.shore.surf, Math.max(0.03, easel.pixels(1)));
    paintBrackets(easel, sheetBox(board));
  } else {
    stroke(context, boxPath(board.box), THEME.ink, Math.max(0.05, easel.pixels(1)));
    stroke(context, boxPath(board.box, MARGIN - 0.09), `${THEME.ink}88`, 0.02);
  }
  if (easel.scale >= 18) paintRulers(easel, board);
}

function paintRulers(easel, { grid, box, width, height }) {
  const style = { font: lettering(Math.round(easel.scale * 0.42)), colour: THEME.ink };
  const mark = (text, point) => easel.shows(point, 1) && easel.write(text, point, style);
  const middle = MARGIN * 0.43;
  for (let column = 0; column < width; column += 1) {
    const letters = hexName({ column, row: 0 }).slice(0, -1);
    const { x } = grid.centre({ column, row: 0 });
    for (const y of [box.top - middle, box.bottom + middle]) mark(letters, { x, y });
  }
  for (let row = 0; row < height; row += 1) {
    const { y } = grid.centre({ column: 0, row });
    for (const x of [box.left - middle, box.right + middle]) mark(String(row + 1), { x, y });
  }
}

export function paintCompass(easel, board) {
  if (!roses.has(board)) roses.set(board, findOpenSea(board));
  const centre = roses.get(board);
  if (!centre || !easel.shows(centre, 3)) return;
  const drawn = symbol("compass", null, 1.3);
  if (drawn) {
    easel.stamp(drawn, 0, { x: centre.x, y: centre.y + 0.1 });
    easel.write("N", { x: centre.x, y: centre.y - 1.52 }, { font: lettering(Math.round(easel.scale * 0.5)), colour: THEME.ink });
    return;
  }
  const { context } = easel;
  placed(context, centre.x, centre.y + 0.1, 1.35, () => {
    context.globalAlpha = 0.8;
    stroke(context, oval(0, 0, 0.66), PAPER, 0.02);
    stroke(context, oval(0, 0, 0.58), PAPER, 0.01);
    for (const point of [1, 3, 5, 7, 0, 2, 4, 6]) {
      const length = point % 2 ? 0.56 : 1;
      context.save();
      context.rotate((point * Math.PI) / 4);
      fill(
        context,
        polygon([
          [0, 0],
          [-0.13, -0.13],
          [0, -length],
        ]),
        PAPER,
      );
      fill(
        context,
        polygon([
          [0, 0],
          [0.13, -0.13],
          [0, -length],
        ]),
        "#16384d",
      );
      stroke(
        context,
        polygon([
          [0, 0],
          [-0.13, -0.13],
          [0, -length],
          [0.13, -0.13],
        ]),
        PAPER,
        0.012,
      );
      context.restore();
    }
  });
  const style = { font: serif(Math.round(easel.scale * 0.5)), colour: PAPER };
  easel.write("N", { x: centre.x, y: centre.y - 1.52 }, style);
}

/** The first corner of the map with room for the rose, if any has. */
function findOpenSea(board) {
  const { grid, width, height } = board;
  const corners = [1, 2].flatMap((inset) =>
    [height - 1 - inset, inset].flatMap((row) =>
      [inset, width - 1 - inset].map((column) => ({ column, row })),
    ),
  );
  const isOpen = (hex) =>
    [hex, ...grid.neighbours(hex)].every((each) => board.terrain(each) === "water");
  const corner = Math.min(width, height) >= SMALLEST_WITH_A_ROSE && corners.find(isOpen);
  return corner && grid.centre(corner);
}
