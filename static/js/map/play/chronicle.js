// The latest few events, newest first.

import { timeElement } from "../../times.js";
import { element, refill } from "../elements.js";
import { muted } from "./parts.js";

const QUIET_MS = 30_000;

export class Chronicle {
  #screen;
  #container;
  #asked = 0;

  constructor(screen, container) {
    this.#screen = screen;
    this.#container = container;
    // Some events, such as a GM opening the full view, change nothing in the State.
    setInterval(() => document.hidden || this.refresh(), QUIET_MS);
  }

  async refresh() {
    const asked = ++this.#asked;
    // The poller reports a lost connection; until it is back, the older events stay.
    const events = await this.#screen.server.latestEvents().catch(() => null);
    if (!events || asked !== this.#asked) return;
    const rows = events.map((event) => this.#row(event));
    refill(
      this.#container,
      rows.length ? element("ol", { class: "list" }, rows) : muted("Nothing has happened yet."),
    );
  }

  #row({ id, text, turn, at, data }) {
    const href = data.engagement && this.#screen.links.engagement(data.engagement);
    return element(
      "li",
      {},
      href ? element("a", { href, "data-key": id }, text) : text,
      element("span", { class: "muted" }, turn > 0 && `Turn ${turn} · `, timeElement(at, "ago")),
    );
  }
}
