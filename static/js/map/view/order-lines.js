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

  /** Each is {path, label, endsOnArmy}. The path is hex names, starting with the army's own. */
  show(orders) {
    this.#layer.clearLayers();
    if (!orders.length) return;
    const paths = orders.map(({ path }) => path.map((name) => this.#grid.centre(namedHex(name))));
    const lines = paths.map((points) => points.map(toLatLng));
    for (const className of ["order-shadow", "order-line"]) {
      const options = { className, interactive: false, renderer: this.#renderer };
      L.polyline(lines, options).addTo(this.#layer);
    }
    orders.forEach(({ label, endsOnArmy }, index) => {
      if (!label) return;
      const flag = element(
        "div",
        { class: `order-flag${endsOnArmy ? " beside-army" : ""}` },
        label,
      );
      pin(flag, paths[index].at(-1), { zIndexOffset: 2500 }).addTo(this.#layer);
    });
  }
}
