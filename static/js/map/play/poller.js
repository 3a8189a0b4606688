// Keeps the page up to date by asking for what has changed in the State.

const VISIBLE_MS = 2000;
// Where many play, nearly every poll finds a change, for which the server must work out the State.
const CROWD = 40;
const CROWDED_MS = 5000;
const HIDDEN_MS = 20_000;
const AFTER_FAILURE_MS = 4000;

export class Poller {
  #server;
  #listeners;
  #known = null;
  #delay = VISIBLE_MS;
  #timer;
  #latest = Promise.resolve();

  /** `onState(state)` hears of each change, and `onTrouble(problem)` of each failure, or null. */
  constructor(server, listeners) {
    this.#server = server;
    this.#listeners = listeners;
    document.addEventListener("visibilitychange", () => document.hidden || this.poll());
    addEventListener("online", () => this.poll());
  }

  /** Requests run one after another, so that an older answer never replaces a newer one. */
  poll() {
    clearTimeout(this.#timer);
    const ask = () => this.#ask();
    this.#latest = this.#latest.then(ask, ask);
    return this.#latest;
  }

  async #ask() {
    let changed;
    try {
      changed = await this.#server.stateSince(this.#known);
    } catch (problem) {
      this.#again(AFTER_FAILURE_MS);
      this.#listeners.onTrouble(problem);
      return;
    }
    if (changed) this.#delay = changed.state.players.length > CROWD ? CROWDED_MS : VISIBLE_MS;
    this.#again(this.#delay);
    this.#listeners.onTrouble(null);
    if (!changed) return;
    this.#known = changed;
    // A copy, since the next changes must meet the State as it came.
    this.#listeners.onState(structuredClone(changed.state));
  }

  #again(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.poll(), document.hidden ? HIDDEN_MS : delay);
  }
}
