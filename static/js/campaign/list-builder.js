// The list builder. The server prices the list, and says how it marches.

import { post } from "../api.js";
import { keep as keepInDraft } from "../forms/drafts.js";
import { ArmyImport } from "../imports/army-import.js";
import { element } from "../map/elements.js";
import { label, UnitRow } from "./unit-row.js";

const TYPING_MS = 250;
const USUAL_SQUAD = 5;

const figure = (number) => number.toLocaleString("en");

/** A page may hold several, each in its own [data-army]. Their ids and fields then have a prefix. */
class ListBuilder {
  #rows = [];
  #asked = 0;
  #pause;

  constructor(root) {
    this.root = root;
    this.army = root.closest("[data-army], form");
    this.offer = JSON.parse(root.querySelector("script").textContent);
    this.#part("unit-rows").addEventListener("input", () => {
      this.#field("units").value = JSON.stringify({ units: this.#rows.map((row) => row.unit()) });
      keepInDraft(this.#field("units"));
    });
    // Nobody types in this field, so it is a draft coming back.
    this.#field("units").addEventListener("input", () => {
      this.#rows.splice(0).forEach((row) => row.node.remove());
      this.#savedUnits().forEach((unit) => this.#draw(unit));
    });
    this.army.addEventListener("input", () => {
      this.#asked += 1;
      clearTimeout(this.#pause);
      this.#pause = setTimeout(() => this.#appraise(), TYPING_MS);
    });
    this.#part("add-catalogue-unit")?.addEventListener("click", () => {
      const profile = this.#part("unit-profile").value;
      this.addUnit({ profile, count: this.offer.profiles[profile].leaders?.length ? USUAL_SQUAD : 1 });
    });
    this.#part("add-own-unit").addEventListener("click", () => this.addUnit({ count: 1 }));
    new ArmyImport(root.querySelector(".army-import"), this);
    this.#fillCatalogue();
    this.#savedUnits().forEach((unit) => this.#draw(unit));
    this.#appraise();
  }

  addUnit(unit) {
    this.#draw(unit).input(unit.profile ? "count" : "name").focus();
    this.#edited();
  }

  /** The units that an import may find again. A number that is half typed must not stop it. */
  namedUnits() {
    const isSound = ([, value]) => typeof value !== "number" || (Number.isInteger(value) && value > 0);
    const named = this.#rows.map((row) => row.unit()).filter((unit) => unit.name);
    return named.map((unit) => Object.fromEntries(Object.entries(unit).filter(isSound)));
  }

  /** An imported list, which also names the army if it has no name yet. Returns its rows. */
  take({ name, units }, { keep }) {
    if (!keep) this.#rows.splice(0).forEach((row) => row.node.remove());
    const rows = units.map((unit) => this.#draw({ listed_as: unit.name, ...unit, seats: unit.seats || undefined }));
    this.#field("made_of").value = "list";
    keepInDraft(this.#field("made_of")[0]);
    if (this.#field("name")) {
      this.#field("name").value ||= name;
      keepInDraft(this.#field("name"));
    }
    this.#edited();
    return rows;
  }

  #part(id) {
    return this.root.querySelector(`[id$="${id}"]`);
  }

  #field(name) {
    return this.army.closest("form").elements[this.root.dataset.prefix + name];
  }

  #edited() {
    this.#part("unit-rows").dispatchEvent(new Event("input", { bubbles: true }));
  }

  #savedUnits() {
    try {
      return [...JSON.parse(this.#field("units").value).units];
    } catch {
      return [];
    }
  }

  #fillCatalogue() {
    const forces = new Map([["generic", []]]);
    const byName = Object.entries(this.offer.profiles).sort(([, one], [, other]) => one.name.localeCompare(other.name));
    for (const [value, { name, points, force = "generic" }] of byName.filter(([, profile]) => profile.points > 0)) {
      forces.set(force, [...(forces.get(force) ?? []), element("option", { value }, `${name} · ${points} pts`)]);
    }
    this.#part("unit-profile")?.append(...[...forces].map(([force, options]) => element("optgroup", { label: label(force) }, options)));
  }

  #draw(unit) {
    const row = new UnitRow(unit, this.offer);
    row.node.querySelector('[data-does="copy"]').addEventListener("click", () => this.addUnit({ ...row.unit(), id: undefined }));
    row.node.querySelector('[data-does="remove"]').addEventListener("click", () => {
      this.#rows = this.#rows.filter((other) => other !== row);
      row.node.remove();
      (this.#part("unit-profile") ?? this.#part("add-own-unit")).focus();
      this.#edited();
    });
    this.#rows.push(row);
    this.#part("unit-rows").append(row.node);
    return row;
  }

  #showTally({ points, extras = 0 }, ...remarks) {
    const left = this.offer.budget - points - extras;
    const credits = left < 0 ? `${figure(-left)} credits short` : `${figure(left)} credits left`;
    this.#part("tally").replaceChildren(
      element("strong", {}, `${figure(points)} points`),
      this.offer.budget === null ? "" : element("span", { class: left < 0 ? "short" : "" }, credits),
      ...remarks.map((remark) => element("span", { class: "explanation" }, remark)),
    );
  }

  #showProblem({ field, detail }, priced) {
    const [, place, key] = field?.match(/^units\[(\d+)\]\.?(\w*)/) ?? [];
    const words = detail.replace(`${field}: `, key ? `${label(key === "count" ? "models" : key)}: ` : "");
    priced[place]?.showFault(words);
    this.#part("tally").replaceChildren(place ? `Correct unit ${this.#rows.indexOf(priced[place]) + 1} to see the total.` : words);
  }

  async #appraise() {
    const mine = ++this.#asked;
    const isCharged = this.offer.has_extras && this.offer.budget !== null;
    if (this.#field("made_of").value === "points") {
      const remarks = isCharged ? ["That is before the price of being mounted or having scouts."] : [];
      return this.#showTally({ points: Number(this.#field("points").value) }, ...remarks);
    }
    const priced = this.#rows.filter((row) => row.isFilledIn);
    const unfinished = priced.length < this.#rows.length ? ["A unit of your own counts once it has a name and points."] : [];
    if (!priced.length) return this.#showTally({ points: 0 }, unfinished[0] ?? "Add a unit to begin.");
    const answer = await post(this.offer.route, { units: priced.map((row) => row.unit()) }).catch((problem) => problem);
    if (mine !== this.#asked) return;
    this.#rows.forEach((row) => row.showFault(""));
    if (answer instanceof Error) return this.#showProblem(answer, priced);
    priced.forEach((row, place) => row.showPrice(answer.units[place]));
    priced.forEach((row, place) => row.showHowItFights(answer.fights_as[place]));
    const march = answer.mobility === "mounted" ? "Mounted" : "On foot";
    const price = isCharged && answer.extras ? `, for ${figure(answer.extras)} credits` : "";
    this.#showTally(answer, `${march}${answer.scouts ? ", with scouts" : ""}${price}. ${answer.reason}`, ...unfinished);
  }
}

for (const root of document.querySelectorAll(".list-builder")) new ListBuilder(root);
