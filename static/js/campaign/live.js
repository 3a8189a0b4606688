// Keeps each [data-live] part of the page as the server would now draw it, unless it is being filled in.

import { pollState } from "../state/polling.js";
import { showTimes } from "../times.js";

const POLL_MS = 1500;
const PATIENT_POLL_MS = 10_000;
const ATTENTION_MS = 5 * 60_000;
const MOVED_ON = "Things have moved on since you began. What you typed is kept; reload to see what changed.";

const drawn = new Map(parts(document).map((part) => [part.id, likeness(part)]));
const edited = new WeakSet();
let lastStir = Date.now();

document.addEventListener("input", ({ target }) => target.closest("form") && edited.add(target.closest("form")));
document.addEventListener("visibilitychange", () => (lastStir = Date.now()));

function parts(page) {
  return [...page.querySelectorAll("[data-live]")];
}

/** A part's markup, without what differs between two drawings of the same thing. */
function likeness(part) {
  const copy = part.cloneNode(true);
  copy.querySelectorAll('[name="csrfmiddlewaretoken"]').forEach((token) => token.remove());
  copy.querySelectorAll("time").forEach((time) => time.replaceWith(time.dateTime));
  return copy.innerHTML;
}

const isRefused = (part) => Boolean(part.querySelector("form :is(.errorlist, .notice.error)"));

function isBeingFilledIn(part) {
  const typing = part.contains(document.activeElement) && document.activeElement.matches("input, select, textarea");
  return typing || isRefused(part) || [...part.querySelectorAll("form")].some((form) => edited.has(form));
}

function redraw(part, fresh) {
  const focused = part.contains(document.activeElement) && document.activeElement.id;
  const unfolded = [...part.querySelectorAll("details[id][open]")].map((fold) => fold.id);
  part.replaceChildren(...fresh.childNodes);
  unfolded.forEach((id) => document.getElementById(id)?.setAttribute("open", ""));
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

function sayItHasMovedOn(part) {
  if (isRefused(part) || part.querySelector(".moved-on")) return;
  const notice = Object.assign(document.createElement("p"), { className: "notice warning moved-on", role: "status" });
  notice.append(MOVED_ON);
  part.append(notice);
}

export async function refresh() {
  const response = await fetch(location.href, { cache: "no-store" });
  const status = response.redirected && new URL(response.url).searchParams.has("next") ? 401 : response.status;
  if (status >= 400) throw Object.assign(new Error(`The page answered ${status}`), { status });
  for (const fresh of parts(new DOMParser().parseFromString(await response.text(), "text/html"))) {
    const [part, look] = [document.getElementById(fresh.id), likeness(fresh)];
    if (!part || look === drawn.get(fresh.id)) continue;
    if (isBeingFilledIn(part)) {
      sayItHasMovedOn(part);
    } else {
      drawn.set(fresh.id, look);
      redraw(part, fresh);
      // "Waiting for your opponent" must not outlive the wait.
      if (part.id === "now") document.querySelectorAll(".messages .success").forEach((told) => told.remove());
    }
  }
  showTimes();
}

export async function follow({ campaign, line, turn }) {
  const inFullView = Boolean(document.querySelector(".full-view-banner"));
  let known = null;
  for (;;) {
    const wait = Date.now() - lastStir < ATTENTION_MS ? POLL_MS : PATIENT_POLL_MS;
    await new Promise((resume) => setTimeout(resume, wait));
    if (document.hidden) continue;
    try {
      const news = await pollState(`campaigns/${campaign}/state/`, known);
      if (!news) continue;
      // C12: to load the full view in a new turn would tell the players that the GM had looked again.
      const now = news.state.campaign;
      const isSameTurn = now.turn === Number(turn) && now.line === Number(line);
      if (inFullView && !isSameTurn) return sayItHasMovedOn(document.querySelector(".page"));
      await refresh();
      document.dispatchEvent(new Event("hexfront:changed"));
      [known, lastStir] = [news, Date.now()];
    } catch (problem) {
      // Signed out, or no longer a member. Anything else may pass, so it is tried again.
      if ([401, 403, 404].includes(problem.status)) return;
    }
  }
}
