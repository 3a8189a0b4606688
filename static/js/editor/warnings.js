// What the server finds amiss with the draft.

import { post } from "../api.js";
import { element } from "../map/elements.js";
import { namedHex } from "../map/grid.js";

const PAUSE_MS = 400;
const MOST_LISTED = 30;

export class Warnings {
  #route;
  #lists;
  #parts;
  #timer;
  #asked;

  /** Each of `lists` shows the same. `goTo(hex)` is for the first, which stands beside the map. */
  constructor(route, lists, parts) {
    this.#route = route;
    this.#lists = lists;
    this.#parts = parts;
  }

  checkSoon() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.check(), PAUSE_MS);
  }

  async check() {
    const { map } = this.#parts.draft.now;
    if (map === this.#asked) return;
    this.#asked = map;
    const { warnings } = await post(this.#route, map).catch((problem) => {
      if (problem.status === 0 && map === this.#asked) this.#asked = null;
      return { warnings: [{ text: problem.message }] };
    });
    if (map === this.#parts.draft.now.map) this.#show(warnings);
    else if (map === this.#asked) this.#asked = null;
  }

  #show(warnings) {
    const { view, goTo } = this.#parts;
    view.ring("flaw", warnings.filter(({ hex }) => hex).map(({ hex }) => namedHex(hex)));
    const more = warnings.length - MOST_LISTED;
    const listed = warnings.slice(0, MOST_LISTED);
    if (more > 0) listed.push({ text: `And ${more} more.` });
    this.#lists.forEach((list, at) => {
      const item = ({ hex, text }) => {
        const onclick = () => goTo(namedHex(hex));
        const content = hex && at === 0 ? element("button", { type: "button", onclick }, text) : text;
        return element("li", {}, content);
      };
      list.replaceChildren(...listed.map(item));
    });
  }
}
