// What every page does for the installed site. It starts the service worker, and keeps what that
// holds to one user. On plain HTTP a browser allows none of it.

import { csrfToken } from "../api.js";
import { user } from "../forms/store.js";
import { PAGES, REPORTS } from "../worker/stores.js";
import { showAge } from "./no-signal.js";
import { hasUnsent, showReports } from "./unsent-reports.js";

const OWNER = "kept-for";
const CHANGES_MS = 30_000;
const { dataset } = document.documentElement;

async function clear() {
  localStorage.removeItem(OWNER);
  await Promise.all([PAGES, REPORTS].map((name) => caches.delete(name)));
  const registration = await navigator.serviceWorker.getRegistration();
  for (const shown of (await registration?.getNotifications?.()) ?? []) shown.close();
  await (await registration?.pushManager?.getSubscription())?.unsubscribe();
}

async function wakeWorker() {
  (await navigator.serviceWorker.ready).active?.postMessage({ token: csrfToken() });
}

/** Clears it all before the form is sent, since with no signal no next page will. */
function clearOnSignOut() {
  let isCleared = false;
  const onSubmit = async (/** @type {SubmitEvent} */ event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (isCleared || form.getAttribute("action") !== dataset.signOut) return;
    event.preventDefault();
    const question = "A report of yours has not been sent. Sign out, and lose it?";
    if ((await hasUnsent()) && !confirm(question)) return;
    await clear().catch(() => {});
    isCleared = true;
    form.requestSubmit();
  };
  document.addEventListener("submit", onSubmit);
}

async function start() {
  // Somebody whose session ran out is sent to sign in, and comes back to their unsent report.
  const isOnTheWayBack = location.pathname === dataset.signIn && location.search.includes("next=");
  const owner = localStorage.getItem(OWNER);
  if (owner && owner !== user && (user || !isOnTheWayBack)) await clear();
  if (dataset.keptAt) showAge(dataset.keptAt, wakeWorker);
  const registering = navigator.serviceWorker.register("/service-worker.js", { type: "module" });
  registering.catch(() => {});
  if (!user) return;
  localStorage.setItem(OWNER, user);
  clearOnSignOut();
  showReports();
  let woken = Date.now();
  wakeWorker();
  addEventListener("online", wakeWorker);
  setInterval(async () => (await hasUnsent()) && wakeWorker(), CHANGES_MS);
  document.addEventListener("visibilitychange", wakeWorker);
  document.addEventListener("hexfront:changed", () => {
    if (Date.now() - woken > CHANGES_MS) wakeWorker();
    woken = Date.now();
  });
}

// The page of a server's fault is drawn without asking who is signed in, and so proves nothing.
// A browser may also refuse all storage, and then goes without.
if ("serviceWorker" in navigator && "user" in dataset) start().catch(() => {});
