// The panel beside the map. On a phone it is a sheet below it, which opens to show everything.

import { refill } from "../elements.js";
import { PACK_ART } from "../pack-art.js";
import { News } from "./news.js";
import { find } from "./finder.js";
import { orderList } from "./orders.js";
import { otherArmies, roster } from "./roster.js";
import { standings } from "./standings.js";
import { todoCards } from "./todo.js";
import { turnBar } from "./turn-bar.js";

const part = (id) => document.getElementById(id);

export class Panel {
  #screen;
  #news;
  #opener = null;

  constructor(screen) {
    this.#screen = screen;
    this.#news = new News(screen, part("latest"));
    part("sheet-handle").addEventListener("click", () =>
      this.#expand(!part("panel").classList.contains("expanded")),
    );
    part("selection-close").addEventListener("click", () => screen.clear());
    part("others").addEventListener("toggle", () => this.#drawOthers());
    part("finder").addEventListener("submit", (event) => {
      event.preventDefault();
      find(screen, event.target.elements.wanted.value);
    });
    // A half-filled form is closed only on purpose, by its own buttons.
    document.addEventListener("keydown", ({ key }) => {
      if (key === "Escape" && !part("selection").querySelector("form")) screen.clear();
    });
  }

  draw() {
    const screen = this.#screen;
    const { todo, me, sealed, campaign } = screen.picture;
    for (const count of document.querySelectorAll("[data-todo-count]")) {
      Object.assign(count, { textContent: todo.length, hidden: !todo.length });
    }
    refill(part("turn-bar"), turnBar(screen));
    refill(part("todo"), todoCards(screen));
    part("roster-section").hidden = !(me && PACK_ART.armies);
    refill(part("roster"), me && roster(screen));
    part("orders-section").hidden = !(me && PACK_ART.armies && sealed && campaign.status === "running");
    refill(part("orders"), me && orderList(screen));
    refill(part("standings"), standings(screen));
    screen.pack?.section.draw();
    this.#drawOthers();
    this.#news.followChange();
  }

  /** The focus follows a card that was opened from the panel, and goes back when it closes. */
  showCard(card) {
    const selection = part("selection");
    const focused = document.activeElement;
    const wasInCard = selection.contains(focused);
    const fromPanel = part("panel").contains(focused);
    if (!wasInCard) this.#opener = fromPanel ? focused.dataset.key : null;
    selection.hidden = !card;
    part("selection-body").replaceChildren(...(card ? [card] : []));
    if (card) {
      this.#expand(false);
      if (fromPanel) selection.focus({ preventScroll: true });
    } else if (wasInCard) {
      const opener = part("panel").querySelector(`[data-key="${CSS.escape(this.#opener)}"]`);
      (opener?.offsetParent ? opener : part("atlas")).focus({ preventScroll: true });
    }
  }

  #drawOthers() {
    const others = part("others");
    refill(others.lastElementChild, others.open && otherArmies(this.#screen));
  }

  #expand(expanded) {
    part("panel").classList.toggle("expanded", expanded);
    part("sheet-handle").setAttribute("aria-expanded", expanded);
    part("panel-body").scrollTop = 0;
  }
}
