// The card for one of the pack's actions: its target, its price, and then what came of it.

import { timeElement } from "../../../times.js";
import { fromTemplate, refill } from "../../elements.js";
import { button, link, muted, offer, option } from "../parts.js";
import { price, toSpend } from "./words.js";

/** @import {Action, Screen} from "./types.js" */

const CHOOSE = {
  hex: "Tap a lit hex…",
  army: "Tap a lit army…",
  unit: "Choose a unit…",
  player: "Choose a player…",
};

export class Acting {
  card = /** @type {HTMLElement} */ (fromTemplate("action-card"));
  #screen;
  #wanted;
  #target;
  /** @type {Action | undefined} */
  #action;
  /** @type {string[] | null} What came of it, once it is taken. */
  #outcome = null;
  #refusal = "";
  #sending = false;
  #hasRevealed = false;

  /**
   * @param {Screen} screen
   * @param {Action | Pick<Action, "id" | "offer">} action The whole of it shows at once.
   * @param {string} [target]
   */
  constructor(screen, action, target = "") {
    this.#screen = screen;
    this.#wanted = action;
    this.#target = target;
    this.#action = "name" in action ? action : undefined;
    this.#select.addEventListener("change", () => {
      this.#choose(this.#select.value);
      const hex = this.#hexOf(this.#target);
      if (hex) screen.reveal(hex);
    });
  }

  get marks() {
    // To light only some of its targets would say that the rest are none.
    const unlit = this.#outcome || this.#action?.more_targets;
    const offered = unlit ? [] : (this.#action?.targets ?? []).map((id) => this.#hexOf(id));
    const picked = this.#hexOf(this.#target);
    return { offered: [...new Set(offered.filter(Boolean))], picked };
  }

  /** @param {string} hex */
  tap(hex) {
    const action = this.#action;
    if (this.#sending) return true;
    if (this.#outcome || !action?.target) return false;
    const holder = action.target === "player" && this.#screen.picture.holdings[hex];
    const target = action.targets.find((id) => id === holder || this.#hexOf(id) === hex);
    if (target) this.#choose(target);
    else if (action.more_targets) this.#askAbout(hex);
    return Boolean(target) || action.more_targets;
  }

  async refresh() {
    this.#draw();
    if (this.#sending || this.#outcome) return;
    const found = await this.#read();
    if (this.#sending || this.#outcome) return;
    const beyond = found?.more_targets && this.#hexOf(this.#target);
    this.#show(found && beyond ? joined(found, await this.#read(beyond)) : found);
  }

  /** @param {string} [at] */
  async #read(at) {
    const { id, offer: offerId } = this.#wanted;
    const actions = await this.#screen.pack.actionList.read(at);
    return actions.find((each) => each.id === id && each.offer === offerId);
  }

  /** @param {Action | undefined} action */
  #show(action) {
    if (!action) {
      this.#outcome = ["This is no longer open to you."];
    } else {
      const untargeted = !this.#target;
      this.#action = action;
      if (this.#target && !action.targets.includes(this.#target)) {
        this.#refusal ||= "That can no longer be its target.";
        this.#target = "";
      } else if (untargeted && action.targets.length === 1) {
        [this.#target] = action.targets;
      }
      const first = untargeted && !this.#hasRevealed && this.#hexOf(action.targets[0]);
      if (first && !action.more_targets) this.#screen.reveal(first);
      this.#hasRevealed = true;
    }
    this.#draw();
  }

  /**
   * Where there are too many targets to list, the server is asked about the one that was tapped.
   * @param {string} hex
   */
  async #askAbout(hex) {
    try {
      const there = await this.#read(hex);
      if (this.#action && there?.targets.length) {
        this.#action = joined(this.#action, there);
        this.#choose(there.targets[0]);
        return;
      }
      this.#refusal = there?.refusal?.detail ?? `It cannot be done at ${hex}.`;
    } catch (problem) {
      this.#refusal = /** @type {Error} */ (problem).message;
    }
    this.#draw();
  }

  /** @param {string} target */
  #choose(target) {
    this.#target = target;
    this.#refusal = "";
    this.#draw();
  }

  /** @param {Action} action */
  #take({ id, name, offer: offerId }) {
    const { server, picture } = this.#screen;
    const choice = { target: this.#target || null, offer: offerId, cost: this.#cost };
    return this.#send(async () => {
      const { lines } = await server.takeAction(id, choice, picture.campaign);
      // The card's heading already names it.
      const said = lines.map((line) =>
        line.startsWith(`${name}: `) ? line.slice(name.length + 2) : line,
      );
      return said.length ? said : ["It is done, and changed nothing that you can see."];
    });
  }

  /** @param {Action} action */
  #decline({ id, offer: offerId }) {
    const { server, picture } = this.#screen;
    return this.#send(async () => {
      await server.declineOffer(id, offerId ?? "", picture.campaign);
      return ["You declined it."];
    });
  }

  /** @param {() => Promise<string[]>} request */
  async #send(request) {
    if (this.#sending) return;
    this.#sending = true;
    try {
      this.#outcome = await request();
      this.#refusal = "";
    } catch (problem) {
      this.#refusal = /** @type {Error} */ (problem).message;
    }
    this.#sending = false;
    this.#draw();
    this.#screen.pack.actionList.forget();
    await this.#screen.sync();
    document.dispatchEvent(new Event("hexfront:acted"));
    await this.refresh().catch(() => this.#draw());
  }

  #draw() {
    const [screen, action, outcome] = [this.#screen, this.#action, this.#outcome];
    const open = outcome ? undefined : action;
    refill(this.#part("name"), action?.name ?? "An offer");
    refill(this.#part("about"), open && this.#about(open));
    refill(this.#part("outcome"), outcome?.map(paragraph));
    refill(this.#part("refusal"), open && (open.refusal?.detail ?? this.#refusal));
    this.#drawTargets(open);
    refill(
      this.#part("buttons"),
      open ? this.#buttons(open) : button("Close", () => screen.clear()),
    );
    screen.redrawMarks();
  }

  /** @param {Action} action */
  #about({ text, rule, offer: offerId, per_turn: most, taken }) {
    const offered = this.#screen.picture.offers?.find(({ id }) => id === offerId);
    const purse = toSpend(this.#screen, this.#cost);
    const used = most && most > 1 && taken > 0 && ` You have done it ${taken} of ${most} times.`;
    return [
      text && paragraph(text),
      muted(rule, used, purse && ` You have ${purse}.`, " It cannot be undone."),
      offered && muted(offered.text, offered.due && [" Due ", timeElement(offered.due), "."]),
    ];
  }

  /** @param {Action | undefined} action */
  #drawTargets(action) {
    this.#select.hidden = !action?.targets.length;
    if (!action?.target) return;
    const { targets, names, cost, costs } = action;
    const varies = Object.keys(costs).length > 0;
    const options = targets.map((id) => {
      const dearer = varies && price(this.#screen.terms, costs[id] ?? cost);
      return option(id, [names[id] ?? id, dearer].filter(Boolean).join(", "));
    });
    offer(this.#select, [
      option("", action.more_targets ? "Tap the map…" : CHOOSE[action.target]),
      options,
    ]);
    this.#select.value = this.#target;
  }

  /** @param {Action} action */
  #buttons(action) {
    const screen = this.#screen;
    const ready = !action.refusal && (!action.target || this.#target);
    const paid = price(screen.terms, this.#cost);
    const rules = screen.links.packRules;
    return [
      ready &&
        button(paid ? `Confirm, for ${paid}` : "Confirm", () => this.#take(action), {
          class: "primary",
          "data-key": "confirm-action",
        }),
      action.offer && button("Decline", () => this.#decline(action)),
      !(ready && action.offer) && rules && link(`${rules}#action-${action.id}`, "Rules", "quiet"),
    ];
  }

  get #cost() {
    return this.#action?.costs[this.#target] ?? this.#action?.cost ?? {};
  }

  /**
   * Where a target is on the map. A player is nowhere.
   * @param {string | undefined} target
   */
  #hexOf(target) {
    const { picture } = this.#screen;
    if (!target) return null;
    switch (this.#action?.target) {
      case "hex":
        return target;
      case "army":
        return picture.army(target)?.hex;
      case "unit":
        return picture.armies.find(({ units }) => units?.some(({ id }) => id === target))?.hex;
      default:
        return null;
    }
  }

  get #select() {
    return /** @type {HTMLSelectElement} */ (this.#part("target"));
  }

  /** @param {string} name */
  #part(name) {
    return /** @type {HTMLElement} */ (this.card.querySelector(`[data-part="${name}"]`));
  }
}

/** @param {string} text */
function paragraph(text) {
  return Object.assign(document.createElement("p"), { textContent: text });
}

/**
 * An action with the targets of one more hex.
 * @param {Action} action
 * @param {Action | undefined} there
 * @returns {Action}
 */
function joined(action, there) {
  if (!there?.targets.length) return action;
  const costs = Object.fromEntries(there.targets.map((id) => [id, there.costs[id] ?? there.cost]));
  return {
    ...action,
    refusal: undefined,
    targets: [...new Set([...action.targets, ...there.targets])],
    names: { ...action.names, ...there.names },
    costs: { ...action.costs, ...costs },
  };
}
