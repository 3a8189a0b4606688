// The service worker: it shows pushes, and lets a few pages work with no signal.

import { SINCE } from "../state/changes.js";
import { KeptPages } from "./kept-pages.js";
import { sendKept, sendOrKeep } from "./kept-reports.js";
import { pollAndKeep } from "./kept-states.js";
import { KEPT_AT } from "./stores.js";

const REPORT = /^\/engagements\/\w+\/report\/$/;
const STATE = /^\/api\/v1\/campaigns\/\w+\/state\/$/;
const PICTURE = /^\/api\/v1\/campaigns\/\w+\/map\/picture\/$/;
const NOT_PAGES = /^\/(api|admin|calendar|accounts\/discord)\//;

/** @type {any} The types of a worker's scope cannot be loaded beside those of a page. */
const worker = self;

/** @param {string} version */
export function start(version) {
  const pages = new KeptPages(version);
  /** @type {Set<string>} The tabs that show a kept page. */
  const withoutSignal = new Set();
  let refreshing = Promise.resolve();
  const refresh = () => {
    refreshing = refreshing.then(() => pages.refresh()).catch(() => {});
    return refreshing;
  };

  /** @param {any} event */
  function answer(event) {
    /** @type {Request} */
    const request = event.request;
    const { origin, pathname, search } = new URL(request.url);
    if (origin !== location.origin) return null;
    if (request.method === "POST" && request.mode === "navigate" && REPORT.test(pathname)) {
      return sendOrKeep(request, () =>
        worker.registration.sync?.register("reports").catch(() => {}),
      );
    }
    if (request.method !== "GET") return null;
    if (pathname.startsWith("/static/"))
      return pages.file(request, withoutSignal.has(event.clientId));
    const wait = (/** @type {Promise<unknown>} */ work) => event.waitUntil(work.catch(() => {}));
    if (STATE.test(pathname) && !search && request.headers.has(SINCE))
      return pollAndKeep(request, wait);
    if (PICTURE.test(pathname)) return pages.picture(request);
    if (request.mode !== "navigate" || NOT_PAGES.test(pathname)) return null;
    return pages.open(request, wait).then((page) => {
      if (page.headers.has(KEPT_AT)) withoutSignal.add(event.resultingClientId);
      return page;
    });
  }

  /** @type {Record<string, (event: any) => Promise<unknown>>} */
  const work = {
    install: () => worker.skipWaiting(),
    activate: async () => {
      await pages.dropOtherReleases();
      await worker.clients.claim();
      refresh(); // Not awaited, since no page is answered until this event has ended.
    },
    // Each page of a signed-in user says that it is here, with its CSRF token.
    message: ({ data }) => sendKept(data.token).then(refresh),
    // A failure has the browser try again later.
    sync: () => sendKept().then((isDone) => isDone || Promise.reject(new Error("Reports wait."))),
    push: ({ data }) => show(data.json()).then(refresh),
    notificationclick: ({ notification }) => {
      notification.close();
      return worker.clients.openWindow(notification.data);
    },
  };
  for (const [type, handle] of Object.entries(work)) {
    worker.addEventListener(type, (/** @type {any} */ event) => event.waitUntil(handle(event)));
  }
  worker.addEventListener("fetch", (/** @type {any} */ event) => {
    const response = answer(event);
    if (response) event.respondWith(response);
  });
}

/**
 * @param {{title: string, text: string, path: string, tag: string}} message
 * @returns {Promise<void>}
 */
function show({ title, text, path, tag }) {
  const options = { body: text, tag, data: path, icon: "/static/icons/192.png" };
  return worker.registration.showNotification(title, options);
}
