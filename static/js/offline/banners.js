// Where the installed site says what it has to, on any page.

import { element } from "../map/elements.js";

/** @param {string} id */
export function banner(id) {
  const all = document.getElementById("offline-banners");
  return (
    document.getElementById(id) ??
    /** @type {HTMLElement} */ (all?.appendChild(element("div", { id })))
  );
}
