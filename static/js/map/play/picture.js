// One State document, indexed for the page.

import { namedHex } from "../grid.js";

export class Picture {
  #board;
  #players;
  #armies;

  constructor(state, board) {
    Object.assign(this, state);
    this.#board = board;
    this.#players = new Map(state.players.map((player) => [player.id, player]));
    this.#armies = new Map(state.armies.map((army) => [army.id, army]));
    this.me = this.player(state.you.player);
    this.myArmies = state.armies.filter((army) => this.isMine(army) && army.status !== "gone");
    this.mayEdit = state.you.gm && state.you.full_view && state.campaign.status !== "ended";
    this.mayRaise = Boolean(this.me) && ["lobby", "running"].includes(state.campaign.status);
  }

  player(id) {
    return this.#players.get(id);
  }

  army(id) {
    return this.#armies.get(id);
  }

  isMine(army) {
    return army.player === this.you.player;
  }

  armiesAt(hex) {
    return this.armies.filter((army) => army.hex === hex);
  }

  engagementAt(hex) {
    return this.engagements.find((engagement) => engagement.hex === hex);
  }

  /** A hex as a sentence names it: "Vhal (B2)", or "B3". */
  title(hex) {
    const name = this.#board.nameOf(namedHex(hex));
    return name ? `${name} (${hex})` : hex;
  }

  claims() {
    const claim = (hex, player) => ({ hex: namedHex(hex), seat: player.number });
    const held = Object.entries(this.holdings).filter(([, id]) => this.player(id));
    return {
      holdings: held.map(([hex, id]) => claim(hex, this.player(id))),
      homes: this.players.map((player) => claim(player.home, player)),
    };
  }

  /** Armies and crossed swords. Engaged armies share a hex, the mover on the side it came from. */
  counters(selectedId) {
    const centre = (hex) => this.#board.grid.centre(namedHex(hex));
    const places = new Map();
    const swords = this.engagements.map(({ id, hex, came_from: cameFrom, mover, target }) => {
      const { x, y } = centre(hex);
      const side = centre(cameFrom).x > x + 0.1 ? 0.5 : -0.5;
      places.set(mover, { x: x + side, y: y + 0.12 }).set(target, { x: x - side, y: y + 0.12 });
      return { id, point: { x, y: y - 0.7 }, text: "", classes: ["swords"] };
    });
    const running = this.campaign.status === "running";
    const armies = this.armies
      .filter((army) => army.hex && this.player(army.player))
      .map((army) => {
        const text = counterText(army.points);
        const states = {
          engaged: army.engagement,
          moved: running && army.moved && !army.engagement,
          waiting: running && this.isMine(army) && !army.moved && !army.engagement,
          selected: army.id === selectedId,
          long: text.length > 3,
          unknown: army.points === undefined,
        };
        return {
          id: army.id,
          point: places.get(army.id) ?? centre(army.hex),
          text,
          seat: this.player(army.player).number,
          classes: ["counter", ...Object.keys(states).filter((name) => states[name])],
        };
      });
    return [...armies, ...swords];
  }
}

function counterText(points) {
  if (points === undefined) return "?";
  return points < 10_000 ? String(points) : `${Math.round(points / 1000)}k`;
}
