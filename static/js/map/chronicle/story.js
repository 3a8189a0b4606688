// The campaign's events, fetched as far back as the reader has gone, and told a turn at a time.

import { timeElement } from "../../times.js";
import { element } from "../elements.js";
import { eventText, muted } from "../play/parts.js";

const PAGE = 100;
const HEADLINES = /^(engagement\.closed|holding\.taken|campaign\.|gm\.rewound)/;

export class Story {
  #server;
  #links;
  #lineOfTurn;
  #events = [];
  #complete = false;
  #loading = Promise.resolve();

  /** `turns` are those that led to the present. */
  constructor(server, links, turns) {
    this.#server = server;
    this.#links = links;
    this.#lineOfTurn = new Map(turns.map(({ turn, line }) => [turn, line]));
  }

  /** The first turn tells of the lobby too, and the last of any later turns that were undone. */
  async tell(turn) {
    const load = () => this.#loadBackTo(turn);
    await (this.#loading = this.#loading.then(load, load));
    const last = Math.max(this.#lineOfTurn.size, 1);
    const events = this.#events
      .filter((event) => Math.min(Math.max(event.turn, 1), last) === turn)
      .reverse();
    const undone = events.filter((event) => this.#isUndone(event));
    const kept = events.filter((event) => !this.#isUndone(event));
    return [
      kept.length ? this.#list(kept) : muted("Nothing has happened yet."),
      undone.length > 0 &&
        element(
          "details",
          { class: "undone" },
          element("summary", {}, `Undone by a rewind (${undone.length})`),
          this.#list(undone),
        ),
    ];
  }

  #isUndone({ turn, line }) {
    return turn > 0 && this.#lineOfTurn.get(turn) !== line;
  }

  /** Only on the first line do turns never repeat, so only there is it safe to stop. */
  async #loadBackTo(turn) {
    const farEnough = (oldest) => oldest?.line === 1 && Math.max(oldest.turn, 1) < turn;
    while (!this.#complete && !farEnough(this.#events.at(-1))) {
      const { results, next } = await this.#server.events(PAGE, this.#events.at(-1)?.id);
      this.#events.push(...results);
      this.#complete = !next;
    }
  }

  #list(events) {
    const rows = events.map((event, index) => {
      const day = timeElement(event.at, "date");
      const before = events[index - 1];
      const newDay = !before || timeElement(before.at, "date").textContent !== day.textContent;
      const look = HEADLINES.test(event.type) && "headline";
      return element("li", { class: look }, newDay && day, eventText(event, this.#links));
    });
    return element("ol", { class: "story-events" }, rows);
  }
}
