// The map page's state: the latest picture, and the one card that the viewer is working in.
//
// A card has `card` (its element), `marks` (what it highlights on the map), `refresh()` for each
// new picture, and `tap(hex)`, which says whether it used the tap.

import { hexName, namedHex } from "../grid.js";
import { Atlas } from "../view/atlas.js";
import { Highlights } from "../view/highlights.js";
import { OrderLines } from "../view/order-lines.js";
import { Pieces } from "../view/pieces.js";
import { counters } from "./counters.js";
import { Editing, Granting, Placing } from "./gm-cards.js";
import { Inspection } from "./inspection.js";
import { March } from "./march.js";
import { Notices } from "./notices.js";
import { orderLines } from "./orders.js";
import { Panel } from "./panel.js";
import { Picture } from "./picture.js";
import { Poller } from "./poller.js";
import { Raising } from "./raising.js";

export class Screen {
  #active = null;
  #notices = new Notices();
  #panel;
  #pieces;
  #orderLines;
  #highlights;
  #poller;

  /** `terms` and `PackPlay` are there only where the campaign has a pack. */
  constructor({ board, state, server, links, legend, terms }, PackPlay) {
    Object.assign(this, { board, server, links, legend, terms });
    this.picture = new Picture(state, board);
    this.pack = PackPlay && new PackPlay(this);
    // The panel comes first, since on a phone its height decides the map's.
    this.#panel = new Panel(this);
    this.#panel.draw();
    const { myArmies, me } = this.picture;
    const start = myArmies.find((army) => army.hex && !army.moved)?.hex ?? me?.home;
    this.atlas = new Atlas(document.getElementById("atlas"), board, start && namedHex(start));
    this.#pieces = new Pieces(this.atlas);
    this.#orderLines = new OrderLines(this.atlas);
    this.#highlights = new Highlights(this.atlas);
    this.#drawPieces();
    this.atlas.onHex("click", (hex) => this.#tap(hex && hexName(hex)));
    this.#poller = new Poller(server, {
      onState: (fresh) => this.#show(fresh),
      onTrouble: (problem) => this.#notices.showConnection(problem),
    });
    this.#poller.poll();
  }

  /** Resolves once the page shows the server's present state. */
  sync() {
    return this.#poller.poll();
  }

  /** Does something for the viewer, and then shows what came of it, or why it was refused. */
  async act(work) {
    try {
      await work();
    } catch (problem) {
      this.say(problem.message, "error");
    }
    await this.sync();
  }

  say(news, tone) {
    this.#notices.say(news, tone);
  }

  select(hex) {
    const [army] = hex ? this.picture.armiesAt(hex) : [];
    if (army && this.picture.isMine(army) && !army.engagement) this.#open(new March(this, army));
    else this.#open(hex ? new Inspection(this, hex) : null);
  }

  /** Selects a hex from somewhere other than the map, and so brings it into view. */
  goTo(hex) {
    this.select(hex);
    this.reveal(hex, { near: true });
  }

  reveal(hex, options) {
    this.atlas.reveal(namedHex(hex), options);
  }

  raise(hex) {
    this.#open(new Raising(this, hex));
  }

  placeArmy(hex) {
    this.#open(new Placing(this, hex));
  }

  editArmy(id) {
    this.#open(new Editing(this, this.picture.army(id)));
  }

  setHolder(hex) {
    this.#open(new Granting(this, hex));
  }

  chooseAction(action, target) {
    this.#open(this.pack.card(action, target));
  }

  answerOffer(id) {
    const { action } = this.picture.offers.find((offer) => offer.id === id);
    this.chooseAction({ id: action, offer: id });
  }

  clear() {
    this.#open(null);
  }

  redrawMarks() {
    this.#highlights.show({ overBorders: Boolean(this.terms), ...this.#active?.marks });
  }

  #tap(hex) {
    if (!hex || this.#active?.tap(hex)) return;
    this.select(hex);
    this.reveal(hex);
  }

  #open(active) {
    this.#active = active;
    if (!active) this.atlas.reveal(null);
    this.#refreshCard();
    this.#panel.showCard(active?.card);
    this.#drawPieces();
    this.redrawMarks();
  }

  #show(state) {
    const before = this.picture.campaign;
    const known = new Set(this.picture.todo.map(({ title }) => title));
    const summons = state.todo.find(({ engagement, offer, title }) => (engagement || offer) && !known.has(title));
    const look = ({ map_version: map, picture, pack, settings }) => JSON.stringify([map, picture, pack, settings.map_theme]);
    if (look(state.campaign) !== look(before)) {
      // With no signal the same kept page would come back. It reloads itself once there is one.
      if (!document.documentElement.dataset.keptAt) location.reload();
      return;
    }
    for (const title of known) {
      if (!state.todo.some((item) => item.title === title)) this.#notices.withdraw(`${title}.`);
    }
    this.picture = new Picture(state, this.board);
    const { turn, line } = state.campaign;
    if (line !== before.line) {
      this.clear();
      this.say(`The GM rewound the campaign to the start of turn ${turn}.`, "warning");
    } else if (summons) {
      this.say(`${summons.title}.`, "warning");
    } else if (turn > before.turn) {
      this.say(`Turn ${turn} has begun.`);
    }
    this.#panel.draw();
    this.#drawPieces();
    this.#refreshCard();
    document.dispatchEvent(new Event("hexfront:changed"));
  }

  async #refreshCard() {
    try {
      await this.#active?.refresh();
    } catch (problem) {
      this.say(problem.message, "error");
    }
  }

  #drawPieces() {
    this.#pieces.showClaims(this.picture.claims());
    this.#pieces.showCounters(counters(this.picture, this.board.grid, this.#active?.armyId));
    this.#orderLines.show(orderLines(this.picture));
  }
}
