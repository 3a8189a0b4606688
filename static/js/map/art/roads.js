// Roads, as curves through the hexes that carry them.

import { THEME } from "../theme.js";
import { shaken } from "./outline.js";
import { between, stroke } from "./pen.js";

export function paintRoads(easel, board, hexes, { far }) {
  const roads = new Path2D();
  for (const hex of hexes.filter((each) => board.hasRoad(each))) {
    const middle = roadMiddle(board, hex);
    const ends = roadEnds(board, hex);
    if (ends.length === 2 && board.terrain(hex) !== "city") {
      roads.moveTo(ends[0].x, ends[0].y);
      roads.quadraticCurveTo(middle.x, middle.y, ends[1].x, ends[1].y);
      continue;
    }
    // A road hex that joins no other still shows a short stretch.
    const stubs = [-0.35, 0.35].map((step) => ({ x: middle.x + step, y: middle.y }));
    for (const end of ends.length ? ends : stubs) {
      roads.moveTo(middle.x, middle.y);
      roads.lineTo(end.x, end.y);
    }
  }
  const { casing, surface, glow, far: farColour } = THEME.road;
  if (far) {
    stroke(easel.context, roads, farColour, easel.pixels(easel.scale < 3 ? 0.6 : 1));
    return;
  }
  stroke(easel.context, roads, casing, 0.12 + easel.pixels(1.8));
  if (glow) stroke(easel.context, roads, `${glow}66`, 0.11);
  stroke(easel.context, roads, surface, glow ? Math.max(0.04, easel.pixels(1)) : 0.12);
}

function roadMiddle(board, hex) {
  return shaken(board.grid.centre(hex), 0.2);
}

/** Three road hexes that all touch meet at their shared corner, as one fork. */
function roadEnds(board, hex) {
  const around = board.grid.neighbours(hex);
  const joined = (side) => board.hasRoad(around[side % 6]);
  return around.flatMap((other, side) => {
    if (!joined(side)) return [];
    if (joined(side + 1)) return [board.grid.corner(hex, side + 1)];
    return joined(side + 5) ? [] : [between(roadMiddle(board, hex), roadMiddle(board, other))];
  });
}
