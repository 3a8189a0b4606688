// One of the viewer's armies, picked to move. The server says where it can go and at what cost.

import { element, fromTemplate, refill } from "../elements.js";
import { hexName, namedHex } from "../grid.js";
import { button, link, muted, offer, option, seatMark, strength } from "./parts.js";

const CANNOT_MOVE = {
  lobby: "It can move once the GM starts the campaign.",
  paused: "Nobody moves while the campaign is paused.",
  closing: "The last turn is over, so nobody moves.",
  ended: "The campaign has ended.",
};

export class March {
  card = fromTemplate("march-card");
  #screen;
  #start;
  #reach = null;
  #route = null;
  // M9: the hexes that the player has picked one by one, or null to let the server find the way.
  #steered = null;
  #beyond = null;
  #refusal = "";
  #moving = false;
  #asked = 0;

  constructor(screen, army) {
    this.#screen = screen;
    this.armyId = army.id;
    this.#start = army.hex;
    this.#part("destination").addEventListener("change", ({ target }) =>
      this.#listChosen(target.value),
    );
  }

  get marks() {
    const routes = Object.entries(this.#reach ?? {});
    const path = this.#steered ?? this.#route?.path ?? [];
    return {
      offered: routes.length ? [this.#start, ...routes.map(([hex]) => hex)] : [],
      targets: routes.filter(([, route]) => route.engages).map(([hex]) => hex),
      path: [this.#start, ...path],
      steps: this.#route?.steps.slice(0, path.length) ?? [],
      picked: path.at(-1) ?? this.#beyond,
    };
  }

  tap(hex) {
    if (this.#moving) return true;
    if (hex === this.#destination()) this.#move();
    else if (this.#steered) this.#stepTo(hex);
    else if (hex === this.#start) this.#screen.clear();
    else if (this.#reach?.[hex]) this.#preview(hex);
    else if (this.#shouldExplain(hex)) this.#explain(hex);
    else return false;
    return true;
  }

  async refresh() {
    const army = this.#screen.picture.army(this.armyId);
    if (this.#moving) return;
    if (!army?.hex || army.engagement) {
      this.#screen.select(army?.hex);
      return;
    }
    if (army.hex !== this.#start)
      [this.#start, this.#route, this.#steered] = [army.hex, null, null];
    this.#draw();
    this.#reach = (await this.#screen.server.reach(this.armyId)).hexes;
    if (!this.#canMove()) this.#steered = null;
    const destination = this.#destination();
    if (this.#steered) {
      await this.#steer(this.#steered);
      return;
    }
    this.#route = this.#reach[destination] ?? null;
    if (destination && !this.#route && this.#canMove())
      this.#refusal = `${destination} is no longer in reach.`;
    this.#draw();
  }

  #canMove() {
    return Object.keys(this.#reach ?? {}).length > 0;
  }

  /** Where the army would end, if the path so far is a whole move. */
  #destination() {
    const end = this.#route?.path.at(-1);
    return !this.#steered || String(this.#steered) === String(this.#route?.path) ? end : undefined;
  }

  /** A second tap on a hex out of reach, or one on another of the player's armies, selects it. */
  #shouldExplain(hex) {
    const { picture } = this.#screen;
    return (
      this.#canMove() &&
      hex !== this.#beyond &&
      !picture.armiesAt(hex).some((army) => picture.isMine(army))
    );
  }

  async #explain(hex) {
    [this.#route, this.#beyond] = [null, hex];
    const answer = await this.#screen.server
      .route(this.armyId, { to: hex })
      .catch((problem) => problem);
    if (hex !== this.#beyond) return;
    this.#refusal = answer instanceof Error ? answer.message : "";
    this.#draw();
  }

  #preview(hex) {
    [this.#route, this.#beyond, this.#refusal] = [this.#reach[hex] ?? null, null, ""];
    this.#draw();
    if (hex) this.#screen.reveal(hex);
  }

  #listChosen(hex) {
    if (!this.#steered) this.#preview(hex);
  }

  /** A hex that is already on the path cuts the path back to it. */
  #stepTo(hex) {
    const path = [this.#start, ...this.#steered];
    return this.#steer(
      path.includes(hex) ? path.slice(1, path.indexOf(hex) + 1) : [...this.#steered, hex],
    );
  }

  async #steer(path) {
    const [before, asked] = [this.#steered, ++this.#asked];
    this.#steered = path;
    const answer = path.length
      ? await this.#screen.server.route(this.armyId, { path }).catch((problem) => problem)
      : null;
    if (asked !== this.#asked || !this.#steered) return;
    const refused = answer instanceof Error;
    this.#refusal = refused ? answer.message : "";
    if (!refused) this.#route = answer;
    // A friend's hex is no place to stop, but the path may go on from it.
    else if (answer.code !== "friend_in_the_way") this.#steered = before === path ? [] : before;
    this.#draw();
  }

  #toggleSteering() {
    this.#steered = this.#steered ? null : [];
    [this.#route, this.#beyond, this.#refusal] = [null, null, ""];
    this.#draw();
  }

  async #move() {
    if (this.#moving) return;
    const screen = this.#screen;
    const { path } = this.#route;
    this.#moving = true;
    try {
      const { army, engagement } = await screen.server.move(
        this.armyId,
        path,
        screen.picture.campaign,
      );
      await screen.sync();
      screen.select(engagement && engagement.stage !== "closed" ? army.hex : null);
      screen.say(moveNews(army, engagement, screen.picture.title(path.at(-1))));
    } catch (problem) {
      this.#refusal = problem.message;
      this.#moving = false;
      this.#draw();
      await screen.sync();
    }
  }

  #draw() {
    const screen = this.#screen;
    const army = screen.picture.army(this.armyId);
    if (!army) return;
    const route = this.#destination() && this.#route;
    refill(this.#part("name"), seatMark(screen.picture.me), " ", army.name);
    refill(this.#part("strength"), strength(army));
    refill(
      this.#part("plan"),
      route &&
        element(
          "p",
          { class: "march-cost" },
          `${this.#start} → ${route.path.at(-1)} · ${route.cost}`,
        ),
      route ? element("p", {}, route.outcome) : muted(this.#advice(army)),
      route && element("p", { class: "muted small" }, "Pick it again to go. There is no undo."),
      this.#refusal && element("p", { class: "errorlist" }, this.#refusal),
    );
    this.#drawDestinations(route);
    refill(this.#part("steps"), this.#steered && this.#nextSteps());
    refill(this.#part("buttons"), this.#buttons(route));
    screen.redrawMarks();
  }

  #advice(army) {
    if (!this.#reach) return "Finding where it can go…";
    if (this.#steered)
      return "Pick each hex in turn. The last step decides where an enemy can flee.";
    if (this.#canMove()) return `Pick a lit hex to see the way from ${army.hex}.`;
    const stuck = army.moved ? "It has moved this turn." : "It has nowhere to go.";
    return CANNOT_MOVE[this.#screen.picture.campaign.status] ?? stuck;
  }

  #drawDestinations(route) {
    const { picture, board } = this.#screen;
    const kindOf = (hex, { engages }) =>
      engages ? "Attack" : board.nameOf(namedHex(hex)) ? "Places" : "Other hexes";
    const groups = ["Attack", "Places", "Other hexes"].map((label) => {
      const options = Object.entries(this.#reach ?? {})
        .filter(([hex, each]) => kindOf(hex, each) === label)
        .map(([hex, { cost }]) =>
          option(hex, `${picture.title(hex)}, ${board.terrain(namedHex(hex))}, ${cost}`),
        );
      return options.length > 0 && element("optgroup", { label }, options);
    });
    const select = this.#part("destination");
    offer(select, [option("", "Choose a hex…"), groups]);
    select.value = route?.path.at(-1) ?? "";
    select.hidden = !this.#canMove() || Boolean(this.#steered);
  }

  #nextSteps() {
    const { board } = this.#screen;
    const around = board.grid.neighbours(namedHex(this.#steered.at(-1) ?? this.#start));
    return around.map((hex, side) => {
      const name = hexName(hex);
      const label = {
        "data-key": `step-${side}`,
        "aria-label": `Step to ${name}, ${board.terrain(hex)}`,
      };
      return board.has(hex) && button(name, () => this.#stepTo(name), label);
    });
  }

  #buttons(route) {
    const screen = this.#screen;
    const steering = { "aria-pressed": String(Boolean(this.#steered)) };
    return [
      route &&
        button(route.engages ? "Attack" : "Move", () => this.#move(), {
          class: "primary",
          "data-key": "go",
        }),
      this.#canMove() && button("Steer", () => this.#toggleSteering(), steering),
      this.#beyond && button(`Look at ${this.#beyond}`, () => screen.select(this.#beyond)),
      this.#reach &&
        !route &&
        !this.#steered &&
        !this.#beyond &&
        link(screen.links.army(this.armyId), "Details"),
      route && button("Cancel", () => screen.clear()),
      screen.picture.mayEdit && button("Edit as GM", () => screen.editArmy(this.armyId)),
    ];
  }

  #part(name) {
    return this.card.querySelector(`[data-part="${name}"]`);
  }
}

function moveNews(army, engagement, place) {
  if (!engagement) return `${army.name} moved to ${place}.`;
  if (engagement.result?.outcome === "disengaged")
    return `The enemy slipped away. ${army.name} keeps ${place}.`;
  return `${army.name} attacks at ${place}.`;
}
