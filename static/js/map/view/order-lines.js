// C5: sealed orders, as dashed lines from each army to where it is bound.

import { element } from "../elements.js";
import { namedHex } from "../grid.js";
import { L, pin, toLatLng } from "./leaflet.js";

export class OrderLines {
  #grid;
  #layer;
  #renderer = L.svg({ padding: 0.6 });

  constructor(atlas) {
    this.#grid = atlas.board.grid;
    this.#layer = L.layerGroup().addTo(atlas.map);
  }

  /** Each is {path, quarry, label, endsOnArmy}, in hex names. A path starts at its army. */
  show(orders) {
    this.#layer.clearLayers();
    const paths = orders.map(({ path }) => path);
    const trails = orders
      .filter(({ quarry }) => quarry)
      .map((each) => [each.path.at(-1), each.quarry]);
    this.#draw(trails, "order-trail");
    this.#draw(paths, "order-shadow");
    this.#draw(paths, "order-line");
    for (const { path, label, endsOnArmy } of orders.filter((order) => order.label)) {
      const flag = element(
        "div",
        { class: `order-flag${endsOnArmy ? " beside-army" : ""}` },
        label,
      );
      pin(flag, this.#centre(path.at(-1)), { zIndexOffset: 2500 }).addTo(this.#layer);
    }
  }

  #draw(paths, className) {
    if (!paths.length) return;
    const lines = paths.map((path) => path.map((name) => toLatLng(this.#centre(name))));
    L.polyline(lines, { className, interactive: false, renderer: this.#renderer }).addTo(
      this.#layer,
    );
  }

  #centre(name) {
    return this.#grid.centre(namedHex(name));
  }
}
