// The card for one of the viewer's armies, picked to move.

import { element, fromTemplate, refill } from "../elements.js";
import { hexName, namedHex } from "../grid.js";
import { button, link, muted, offer, option, seatMark, strength } from "./parts.js";
import { Plan } from "./plan.js";

const CANNOT_MOVE = {
  lobby: "It can move once the GM starts the campaign.",
  paused: "Nobody moves while the campaign is paused.",
  closing: "The last turn is over, so nobody moves.",
  ended: "The campaign has ended.",
};

export class March {
  card = fromTemplate("march-card");
  #screen;
  #plan;
  #moving = false;

  constructor(screen, army) {
    this.#screen = screen;
    this.#plan = new Plan(screen.server, army);
    this.armyId = army.id;
    this.#part("destination").addEventListener("change", ({ target }) =>
      this.#choose(target.value),
    );
  }

  get marks() {
    return this.#plan.marks;
  }

  tap(hex) {
    const plan = this.#plan;
    if (this.#moving) return true;
    if (hex === plan.destination) this.#move();
    else if (plan.steered) this.#drawAfter(plan.stepTo(hex));
    else if (hex === plan.start) this.#screen.clear();
    else if (plan.reach?.[hex]) this.#choose(hex);
    else if (this.#shouldExplain(hex)) this.#drawAfter(plan.explain(hex));
    else return false;
    return true;
  }

  async refresh() {
    if (this.#moving) return;
    const army = this.#screen.picture.army(this.armyId);
    if (army?.hex && !army.engagement && this.#screen.picture.isMine(army)) {
      this.#draw();
      await this.#drawAfter(this.#plan.refresh(army));
    } else {
      this.#screen.select(army?.hex);
    }
  }

  /** A second tap on a hex out of reach, or one on another of the player's armies, selects it. */
  #shouldExplain(hex) {
    const { picture } = this.#screen;
    const mine = picture.armiesAt(hex).some((army) => picture.isMine(army));
    return this.#plan.canMove && hex !== this.#plan.beyond && !mine;
  }

  #choose(hex) {
    this.#plan.choose(hex);
    this.#draw();
    if (hex) this.#screen.reveal(hex);
  }

  async #move() {
    if (this.#moving) return;
    const screen = this.#screen;
    const { path } = this.#plan.route;
    this.#moving = true;
    try {
      const answer = await screen.server.move(this.armyId, path, screen.picture.campaign);
      await screen.sync();
      screen.select(answer.army.engagement && answer.army.hex);
      screen.say(moveNews(answer, screen.picture));
    } catch (problem) {
      this.#plan.refusal = problem.message;
      this.#moving = false;
      await screen.sync();
      await this.refresh().catch(() => this.#draw());
    }
  }

  async #drawAfter(work) {
    await work;
    this.#draw();
  }

  #draw() {
    const { picture } = this.#screen;
    const army = picture.army(this.armyId);
    if (!army) return;
    const { start, route, destination, steered, refusal } = this.#plan;
    refill(this.#part("name"), seatMark(picture.me), " ", army.name);
    refill(this.#part("strength"), strength(army));
    refill(
      this.#part("plan"),
      route
        ? [
            element("p", { class: "march-cost" }, `${start} → ${destination} · ${route.cost}`),
            element("p", {}, route.outcome),
            element("p", { class: "muted small" }, "Pick it again to go. There is no undo."),
          ]
        : muted(this.#advice(army)),
      refusal && element("p", { class: "errorlist" }, refusal),
    );
    this.#drawDestinations();
    refill(this.#part("steps"), steered && this.#nextSteps());
    refill(this.#part("buttons"), this.#buttons());
    this.#screen.redrawMarks();
  }

  #advice(army) {
    const { reach, steered, canMove } = this.#plan;
    if (!reach) return "Finding where it can go…";
    if (steered) return "Pick each hex in turn. The last step decides where an enemy can flee.";
    if (canMove) return `Pick a lit hex to see the way from ${army.hex}.`;
    const stuck = army.moved ? "It has moved this turn." : "It has nowhere to go.";
    return CANNOT_MOVE[this.#screen.picture.campaign.status] ?? stuck;
  }

  #drawDestinations() {
    const { picture, board } = this.#screen;
    const { reach, destination, canMove, steered } = this.#plan;
    const groups = { Attack: [], Places: [], "Other hexes": [] };
    for (const [name, { engages, cost }] of Object.entries(reach ?? {})) {
      const hex = namedHex(name);
      const group = engages ? "Attack" : board.nameOf(hex) ? "Places" : "Other hexes";
      groups[group].push(option(name, `${picture.title(name)}, ${board.terrain(hex)}, ${cost}`));
    }
    const select = this.#part("destination");
    const filled = Object.entries(groups).filter(([, options]) => options.length);
    offer(select, [
      option("", "Choose a hex…"),
      filled.map(([label, options]) => element("optgroup", { label }, options)),
    ]);
    select.value = destination ?? "";
    select.hidden = !canMove || Boolean(steered);
  }

  #nextSteps() {
    const { board } = this.#screen;
    const plan = this.#plan;
    return board.grid.neighbours(namedHex(plan.steered.at(-1) ?? plan.start)).map((hex, side) => {
      const name = hexName(hex);
      const label = `Step to ${name}, ${board.terrain(hex)}`;
      const step = () => void this.#drawAfter(plan.stepTo(name));
      return (
        board.has(hex) && button(name, step, { "data-key": `step-${side}`, "aria-label": label })
      );
    });
  }

  #buttons() {
    const screen = this.#screen;
    const { route, steered, beyond, canMove } = this.#plan;
    const go = { class: "primary", "data-key": "go" };
    const steer = () => void this.#drawAfter(this.#plan.setSteering(!steered));
    const idle = !route && !steered && !beyond;
    return [
      route && button(route.engages ? "Attack" : "Move", () => this.#move(), go),
      canMove && button("Steer", steer, { "aria-pressed": String(Boolean(steered)) }),
      route && button("Cancel", () => screen.clear()),
      beyond && button(`Look at ${beyond}`, () => screen.select(beyond)),
      idle && link(screen.links.army(this.armyId), "Details"),
      idle && screen.picture.mayEdit && button("Edit as GM", () => screen.editArmy(this.armyId)),
    ];
  }

  #part(name) {
    return this.card.querySelector(`[data-part="${name}"]`);
  }
}

function moveNews({ path, army, engagement }, picture) {
  const place = picture.title(path.at(-1));
  if (!engagement) return `${army.name} moved to ${place}.`;
  if (engagement.result?.outcome === "disengaged") {
    return `The enemy slipped away. ${army.name} keeps ${place}.`;
  }
  return `${army.name} attacks at ${place}.`;
}
