// The latest few events, newest first.

import { timeElement } from "../../times.js";
import { element, refill } from "../elements.js";
import { eventText, muted } from "./parts.js";

const SHOWN = 6;
const QUIET_MS = 30_000;
const MOST_PLAYERS_FOLLOWED = 40;

export class News {
  #screen;
  #container;
  #asked = 0;

  constructor(screen, container) {
    this.#screen = screen;
    this.#container = container;
    // Some events, such as a GM opening the full view, change nothing in the State.
    setInterval(() => document.hidden || this.refresh(), QUIET_MS);
  }

  /** In a large campaign nearly every poll finds a change, so the timer alone keeps it fresh. */
  followChange() {
    const isLarge = this.#screen.picture.players.length > MOST_PLAYERS_FOLLOWED;
    if (!isLarge || !this.#asked) this.refresh();
  }

  async refresh() {
    const asked = ++this.#asked;
    // The poller reports a lost connection; until it is back, the older events stay.
    const page = await this.#screen.server.latestEvents(SHOWN).catch(() => null);
    if (!page || asked !== this.#asked) return;
    // What came before a rewind may have been undone by it, so it is no longer news.
    const { line } = this.#screen.picture.campaign;
    const rows = page.results
      .filter((event) => event.line >= line)
      .map((event) => this.#row(event));
    const list = element("ol", { class: "list" }, rows);
    refill(this.#container, rows.length ? list : muted("Nothing has happened yet."));
  }

  #row(event) {
    const when = [event.turn > 0 && `Turn ${event.turn} · `, timeElement(event.at, "ago")];
    const text = eventText(event, this.#screen.links);
    return element("li", {}, text, element("span", { class: "muted" }, when));
  }
}
