// The map as the viewer knew it at one moment.

import { Board } from "../board.js";
import { counters } from "../play/counters.js";
import { Picture } from "../play/picture.js";
import { Atlas } from "../view/atlas.js";
import { Pieces } from "../view/pieces.js";

export class PastMap {
  #element;
  #pieces;
  #shownMap;

  constructor(element) {
    this.#element = element;
  }

  /** The GM may have changed the map since, so each moment names its own. Returns its Picture. */
  show(map, state) {
    if (JSON.stringify(map) !== this.#shownMap) {
      this.#shownMap = JSON.stringify(map);
      this.atlas?.map.remove();
      this.atlas = new Atlas(this.#element, new Board(map));
      this.#pieces = new Pieces(this.atlas);
    }
    const { board } = this.atlas;
    const picture = new Picture(state, board);
    // Past homes are not recorded, so none is drawn.
    this.#pieces.showClaims({ ...picture.claims(), homes: [] });
    this.#pieces.showCounters(counters(picture, board.grid));
    return picture;
  }
}
