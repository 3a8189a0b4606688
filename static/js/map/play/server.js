// The API routes that the map page uses.

import { get, getIfChanged, patch, post, put, remove } from "../../api.js";

const LATEST_EVENTS = 6;

/** An order for a turn that has since ended is refused, not carried into the next. */
const during = ({ turn, line }) => ({ turn, line });

export class Server {
  #campaign;
  #view;

  constructor(campaignId, { fullView }) {
    this.#campaign = `campaigns/${campaignId}`;
    this.#view = fullView ? { view: "gm" } : {};
  }

  stateSince(etag) {
    return getIfChanged(this.#url(`${this.#campaign}/state`), etag);
  }

  async latestEvents() {
    const page = await get(
      this.#url(`${this.#campaign}/events`, { order: "newest", limit: LATEST_EVENTS }),
    );
    return page.results;
  }

  muster() {
    return get(this.#url(`${this.#campaign}/muster`));
  }

  reach(armyId) {
    return get(this.#url(`armies/${armyId}/reach`));
  }

  /** Tries a move, given as {to} or {path}, without making it. */
  route(armyId, goal) {
    return get(this.#url(`armies/${armyId}/route`, goal));
  }

  move(armyId, path, campaign) {
    return post(this.#url(`armies/${armyId}/moves`), { path, ...during(campaign) });
  }

  ready(ready, campaign) {
    return post(this.#url(`${this.#campaign}/ready`), { ready, ...during(campaign) });
  }

  /** `command` is start or end-turn. */
  advance(command, campaign) {
    return post(this.#url(`${this.#campaign}/${command}`), during(campaign));
  }

  raise(army) {
    return post(this.#url(`${this.#campaign}/armies`), army);
  }

  editArmy(armyId, changes) {
    return patch(this.#url(`armies/${armyId}`), changes);
  }

  removeArmy(armyId, grounds) {
    return remove(this.#url(`armies/${armyId}`), grounds);
  }

  setHolder(hex, holder) {
    return put(this.#url(`${this.#campaign}/holdings/${hex}`), holder);
  }

  #url(route, query = {}) {
    const search = String(new URLSearchParams({ ...query, ...this.#view }));
    return `${route}/${search && `?${search}`}`;
  }
}
