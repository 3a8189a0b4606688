// The browser downloads an export by itself. Until the file is ready, this shows the progress.

import { newKey } from "../api.js";
import { follow, show } from "./progress.js";

const ENDINGS = {
  done: "The file is ready. Look for it in your browser's downloads.",
  failed: "The export failed. Try again in a moment.",
  unknown: "The server has not said how far it is. If no download begins, try again.",
};
// A small campaign is ready before the second half of a double tap.
const REST_MS = 500;

const link = /** @type {HTMLAnchorElement} */ (document.getElementById("export-campaign"));

link.addEventListener("click", async (event) => {
  if (link.ariaDisabled) return event.preventDefault();
  const key = newKey();
  link.search = `progress=${key}`;
  link.ariaDisabled = "true";
  show("Gathering the campaign…", 0);
  show(ENDINGS[await follow(key)]);
  setTimeout(() => link.removeAttribute("aria-disabled"), REST_MS);
});
