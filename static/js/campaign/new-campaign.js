// The new campaign page: presets fill the settings in, and the map is previewed as it is chosen.

import { keep } from "../forms/drafts.js";
import { MapImport } from "../imports/map-import.js";
import { offerPackUpload } from "../imports/pack-upload.js";
import { useOwnTerrain } from "../map/pack-art.js";
import { drawPreview } from "../map/preview.js";
import { useTheme } from "../map/theme.js";
import "./folds.js";
import { usePresetGrades } from "./grades.js";
import { requestPreview } from "./map-preview-request.js";
import { showSettingsInUse } from "./settings-form.js";
import { useOwnTimeZone } from "./time-zone.js";

const TYPING_MS = 350;
const MAP_FIELDS = ["preset", "players", "size", "blank", "seed", "map_theme"];

const part = (id) => document.getElementById(id);
const form = part("new-campaign");
const fields = form.elements;
const startingPoints = JSON.parse(part("starting-points").textContent);
const sizeOf = (map) => `${map.rows[0].length} by ${map.rows.length} hexes`;
const ownMap = new MapImport(part("own-map"), { onMap: useOwnMap, preview: part("preview") });

// No preset replaces what the GM has set. The time zone is their own from the start.
const theirs = new Set(["timezone"]);

let asked = 0;
let pause;
let underWay;

function fill(values) {
  for (const [name, value] of Object.entries(values).filter(([key]) => !theirs.has(key))) {
    for (const input of form.querySelectorAll(`[name="${name}"]`)) {
      if (input.type === "time") input.value = value.slice(0, "00:00".length);
      else if (["radio", "checkbox"].includes(input.type)) input.checked = value === true || [value].flat().includes(input.value);
      else input.value = value ?? "";
    }
  }
}

/** The deadline is folded away with the other settings, so their heading says it. */
function sayWhenTurnsEnd() {
  const days = [...form.querySelectorAll('[name="days"]:checked')].map((day) => day.labels[0].textContent.trim());
  part("turns-end").textContent = {
    weekly: `Turns end on ${days.join(" and ")} at ${fields.at.value} (${fields.timezone.value.replaceAll("_", " ")} time). `,
    every: `Turns end every ${fields.every_hours.value} hours. `,
  }[fields.schedule.value] ?? "";
}

async function askForMap(watching) {
  try {
    const answer = await requestPreview(form, watching);
    useOwnTerrain(answer.terrain);
    return answer;
  } catch {
    return { problem: "The preview could not be loaded. Check your connection and try again." };
  }
}

function showProgress(share) {
  part("preview-progress").hidden = share === null;
  part("preview-progress").control.value = share ?? 0;
}

/** The GM's own map keeps its names, but a pack's terrain takes its colours from the theme. */
async function redrawOwnMap() {
  const map = fields.document.value;
  await askForMap();
  if (map === fields.document.value) await drawPreview(part("preview"), JSON.parse(map));
}

async function preview() {
  useTheme(fields.map_theme.value);
  if (fields.document.value) return redrawOwnMap();
  part("another").hidden = part("what-next").hidden = fields.blank.checked;
  const mine = ++asked;
  part("preview").setAttribute("aria-busy", "true");
  underWay?.abort();
  underWay = new AbortController();
  const { map, problem, is_packs: isPacks } = await askForMap({ signal: underWay.signal, onProgress: showProgress });
  if (mine !== asked) return;
  showProgress(null);
  Object.assign(part("preview-problem"), { textContent: problem ?? "", hidden: !problem });
  if (!map) return;
  part("another").hidden ||= Boolean(isPacks);
  part("preview-caption").textContent = `${isPacks && !fields.blank.checked ? "The pack’s own map: " : ""}${sizeOf(map)}. The crowns are the players’ homes.`;
  await drawPreview(part("preview"), map);
  part("preview").removeAttribute("aria-busy");
}

function useOwnMap(map) {
  fields.document.value = map ? JSON.stringify(map) : "";
  keep(fields.document);
  part("another").hidden = part("blank-choice").hidden = Boolean(map);
  if (!map) return preview();
  asked += 1;
  underWay?.abort();
  showProgress(null);
  part("preview").removeAttribute("aria-busy");
  part("preview-problem").hidden = true;
  part("preview-caption").textContent = `Your own map: ${sizeOf(map)}.`;
}

/** A pack's settings are filled in as a preset's are. With no pack, the preset's come back. */
function usePack(inputs) {
  const values = inputs ?? startingPoints.preset[fields.preset.value];
  startingPoints.preset.pack = inputs ?? startingPoints.preset.pack;
  fill(values);
  usePresetGrades(values.grades, Object.values(startingPoints.preset).map((each) => each.grades));
  fill(startingPoints.club_night_0[fields.club_night_0.value] ?? {});
  showSettingsInUse();
  sayWhenTurnsEnd();
  preview();
}

offerPackUpload(fields.pack, askForMap, usePack);
// A map that is unread or refused must not give way to a generated one unnoticed.
form.addEventListener("submit", (event) => {
  part("creating").hidden = !ownMap.isSettled;
  if (ownMap.isSettled) return;
  event.preventDefault();
  part("own-map").closest("details").open = true;
  ownMap.focus();
});
addEventListener("pageshow", () => (part("creating").hidden = true));
form.addEventListener("input", ({ target: { name, value } }) => {
  theirs.add(name);
  // The draft comes back with the map that was on show.
  keep(fields.seed);
  if (name !== "system") fill(startingPoints[name]?.[value] ?? {});
  if (name === "preset") usePresetGrades(startingPoints.preset[value].grades, Object.values(startingPoints.preset).map((each) => each.grades));
  // A game that the GM chose outlasts the preset, and so do the numbers that go with it.
  if (["preset", "system"].includes(name) && theirs.has("system") && !fields.pack.value) fill(startingPoints.system[fields.preset.value][fields.system.value]);
  // Turns end some days after the club night that the GM chose, whatever the preset's is.
  if (["preset", "system"].includes(name)) fill(startingPoints.club_night_0[fields.club_night_0.value] ?? {});
  showSettingsInUse();
  // A draft has come back with a map that was uploaded.
  if (name === "document" && value) ownMap.paste(value);
  sayWhenTurnsEnd();
  if (!MAP_FIELDS.includes(name)) return;
  clearTimeout(pause);
  pause = setTimeout(preview, TYPING_MS);
});
part("another").addEventListener("click", () => {
  [fields.seed.value] = crypto.getRandomValues(new Uint32Array(1));
  keep(fields.seed);
  preview();
});

if ("fresh" in form.dataset) useOwnTimeZone(fields.timezone);
sayWhenTurnsEnd();
useTheme(fields.map_theme.value);
// The form comes back from a refusal with the GM's own map still in it.
if (fields.document.value) ownMap.paste(fields.document.value);
else preview();
