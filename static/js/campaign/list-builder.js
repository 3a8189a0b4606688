// The list builder. The server prices the list, and says how it marches.

import { post } from "../api.js";
import { element } from "../map/elements.js";
import { label, UnitRow } from "./unit-row.js";

const TYPING_MS = 250;
const USUAL_SQUAD = 5;

const part = (id) => document.getElementById(id);
const offer = JSON.parse(part("builder-document").textContent);
const { form } = part("unit-profile");
const figure = (number) => number.toLocaleString("en");

let rows = [];
let asked = 0;
let pause;

function savedUnits() {
  try {
    return [...JSON.parse(form.elements.units.value).units];
  } catch {
    return [];
  }
}

function fillCatalogue() {
  const forces = new Map([["generic", []]]);
  const byName = Object.entries(offer.profiles).sort(([, one], [, other]) => one.name.localeCompare(other.name));
  for (const [value, { name, points, force = "generic" }] of byName.filter(([, profile]) => profile.points > 0)) {
    forces.set(force, [...(forces.get(force) ?? []), element("option", { value }, `${name} · ${points} pts`)]);
  }
  part("unit-profile").append(...[...forces].map(([force, options]) => element("optgroup", { label: label(force) }, options)));
}

function draw(unit) {
  const row = new UnitRow(unit, offer);
  row.node.querySelector('[data-does="copy"]').addEventListener("click", () => addUnit({ ...row.unit(), id: undefined }));
  row.node.querySelector('[data-does="remove"]').addEventListener("click", () => {
    rows = rows.filter((other) => other !== row);
    row.node.remove();
    part("unit-profile").focus();
    edited();
  });
  rows.push(row);
  part("unit-rows").append(row.node);
  return row;
}

export function addUnit(unit) {
  const row = draw(unit);
  row.input(unit.profile ? "count" : "name").focus();
  edited();
}

const edited = () => part("unit-rows").dispatchEvent(new Event("input", { bubbles: true }));

function showTally(points, ...remarks) {
  const left = offer.budget - points;
  const credits = left < 0 ? `${figure(-left)} credits short` : `${figure(left)} credits left`;
  part("tally").replaceChildren(
    element("strong", {}, `${figure(points)} points`),
    offer.budget === null ? "" : element("span", { class: left < 0 ? "short" : "" }, credits),
    ...remarks.map((remark) => element("span", { class: "explanation" }, remark)),
  );
}

function showProblem({ field, detail }, priced) {
  const [, place, key] = field?.match(/^units\[(\d+)\]\.?(\w*)/) ?? [];
  const words = detail.replace(`${field}: `, key ? `${label(key === "count" ? "models" : key)}: ` : "");
  priced[place]?.showFault(words);
  part("tally").replaceChildren(place ? `Correct unit ${rows.indexOf(priced[place]) + 1} to see the total.` : words);
}

async function appraise() {
  const mine = ++asked;
  if (form.elements.made_of.value === "points") return showTally(Number(form.elements.points.value));
  const priced = rows.filter((row) => row.isFilledIn);
  const unfinished = priced.length < rows.length ? ["A unit of your own counts once it has a name and points."] : [];
  if (!priced.length) return showTally(0, unfinished[0] ?? "Add a unit to begin.");
  const answer = await post(offer.route, { units: priced.map((row) => row.unit()) }).catch((problem) => problem);
  if (mine !== asked) return;
  rows.forEach((row) => row.showFault(""));
  if (answer instanceof Error) return showProblem(answer, priced);
  priced.forEach((row, place) => row.showPrice(answer.units[place]));
  const march = answer.mobility === "mounted" ? "Mounted" : "On foot";
  showTally(answer.points, `${march}${answer.scouts ? ", with scouts" : ""}. ${answer.reason}`, ...unfinished);
}

part("unit-rows").addEventListener("input", () => {
  form.elements.units.value = JSON.stringify({ units: rows.map((row) => row.unit()) });
});
form.addEventListener("input", () => {
  asked += 1;
  clearTimeout(pause);
  pause = setTimeout(appraise, TYPING_MS);
});
part("add-catalogue-unit").addEventListener("click", () => {
  const profile = part("unit-profile").value;
  addUnit({ profile, count: offer.profiles[profile].leaders?.length ? USUAL_SQUAD : 1 });
});
part("add-own-unit").addEventListener("click", () => addUnit({ count: 1 }));

fillCatalogue();
savedUnits().forEach(draw);
appraise();
