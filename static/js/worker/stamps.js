// When a kept answer was last known to be current.

import { KEPT_AT } from "./stores.js";

/** @param {Response | undefined} kept */
export const ageOf = (kept) =>
  kept ? Date.now() - Date.parse(kept.headers.get(KEPT_AT) ?? "") : Infinity;

/** @param {Response} response */
export function stamped(response) {
  const headers = new Headers(response.headers);
  headers.set(KEPT_AT, new Date().toISOString());
  headers.delete("Vary");
  return new Response(response.body, { headers });
}
