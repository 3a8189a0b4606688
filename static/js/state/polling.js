// Polls a campaign's State, asking only for what has changed.

import { getIfChanged } from "../api.js";
import { apply, NO_VERSION, SINCE } from "./changes.js";

/** @typedef {import("./changes.js").Known} Known */

/**
 * @param {string} route
 * @param {Known | null} known What the last poll gave, unaltered.
 * @returns {Promise<Known | null>} Null, if nothing has changed.
 */
export async function pollState(route, known) {
  const answer = await getIfChanged(route, { [SINCE]: known?.version ?? NO_VERSION });
  return answer && apply(known?.state, answer);
}
