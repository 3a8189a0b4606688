// The draft, drawn as the map page will draw it. A stroke repaints only the tiles near it.

import { paintMarkings } from "../map/art/markings.js";
import { INK, fill, oval, stroke } from "../map/art/pen.js";
import { sans } from "../map/art/type.js";
import { Board } from "../map/board.js";
import { namedHex } from "../map/grid.js";
import { Atlas } from "../map/view/atlas.js";
import { L, fromLatLng, toLatLng } from "../map/view/leaflet.js";

// In hex sides: how far from a hex its shallows reach.
const REACH = 4.5;

export class EditorView {
  #element;
  #players;
  #shown;
  #wanted;
  #layers;
  #rings;
  #ringed = { cursor: [], flaw: [] };
  #pans = false;

  constructor(element, players, map) {
    this.#element = element;
    this.#players = players.map(({ home, number }) => ({ hex: namedHex(home), seat: number }));
    this.#open({ map, backdrop: null });
  }

  get grid() {
    return this.atlas.board.grid;
  }

  pointAt(event) {
    return fromLatLng(this.atlas.map.mouseEventToLatLng(event));
  }

  /** Whether a drag moves the map. Two fingers always do. */
  set pans(pans) {
    this.#pans = pans;
    this.atlas.map.dragging[pans ? "enable" : "disable"]();
  }

  show(map, backdrop) {
    const waiting = this.#wanted;
    this.#wanted = { map, backdrop };
    if (!waiting) requestAnimationFrame(() => this.#catchUp());
  }

  /** `kind` is cursor or flaw. */
  ring(kind, hexes) {
    this.#ringed[kind] = hexes;
    this.#rings[kind].setLatLngs(hexes.map((hex) => [this.grid.corners(hex, 0.9).map(toLatLng)]));
  }

  #open(state) {
    this.atlas?.map.remove();
    this.#shown = state;
    this.atlas = new Atlas(this.#element, boardOf(state));
    this.atlas.map.keyboard.disable();
    this.pans = this.#pans;
    const marks = this.atlas.addTiles("tilePane", (easel) => this.#paintMarks(easel));
    this.#layers = [this.atlas.terrain, marks];
    const ring = (kind) => L.polygon([], { className: `${kind}-ring`, interactive: false });
    this.#rings = { flaw: ring("flaw"), cursor: ring("cursor") };
    for (const [kind, shape] of Object.entries(this.#rings)) {
      shape.addTo(this.atlas.map);
      this.ring(kind, this.#ringed[kind]);
    }
  }

  #catchUp() {
    const [before, after] = [this.#shown, this.#wanted];
    this.#wanted = null;
    const shape = ({ layout, rows }) => [layout, rows.length, rows[0].length].join();
    if (shape(before.map) !== shape(after.map)) {
      this.#open(after);
      return;
    }
    this.#shown = after;
    this.atlas.board = boardOf(after);
    const local =
      before.backdrop === after.backdrop &&
      ["names", "homes"].every((part) => before.map[part] === after.map[part]);
    const spots = local && differences(before.map, after.map).map((hex) => this.grid.centre(hex));
    for (const layer of this.#layers) this.#repaint(layer, spots);
  }

  /** Leaflet's own redraw empties every tile first, which flickers, so this paints in place. */
  #repaint(layer, spots) {
    const size = layer.getTileSize().x;
    for (const { el: canvas, coords } of Object.values(layer._tiles)) {
      const span = size / this.atlas.map.options.crs.scale(coords.z);
      const near = (at, index) => Math.abs(at - (index + 0.5) * span) < span / 2 + REACH;
      if (spots && !spots.some(({ x, y }) => near(x, coords.x) && near(y, coords.y))) continue;
      layer.paintTile(canvas, coords);
    }
  }

  /** A crown marks a player's home. A number marks a home on offer, in the order of joining. */
  #paintMarks(easel) {
    const { board } = this.atlas;
    const seated = this.#players.filter(({ hex }) => board.has(hex));
    paintMarkings(easel, board, { holdings: seated, homes: seated });
    board.homes.forEach((hex, at) => {
      const { x, y } = board.grid.centre(hex);
      const spot = { x: x + 0.5, y: y + 0.25 };
      const disc = oval(spot.x, spot.y, easel.pixels(9));
      fill(easel.context, disc, "#f2b52b");
      stroke(easel.context, disc, INK, easel.pixels(1.5));
      easel.write(String(at + 1), spot, { font: sans(11), colour: INK });
    });
  }
}

function boardOf({ map, backdrop }) {
  return Object.assign(new Board(map), { backdrop });
}

function differences(before, after) {
  const hexes = after.rows.flatMap((letters, row) =>
    letters === before.rows[row]
      ? []
      : [...letters].flatMap((letter, column) =>
          letter === before.rows[row][column] ? [] : [{ column, row }],
        ),
  );
  for (const list of ["roads", "ports"].filter((each) => before[each] !== after[each])) {
    const [old, fresh] = [new Set(before[list]), new Set(after[list])];
    const changed = [...old, ...fresh].filter((name) => old.has(name) !== fresh.has(name));
    hexes.push(...changed.map(namedHex));
  }
  return hexes;
}
