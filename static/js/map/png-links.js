// A link to the map's PNG shows that the map is being drawn, and says why if it is refused.

import { element } from "./elements.js";

/** @param {Response} response */
async function save(response) {
  if (!response.ok) throw new Error((await response.json()).detail);
  const name = response.headers.get("Content-Disposition")?.match(/filename="(.+?)"/)?.[1];
  const href = URL.createObjectURL(await response.blob());
  element("a", { href, download: name ?? "map.png" }).click();
  // A phone asks before it saves, and reads the file only then.
  setTimeout(() => URL.revokeObjectURL(href), 300_000);
}

/**
 * @param {HTMLAnchorElement} link
 * @param {HTMLElement} status
 */
async function download(link, status) {
  if (status.querySelector("progress")) return;
  const bar = element("progress", { "aria-label": "Drawing the map" });
  status.replaceChildren(element("p", { class: "muted small" }, bar, " Drawing the map…"));
  try {
    await save(await fetch(link.href));
    status.replaceChildren();
  } catch (problem) {
    const isRefusal = problem instanceof Error && problem.name === "Error";
    const words = isRefusal ? problem.message : "The map could not be fetched. Try again.";
    status.replaceChildren(element("p", { class: "notice error" }, words));
  }
}

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a[data-map-png]");
  const status = document.getElementById("map-png-status");
  if (!(link instanceof HTMLAnchorElement && status)) return;
  event.preventDefault();
  download(link, status);
});
