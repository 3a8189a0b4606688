// Playing, pausing and stepping through a timeline.

const STILL = matchMedia("(prefers-reduced-motion: reduce)");
// The share of an entry's time in which things move. The rest is for reading it.
const MOVING = 0.65;

function milliseconds(entry) {
  if (entry.type === "deploy") return 250;
  if (entry.lines || entry.shapes || entry.remove) return 1100;
  return entry.place || entry.type === "turn" ? 750 : 500;
}

export class Player {
  playing = false;
  speed = 1;
  #elapsed = 0;
  #frame = 0;

  /** `onEntry` follows a change of entry, or of `playing`; `onFrame` takes the entry's progress. */
  constructor(timeline, { onEntry, onFrame }) {
    Object.assign(this, { timeline, onEntry, onFrame });
  }

  toggle() {
    this.playing = !this.playing;
    if (!this.playing) this.jump(this.timeline.at);
    else this.#begin(this.timeline.at === this.timeline.last ? 0 : this.timeline.at + 1, 0);
  }

  step(by) {
    this.playing = false;
    this.#begin(this.timeline.at + by, by > 0 && this.timeline.at < this.timeline.last ? 0 : 1);
  }

  jump(index) {
    this.#begin(index, 1);
  }

  /** Back goes to the start of this turn, if it is under way. */
  skipTurn(by) {
    const { chapter, chapters, at, last } = this.timeline;
    const wanted = chapter.number + (by < 0 && at > chapter.start ? 0 : by);
    this.jump(wanted < 0 ? 0 : (chapters[wanted]?.start ?? last));
  }

  #begin(index, elapsed) {
    this.timeline.seek(Math.min(Math.max(index, 0), this.timeline.last));
    if (this.timeline.at === this.timeline.last) this.playing = false;
    this.#elapsed = elapsed * MOVING;
    this.onEntry();
    this.#run(performance.now());
  }

  #run(before) {
    const share = STILL.matches ? 1 : Math.min(this.#elapsed / MOVING, 1);
    this.onFrame(share * share * (3 - 2 * share));
    cancelAnimationFrame(this.#frame);
    if (!this.playing && share === 1) return;
    this.#frame = requestAnimationFrame(() => {
      const now = performance.now();
      this.#elapsed += ((now - before) * this.speed) / milliseconds(this.timeline.entry);
      if (this.playing && this.#elapsed >= 1) this.#begin(this.timeline.at + 1, 0);
      else this.#run(now);
    });
  }
}
