// The log in words, a turn at a time, with every die.

import { element } from "../map/elements.js";

const PIPPED_SIDES = 6;

function die(face, { need, sides = PIPPED_SIDES }) {
  const failed = need !== null && face < need;
  const pipped = sides === PIPPED_SIDES;
  const label = `${face}${pipped ? "" : ` on a D${sides}`}${failed ? ", failed" : ""}`;
  return element("span", { class: failed ? "die failed" : "die", "data-pips": pipped && face, role: "img", "aria-label": label }, !pipped && String(face));
}

function throwOf(roll) {
  const purpose = [roll.for, roll.sides && roll.sides !== PIPPED_SIDES && `D${roll.sides}`, roll.need !== null && `${roll.need}+`];
  const caption = element("span", { class: "throw-for" }, purpose.filter(Boolean).join(" "));
  return element("span", { class: "throw" }, caption, roll.dice.map((face) => die(face, roll)));
}

export class Log {
  #chapter = null;

  constructor(list, timeline, onPick) {
    Object.assign(this, { list, timeline });
    list.addEventListener("click", ({ target }) => {
      const row = target.closest("li");
      if (row && getSelection().isCollapsed) onPick(Number(row.dataset.at));
    });
  }

  show() {
    const { chapter, at, log } = this.timeline;
    if (chapter !== this.#chapter) {
      this.#chapter = chapter;
      this.list.replaceChildren(...log.slice(chapter.start, chapter.end).map((entry, place) => this.#row(entry, chapter.start + place)));
    }
    this.list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const row = this.list.children[at - chapter.start];
    row.setAttribute("aria-current", "step");
    // scrollIntoView would move the whole page as well.
    this.list.scrollTop = row.offsetTop - Math.max(0, this.list.clientHeight - row.offsetHeight) * 0.35;
  }

  #row({ type, text, rule, unit, side, rolls = [] }, at) {
    const actor = this.timeline.units.get(unit)?.side ?? side;
    return element(
      "li",
      { "data-at": String(at), "data-type": type },
      element("span", { class: `side-mark ${actor ?? "nobody"}`, role: actor && "img", "aria-label": actor }),
      element("span", {}, text, rule && element("span", { class: "rule-id" }, rule)),
      rolls.length > 0 && element("span", { class: "throws" }, rolls.map(throwOf)),
    );
  }
}
