// What every page does for the installed site. It starts the service worker, and keeps what that
// holds to one user. On plain HTTP a browser allows none of it.

import { csrfToken } from "../api.js";
import { user } from "../forms/store.js";
import { PAGES, REPORTS } from "../worker/stores.js";
import { showAge } from "./no-signal.js";
import { registerWorker } from "./registering.js";
import { hasUnsent, showReports } from "./unsent-reports.js";

const OWNER = "kept-for";
const CHANGES_MS = 30_000;
const { dataset } = document.documentElement;

async function clear() {
  await Promise.all([PAGES, REPORTS].map((name) => caches.delete(name)));
  const registration = await navigator.serviceWorker.getRegistration();
  for (const shown of (await registration?.getNotifications?.()) ?? []) shown.close();
  await (await registration?.pushManager?.getSubscription())?.unsubscribe();
  localStorage.removeItem(OWNER);
}

async function wakeWorker() {
  (await navigator.serviceWorker.ready).active?.postMessage({ token: csrfToken() });
}

/** Has the kept pages follow the campaign, at most once in `CHANGES_MS`. */
function wakeOnChanges() {
  let nextWaking = Date.now() + CHANGES_MS;
  let timer = 0;
  document.addEventListener("hexfront:changed", () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      nextWaking = Date.now() + CHANGES_MS;
      wakeWorker();
    }, nextWaking - Date.now());
  });
}

/** Begins to clear it all as the form is sent, since with no signal no next page will. */
function clearOnSignOut() {
  document.addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (form.getAttribute("action") !== dataset.signOut) return;
    const question = "A report of yours has not been sent. Sign out, and lose it?";
    if (hasUnsent() && !confirm(question)) event.preventDefault();
    else clear().catch(() => {});
  });
}

async function start() {
  const owner = localStorage.getItem(OWNER);
  // Somebody whose session ran out signs in again, and still has their unsent report and pushes.
  if (owner && owner !== user) await (user ? clear() : caches.delete(PAGES)).catch(() => {});
  if (dataset.keptAt) showAge(dataset.keptAt, wakeWorker);
  registerWorker().catch(() => {});
  if (!user) return;
  localStorage.setItem(OWNER, user);
  clearOnSignOut();
  showReports();
  wakeWorker();
  addEventListener("online", wakeWorker);
  setInterval(() => hasUnsent() && wakeWorker(), CHANGES_MS);
  document.addEventListener("visibilitychange", wakeWorker);
  wakeOnChanges();
}

// The page of a server's fault is drawn without asking who is signed in, and so proves nothing.
// A browser may also refuse all storage, and then goes without.
if ("serviceWorker" in navigator && "user" in dataset) start().catch(() => {});
