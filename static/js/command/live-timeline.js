// A replay's timeline that grows as the battle goes on.

import { Timeline } from "../replay/timeline.js";

/** @import { Position } from "./types.js" */

// A timeline needs an entry to stand on, and a battle may stop for orders before its first.
const OPENING = { type: "opening", text: "The table is set." };

/** @param {Position} position */
const opened = (position) => ({ ...position, log: [OPENING, ...position.log] });

export class LiveTimeline extends Timeline {
  /** @param {Position} position */
  constructor(position) {
    super(opened(position));
  }

  /**
   * Takes a later position, and stays at the same entry. The log of a finished battle, or of the
   * other side, may have secrets that this one lacked, so the entry is found by its words.
   * @param {Position} position
   */
  extend(position) {
    const { report, log, units, models, chapters } = new Timeline(opened(position));
    let at = -1;
    for (const { text } of this.log.slice(0, (this.at ?? 0) + 1)) {
      const found = log.findIndex(
        (/** @type {{text: string}} */ entry, /** @type {number} */ place) =>
          place > at && entry.text === text,
      );
      at = Math.max(at, found);
    }
    this.seek(-1);
    Object.assign(this, { report, log, units, models, chapters });
    this.seek(at);
  }
}
