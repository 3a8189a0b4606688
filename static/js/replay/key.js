// The key: each look of model, and each kind of terrain, that this battle has.

import { element } from "../map/elements.js";
import { portrait } from "./art/figures.js";
import { drawPiece } from "./art/scenery.js";

const PIXELS = 72;
const ROUND = { type: "circle", x: 2, y: 2, radius: 1.8 };
const SQUARE = { type: "rect", x: 0.2, y: 0.2, width: 3.6, height: 3.6 };

function swatch(piece) {
  const canvas = Object.assign(document.createElement("canvas"), { width: PIXELS, height: PIXELS });
  const pen = canvas.getContext("2d");
  pen.scale(PIXELS / 4, PIXELS / 4);
  drawPiece(pen, { ...piece, shape: piece.shape.type === "circle" ? ROUND : SQUARE });
  return canvas;
}

function effects({ cover, difficult, blocks_sight: blocksSight, impassable }) {
  const all = [cover && `${cover}+ cover`, difficult && "difficult", blocksSight && "blocks sight", impassable && "impassable"];
  return all.filter(Boolean).join(", ");
}

export function drawKey(list, { table, log }) {
  const pieces = [...table.pieces, ...log.flatMap((entry) => entry.add_pieces ?? [])];
  for (const [kind, piece] of new Map(pieces.map((each) => [each.kind, each]))) {
    const words = element("span", {}, kind[0].toUpperCase() + kind.slice(1).replace("-", " "), element("small", {}, effects(piece)));
    list.append(element("li", {}, swatch(piece), words));
  }
}

/** Beside each unit of the result, its plainest model. */
export function drawPortraits({ units, models }) {
  for (const cell of document.querySelectorAll("[data-unit]")) {
    cell.prepend(portrait(models.get(units.get(cell.dataset.unit).models.at(-1).id), PIXELS / 3));
  }
}
