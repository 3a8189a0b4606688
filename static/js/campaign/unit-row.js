// One unit of the list builder: from the catalogue, or the player's own.

import { element, fromTemplate } from "../map/elements.js";

const NUMBERS = ["count", "points", "seats"];
const LABELS = { hq: "HQ", jump: "Jump troops" };

export const label = (id) => LABELS[id] ?? id[0].toUpperCase() + id.slice(1).replaceAll("-", " ");
const option = (value, text) => element("option", { value }, text);

export class UnitRow {
  constructor(unit, { profiles, kinds, roles, styles }) {
    this.node = fromTemplate("unit-row");
    this.kept = { id: unit.id, profile: unit.profile, listed_as: unit.listed_as, statistics: unit.statistics };
    const profile = profiles[unit.profile];
    this.node.querySelectorAll(`[data-for="${profile ? "own" : "catalogue"}"]`).forEach((other) => other.remove());
    if (profile) {
      this.#offerExtras(profile, profiles, unit.options ?? []);
    } else {
      this.part("title").append("Your own unit");
      this.input("kind").append(...kinds.map((kind) => option(kind, label(kind))));
      this.input("role").append(...roles.map((role) => option(role, label(role))));
      this.#offerStyles(Object.entries(styles));
    }
    for (const input of this.#inputs()) input.value = unit[input.dataset.key] ?? input.value;
  }

  part(name) {
    return this.node.querySelector(`[data-shows="${name}"]`);
  }

  input(key) {
    return this.node.querySelector(`[data-key="${key}"]`);
  }

  /** As the API takes it. What is blank is left for the server to fill in or ask for. */
  unit() {
    const typed = this.#inputs()
      .filter((input) => input.value.trim())
      .map(({ dataset: { key }, value }) => [key, NUMBERS.includes(key) ? Number(value) : value]);
    const options = [...this.part("options").querySelectorAll(":checked")].map((box) => box.value);
    return { ...this.kept, ...Object.fromEntries(typed), ...(options.length && { options }) };
  }

  /** A unit of the player's own cannot be priced until it has these. */
  get isFilledIn() {
    return Boolean(this.kept.profile || (this.input("name").value.trim() && this.input("points").value));
  }

  showPrice({ name, points }) {
    this.part("points").textContent = `${points.toLocaleString("en")} pts`;
    if (this.kept.profile) this.input("name").placeholder = name;
  }

  showHowItFights(words) {
    Object.assign(this.part("fights"), { textContent: `In a computer battle: ${words}`, hidden: !words });
  }

  showFault(text) {
    Object.assign(this.part("fault"), { textContent: text, hidden: !text });
  }

  #inputs() {
    return [...this.node.querySelectorAll("[data-key]")];
  }

  #offerStyles(styles) {
    const usual = option("", this.kept.statistics ? "As in its roster" : "The usual way");
    if (styles.length) this.input("style").append(usual, ...styles.map(([id, name]) => option(id, name)));
    else this.input("style").parentElement.remove();
  }

  #offerExtras(profile, profiles, taken) {
    this.part("title").append(profile.name);
    const leaders = (profile.leaders ?? []).map((id) => option(id, `${profiles[id].name} +${profiles[id].points}`));
    if (leaders.length) this.input("leader").append(...leaders);
    else this.input("leader").parentElement.remove();
    for (const [value, { name, points }] of Object.entries(profile.options ?? {})) {
      const box = element("input", { type: "checkbox", value, checked: taken.includes(value) });
      this.part("options").append(element("label", { class: "check" }, box, `${name} +${points}`));
    }
  }
}
