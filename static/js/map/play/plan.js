// The move that a player is weighing up. The server says where the army can go and at what cost.

export class Plan {
  /** Routes by destination, or null until the server has answered. */
  reach = null;
  /** M9: the hexes that the player has picked one by one, or null to let the server find the way. */
  steered = null;
  /** A hex out of reach that the player asked about. */
  beyond = null;
  refusal = "";
  #server;
  #armyId;
  #lastRoute = null;
  #asked = 0;

  constructor(server, army) {
    this.#server = server;
    this.#armyId = army.id;
    this.start = army.hex;
  }

  get canMove() {
    return Object.keys(this.reach ?? {}).length > 0;
  }

  /** The route that would be taken, if the path so far is a whole move. */
  get route() {
    const whole = !this.steered || String(this.steered) === String(this.#lastRoute?.path);
    return whole ? this.#lastRoute : null;
  }

  get destination() {
    return this.route?.path.at(-1);
  }

  get marks() {
    const routes = Object.entries(this.reach ?? {});
    const path = this.steered ?? this.route?.path ?? [];
    return {
      offered: this.canMove ? [this.start, ...routes.map(([hex]) => hex)] : [],
      targets: routes.filter(([, route]) => route.engages).map(([hex]) => hex),
      path: [this.start, ...path],
      steps: this.#lastRoute?.steps.slice(0, path.length) ?? [],
      picked: path.at(-1) ?? this.beyond,
    };
  }

  /** Asks again after others have moved, and keeps as much of the plan as still holds. */
  async refresh(army) {
    if (army.hex !== this.start) {
      this.start = army.hex;
      this.setSteering(false);
    }
    this.reach = (await this.#server.reach(this.#armyId)).hexes;
    const { destination } = this;
    if (!this.canMove) {
      this.steered = this.#lastRoute = this.beyond = null;
    } else if (this.steered) {
      await this.#steer(this.steered, []);
    } else if (destination) {
      this.#lastRoute = this.reach[destination] ?? null;
      if (!this.#lastRoute) this.refusal = `${destination} is no longer in reach.`;
    }
  }

  choose(hex) {
    this.#forget();
    this.#lastRoute = this.reach[hex] ?? null;
  }

  async explain(hex) {
    this.#forget();
    this.beyond = hex;
    await this.#try({ to: hex });
  }

  setSteering(steering) {
    this.#forget();
    this.steered = steering ? [] : null;
  }

  /** A hex that is already on the path cuts the path back to it. */
  stepTo(hex) {
    const before = this.steered;
    const passed = [this.start, ...before].indexOf(hex);
    return this.#steer(passed < 0 ? [...before, hex] : before.slice(0, passed), before);
  }

  async #steer(path, fallback) {
    if (!path.length) {
      this.setSteering(true);
      return;
    }
    this.steered = path;
    const problem = await this.#try({ path });
    // A friend's hex is no place to stop, but the path may go on from it.
    if (problem && problem.code !== "friend_in_the_way") this.steered = fallback;
  }

  /** Resolves to the refusal, if there is one. An answer to a superseded question is dropped. */
  async #try(goal) {
    const asked = ++this.#asked;
    const answer = await this.#server.route(this.#armyId, goal).catch((problem) => problem);
    if (asked !== this.#asked) return null;
    const problem = answer instanceof Error ? answer : null;
    this.refusal = problem?.message ?? "";
    if (!problem) [this.#lastRoute, this.beyond] = [answer, null];
    return problem;
  }

  #forget() {
    this.#asked += 1;
    [this.#lastRoute, this.beyond, this.refusal] = [null, null, ""];
  }
}
