// C2: raising an army, as points alone, on one of the hexes that the server offers.

import { draftValue, keep } from "../../forms/drafts.js";
import { FormCard } from "./form-card.js";
import { counted, figure, offer, option } from "./parts.js";

export class Raising extends FormCard {
  #offered = [];
  #wanted;

  constructor(screen, hex) {
    super(screen, "raise-card");
    this.#wanted = hex ?? draftValue(this.fields.hex);
    const { me, campaign, myArmies } = screen.picture;
    const { min_army: least, max_army: most } = campaign.settings;
    this.fields.name.value = `${me.name.slice(0, 70)} ${myArmies.length + 1}`;
    const share = campaign.settings.starting_credits / Math.min(2, campaign.settings.max_armies);
    this.fields.points.value = Math.max(least, Math.min(most, me.credits, me.points_to_add ?? most, Math.floor(share)));
    this.part("builder").addEventListener("click", ({ currentTarget }) => {
      currentTarget.search = new URLSearchParams({ made_of: "list", hex: this.fields.hex.value });
    });
    this.fields.hex.addEventListener("change", () => screen.reveal(this.fields.hex.value));
  }

  get marks() {
    return { offered: this.#offered, picked: this.fields.hex.value };
  }

  tap(hex) {
    if (this.#offered.includes(hex)) {
      this.fields.hex.value = hex;
      keep(this.fields.hex);
    }
    this.screen.redrawMarks();
    return true;
  }

  async refresh() {
    const { picture, server } = this.screen;
    const { min_army: least, max_army: most } = picture.campaign.settings;
    const budget = `You have ${counted(picture.me.credits, "credit")}; an army is ${figure(least)} to ${figure(most)} points.`;
    const left = picture.me.points_to_add;
    const limit = left === undefined ? "" : ` You may add ${counted(left, "more point")} in this turn.`;
    const { mounted_price: price } = picture.campaign.settings;
    const mounts = price ? ` Being mounted costs ${counted(price, "credit")} for each 100 points.` : "";
    this.part("budget").textContent = budget + limit + mounts;
    const opening = !this.#offered.length;
    this.#offered = (await server.muster()).hexes;
    offer(
      this.fields.hex,
      this.#offered.map((hex) => option(hex, picture.title(hex))),
    );
    this.part("nowhere").hidden = this.#offered.length > 0;
    if (opening && this.#offered.length) {
      this.tap(this.#wanted);
      this.screen.reveal(this.fields.hex.value, { near: !this.#wanted });
    }
    this.screen.redrawMarks();
  }

  async send() {
    const army = await this.screen.server.raise({ ...this.force(), hex: this.fields.hex.value });
    if (army.arrives_at) return `${army.name} arrives at ${this.screen.picture.title(army.arrives_at)} next turn.`;
    return `${army.name} is raised at ${this.screen.picture.title(army.hex)}.`;
  }
}
