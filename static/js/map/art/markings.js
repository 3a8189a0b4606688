// All that is printed over the terrain: claims, then ports, tags and names.

import { paintClaims } from "./claims.js";
import { paintIcons } from "./drawings.js";
import { paintNames } from "./names.js";
import { between } from "./pen.js";
import { symbol } from "./symbols.js";
import { anchor } from "./towns.js";

const ANCHORS_FROM = 9;

export function paintMarkings(easel, board, claims, obstacles = []) {
  paintClaims(easel, board, claims);
  if (easel.scale >= ANCHORS_FROM) paintAnchors(easel, board);
  if (claims.icons) paintIcons(easel, board, claims.icons, obstacles);
  paintNames(easel, board, obstacles);
}

/** Each anchor sits towards the water, but clear of the holder's badge and of the name. */
function paintAnchors(easel, board) {
  const { grid } = board;
  for (const port of grid.hexesNear(easel.box, 1.5).filter((hex) => board.hasPort(hex))) {
    const centre = grid.centre(port);
    const spots = grid
      .neighbours(port)
      .filter((hex) => board.terrain(hex) === "water")
      .map((hex) => between(centre, grid.centre(hex), 0.54));
    const isClear = ({ x, y }) => y - centre.y < 0.5 && (x - centre.x > 0.1 || y - centre.y > -0.1);
    easel.stamp(symbol("port", anchor, 0.25), 0, spots.find(isClear) ?? { x: centre.x + 0.85, y: centre.y + 0.2 });
  }
}
