// On the move card: how an attack would go, by battles that the server fights.

import { nextPoll } from "../../odds/pace.js";
import { percent } from "../../percentages.js";
import { element, refill } from "../elements.js";
import { counted, figure, muted, whileBusy } from "./parts.js";

const OUTCOMES = { attacker: "Win", draw: "Draw", defender: "Lose" };

const isUnderWay = (forecast) => ["queued", "running"].includes(forecast?.status);

export class Forecast {
  #screen;
  #armyId;
  #fold;
  #form;
  #figures;
  #attack = null;
  #likeness = "";
  #latest = null;
  #asked = 0;

  constructor(screen, armyId, fold) {
    [this.#screen, this.#armyId, this.#fold] = [screen, armyId, fold];
    this.#form = fold.querySelector("form");
    this.#figures = fold.querySelector('[data-part="figures"]');
    fold.addEventListener("toggle", () => {
      if (fold.open && this.#form.hidden && !this.#latest) this.#order();
    });
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      whileBusy(this.#form.querySelector("button"), () => this.#order());
    });
  }

  /** `enemy` is the army that the move would meet, if any. Figures last while both stay the same. */
  aimAt(enemy, { landing }) {
    const { picture } = this.#screen;
    const sides = enemy ? [picture.army(this.#armyId), enemy] : [];
    const likeness = JSON.stringify([landing, sides.map((a) => [a.id, a.hex, a.points, a.units])]);
    this.#fold.hidden = !enemy || picture.campaign.settings.system === "own";
    if (likeness === this.#likeness) return;
    this.#likeness = likeness;
    this.#drop();
    this.#fold.open = false;
    if (!enemy) return;
    this.#attack = { target: enemy.id, landing };
    this.#form.hidden = "points" in enemy;
    const lastSeen = picture.sightings.find(({ army }) => army === enemy.id);
    this.#form.elements.points.value = lastSeen?.points ?? "";
  }

  #drop() {
    this.#asked += 1;
    this.#callOff(this.#latest);
    this.#latest = null;
    refill(this.#figures);
  }

  /** One that nobody will read must not count against the player's limit. */
  #callOff(forecast) {
    if (isUnderWay(forecast)) this.#screen.server.callOffForecast(forecast.id).catch(() => {});
  }

  async #order() {
    this.#drop();
    const guess = this.#form.hidden ? {} : { points: this.#form.elements.points.valueAsNumber };
    const ordering = this.#screen.server.orderForecast(this.#armyId, { ...this.#attack, ...guess });
    this.#follow(ordering, this.#asked);
    await ordering.catch(() => {});
  }

  async #follow(ordering, asked) {
    try {
      let forecast = await ordering;
      const began = performance.now();
      // The link is drawn once, so that no tap on it is lost to a redrawing of the figures.
      const [figures, note] = [element("div", { class: "stack tight" }), element("span", {})];
      const details = element("a", { href: this.#screen.links.forecast(forecast.id) }, "Details");
      if (asked === this.#asked) this.#figures.replaceChildren(figures, muted(element("small", {}, note, details)));
      while (asked === this.#asked && this.#fold.isConnected) {
        this.#latest = forecast;
        refill(figures, this.#words(forecast));
        note.textContent = this.#note(forecast);
        if (!isUnderWay(forecast)) return;
        await nextPoll(began);
        if (asked !== this.#asked) return;
        forecast = await this.#screen.server.forecast(forecast.id);
      }
      this.#callOff(forecast);
    } catch (problem) {
      if (asked !== this.#asked) return;
      this.#latest = null;
      refill(this.#figures, element("p", { class: "errorlist", role: "alert" }, problem.message));
    }
  }

  #words(forecast) {
    const { status, runs, done, chances, losses } = forecast;
    const outcome = ([key, label]) =>
      element(
        "div",
        {},
        element("dt", {}, label),
        element("dd", {}, percent(chances[key].value)),
        element("dd", { class: "muted small" }, `${percent(chances[key].low)} to ${percent(chances[key].high)}`),
      );
    const lost = `You lose about ${percent(losses.attacker.value)} of your points, and they ${percent(losses.defender.value)}.`;
    return [
      done > 0 && element("dl", { class: "headlines outcomes" }, Object.entries(OUTCOMES).map(outcome)),
      done > 0 && element("p", { class: "small" }, lost),
      isUnderWay(forecast) && element("progress", { max: runs, value: String(done), "aria-label": "Battles fought" }),
      status === "failed" && element("p", { class: "errorlist" }, "The computer could not finish it."),
    ];
  }

  #note(forecast) {
    const { status, runs, done, missions } = forecast;
    const fought = status === "done" ? counted(runs, "battle") : `${figure(done)} of ${counted(runs, "battle")}`;
    const early = done > 0 && isUnderWay(forecast) ? "The ranges narrow as more are fought. " : "";
    return `${fought}, over the ${counted(missions.length, "mission")} that could come up, with you attacking. ${early}`;
  }
}
