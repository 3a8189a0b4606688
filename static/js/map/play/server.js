// The API routes that the map page uses.

import { get, patch, post, put, remove } from "../../api.js";
import { previewed } from "../../corrections/previewed.js";
import { pollState } from "../../state/polling.js";

/** An order for a turn that has since ended is refused, not carried into the next. */
const during = ({ turn, line }) => ({ turn, line });

export class Server {
  #campaign;
  #view;

  /** `campaign` is the route of a campaign, or of its spectator link. */
  constructor(campaign, { fullView }) {
    this.#campaign = campaign;
    this.#view = fullView ? { view: "gm" } : {};
  }

  stateSince(known) {
    return pollState(this.#url(`${this.#campaign}/state`), known);
  }

  latestEvents(limit) {
    return get(this.#url(`${this.#campaign}/events`, { order: "newest", limit }));
  }

  async eventsOfTurn(turn) {
    const events = [];
    for (let more = true; more; ) {
      const query = { turn, ...(events.length && { after: events.at(-1).id }) };
      const { results, next } = await get(this.#url(`${this.#campaign}/events`, query));
      events.push(...results);
      more = Boolean(next);
    }
    return events;
  }

  pastTurn(number) {
    return get(this.#url(`${this.#campaign}/turns/${number}`));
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

  /** `goal` is {to}, {path} or {pursue}. Where turns are sealed, this saves an order. */
  move(armyId, goal, campaign) {
    return post(this.#url(`armies/${armyId}/moves`), { ...goal, ...during(campaign) });
  }

  orderForecast(armyId, attack) {
    return post(this.#url(`armies/${armyId}/forecasts`), attack);
  }

  forecast(id) {
    return get(`forecasts/${id}/`);
  }

  callOffForecast(id) {
    return remove(`forecasts/${id}/`);
  }

  rankOrder(armyId, rank, campaign) {
    return patch(this.#url(`armies/${armyId}/order`), { rank, ...during(campaign) });
  }

  withdrawOrder(armyId, campaign) {
    return remove(this.#url(`armies/${armyId}/order`), during(campaign));
  }

  ready(ready, campaign) {
    return post(this.#url(`${this.#campaign}/ready`), { ready, ...during(campaign) });
  }

  attend(coming, campaign) {
    return put(this.#url(`${this.#campaign}/attendance`), { coming, ...during(campaign) });
  }

  /** `command` is start, end-turn or resume. */
  advance(command, campaign) {
    return post(this.#url(`${this.#campaign}/${command}`), during(campaign));
  }

  actions(query) {
    return get(this.#url(`${this.#campaign}/actions`, query));
  }

  /** `choice` is {target, offer, cost}. */
  takeAction(id, choice, campaign) {
    return post(this.#url(`${this.#campaign}/actions/${id}`), { ...choice, ...during(campaign) });
  }

  declineOffer(id, offer, campaign) {
    return post(this.#url(`${this.#campaign}/actions/${id}/decline`), { offer, ...during(campaign) });
  }

  raise(army) {
    return post(this.#url(`${this.#campaign}/armies`), army);
  }

  editArmy(armyId, changes) {
    return previewed(patch, this.#url(`armies/${armyId}`), changes);
  }

  removeArmy(armyId, grounds) {
    return previewed(remove, this.#url(`armies/${armyId}`), grounds);
  }

  setHolder(hex, holder) {
    return previewed(put, this.#url(`${this.#campaign}/holdings/${hex}`), holder);
  }

  #url(route, query = {}) {
    const search = String(new URLSearchParams({ ...query, ...this.#view }));
    return `${route}/${search && `?${search}`}`;
  }
}
