// A still picture of a Map document, for pages that show a map without playing on it.

import { Easel } from "./art/easel.js";
import { sheetBox } from "./art/frame.js";
import { paintMarkings } from "./art/markings.js";
import { paintTerrain } from "./art/terrain.js";
import { fontsLoaded } from "./art/type.js";
import { Board } from "./board.js";
import { namedHex } from "./grid.js";

const watchers = new WeakMap();

/**
 * Fills `element`'s width with the map, replacing what was there, and redraws when that changes.
 * `holdings` and `homes` go from hex names to seat numbers. With neither, the map's own homes
 * are shown as the seats will get them.
 */
export async function drawPreview(element, map, { holdings, homes } = {}) {
  const board = new Board(map);
  const offered = board.homes.map((hex, seat) => ({ hex, seat }));
  const listed = (seats = {}) =>
    Object.entries(seats).map(([name, seat]) => ({ hex: namedHex(name), seat }));
  const claims =
    holdings || homes
      ? { holdings: listed(holdings), homes: listed(homes) }
      : { holdings: offered, homes: offered };
  await fontsLoaded();

  const canvas = document.createElement("canvas");
  canvas.setAttribute("role", "img");
  canvas.setAttribute("aria-label", `A map of ${board.width} by ${board.height} hexes`);
  Object.assign(canvas.style, {
    display: "block",
    width: "100%",
    maxHeight: "80vh",
    objectFit: "contain",
  });
  let drawnWidth = 0;
  const draw = () => {
    if (!element.clientWidth || element.clientWidth === drawnWidth) return;
    drawnWidth = element.clientWidth;
    paint(canvas, board, claims, drawnWidth);
  };
  draw();
  element.replaceChildren(canvas);
  watchers.get(element)?.disconnect();
  watchers.set(element, new ResizeObserver(() => requestAnimationFrame(draw)));
  watchers.get(element).observe(element);
}

function paint(canvas, board, claims, room) {
  const { left, top, right, bottom } = sheetBox(board);
  const scale = Math.min(room / (right - left), (2 * room) / (bottom - top));
  const [width, height] = [(right - left) * scale, (bottom - top) * scale];
  const easel = new Easel(canvas, { left, top, width, height, scale });
  paintTerrain(easel, board);
  paintMarkings(easel, board, claims);
}
