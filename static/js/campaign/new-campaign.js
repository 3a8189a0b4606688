// The new campaign page: presets fill the settings in, and the map is previewed as it is chosen.

import { drawPreview } from "../map/preview.js";
import "./folds.js";

const TYPING_MS = 350;
const MAP_FIELDS = ["preset", "players", "size", "file", "document"];

const part = (id) => document.getElementById(id);
const form = part("new-campaign");
const fields = form.elements;
const startingPoints = JSON.parse(part("starting-points").textContent);

let asked = 0;
let pause;

function fill(values) {
  // The time zone is the GM's own, whichever preset they pick.
  for (const [name, value] of Object.entries(values).filter(([key]) => key !== "timezone")) {
    for (const input of form.querySelectorAll(`[name="${name}"]`)) {
      if (input.type === "time") input.value = value.slice(0, "00:00".length);
      else if (["radio", "checkbox"].includes(input.type)) input.checked = value === true || [value].flat().includes(input.value);
      else input.value = value ?? "";
    }
  }
}

function useOwnTimeZone() {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  if ([...fields.timezone.options].some((option) => option.value === timeZone)) fields.timezone.value = timeZone;
}

async function askForMap() {
  try {
    const response = await fetch(form.dataset.preview, { method: "POST", body: new FormData(form) });
    return await response.json();
  } catch {
    return { problem: "The preview could not be loaded. Check your connection and try again." };
  }
}

async function preview() {
  const mine = ++asked;
  part("preview").setAttribute("aria-busy", "true");
  const { map, problem } = await askForMap();
  if (mine !== asked) return;
  Object.assign(part("preview-problem"), { textContent: problem ?? "", hidden: !problem });
  if (!map) return;
  // A browser forgets a chosen file if the form is refused, but keeps text.
  if (fields.file.value) [fields.document.value, fields.file.value] = [JSON.stringify(map), ""];
  const isOwn = Boolean(fields.document.value.trim());
  part("another").hidden = isOwn;
  const size = `${map.rows[0].length} by ${map.rows.length} hexes`;
  part("preview-caption").textContent = isOwn ? `Your own map: ${size}.` : `${size}. The crowns are the players’ homes.`;
  await drawPreview(part("preview"), map);
  part("preview").removeAttribute("aria-busy");
}

form.addEventListener("input", ({ target: { name, value } }) => {
  fill(startingPoints[name]?.[value] ?? {});
  if (!MAP_FIELDS.includes(name)) return;
  clearTimeout(pause);
  pause = setTimeout(preview, TYPING_MS);
});
part("another").addEventListener("click", () => {
  [fields.seed.value] = crypto.getRandomValues(new Uint32Array(1));
  preview();
});

if ("fresh" in form.dataset) useOwnTimeZone();
preview();
