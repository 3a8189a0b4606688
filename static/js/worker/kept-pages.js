// Keeps the pages that a player needs at the club, and answers with them when the network fails.

import { ageOf, stamped } from "./stamps.js";
import { FILES, KEPT_AT, PAGES, REPORTS, UNREAD } from "./stores.js";

const NO_SIGNAL = "/no-signal/";
const WORTH_KEEPING = /^\/(campaigns\/\w{20}\/|engagements\/\w{20}\/(briefing\/|report\/)?)?$/;
// A weak signal may neither answer nor fail.
const PATIENCE_MS = 6000;
const FRESH_MS = 10 * 60_000;
const KEPT_FOR_MS = 30 * 24 * 3_600_000;
const MENTIONS =
  /(?<=(?:(?:src|href)="(?=\/static\/)|(?:from |import[ (])"(?=\.)|url\("?))[\w./-]+\.\w+(?=[")])/g;

/** @param {string} page */
const stateOf = (page) => `/api/v1${page}state/`;

export class KeptPages {
  #files;

  /** @param {string} version */
  constructor(version) {
    this.#files = FILES + version;
  }

  /** Another release's files may not suit this one's pages, so all are fetched again. */
  async dropOtherReleases() {
    const old = (await caches.keys()).filter(
      (name) => name.startsWith(FILES) && name !== this.#files,
    );
    await Promise.all([...old, ...(old.length ? [PAGES] : [])].map((name) => caches.delete(name)));
  }

  /** Fetches those of the user's wanted pages that are missing or stale, and drops the very old. */
  async refresh() {
    const answer = await fetch("/api/v1/offline-pages/");
    if (!answer.ok) return;
    const pages = await caches.open(PAGES);
    for (const path of [...(await answer.json()).pages, NO_SIGNAL]) {
      if (ageOf(await pages.match(path)) < FRESH_MS) continue;
      await this.#keep(pages, path, await fetch(path, { headers: UNREAD }));
    }
    for (const key of await pages.keys()) {
      if (ageOf(await pages.match(key)) > KEPT_FOR_MS) await pages.delete(key);
    }
  }

  /**
   * Answers a navigation from the network if it can. `wait` is given the work that may outlast it.
   * @param {Request} request
   * @param {(work: Promise<unknown>) => void} wait
   */
  async open(request, wait) {
    const { pathname, search } = new URL(request.url);
    const pages = await caches.open(PAGES);
    const path = !search && WORTH_KEEPING.test(pathname) ? pathname : "";
    const kept = path ? await pages.match(path) : undefined;
    try {
      // A reload waits as long as it takes, or a page that is only slow could never be had.
      // Chromium asks in the same way for the page that follows a report which was kept.
      const mayBeLate =
        kept &&
        (!["no-cache", "reload"].includes(request.cache) ||
          (await caches.match(`${path}report/`, { cacheName: REPORTS })));
      const late = new Promise((_, fail) => mayBeLate && setTimeout(fail, PATIENCE_MS));
      const fresh = /** @type {Response} */ (await Promise.race([fetch(request), late]));
      if (kept && fresh.status > 501) return this.#marked(kept, path);
      if (path) wait(this.#keep(pages, path, fresh.clone()));
      return fresh;
    } catch {
      const instead = kept ?? (await pages.match(NO_SIGNAL));
      return instead ? this.#marked(instead, path) : Response.error();
    }
  }

  /**
   * @param {Request} request A static file's.
   * @param {boolean} isForKeptPage
   */
  async file(request, isForKeptPage) {
    const kept = () => caches.match(request.url, { cacheName: this.#files, ignoreVary: true });
    const atOnce = isForKeptPage && (await kept());
    return atOnce || fetch(request).catch(async () => (await kept()) ?? Response.error());
  }

  /**
   * The GM's picture under a map, whose address changes when it does.
   * @param {Request} request
   */
  async picture(request) {
    const pages = await caches.open(PAGES);
    try {
      const fresh = await fetch(request);
      if (fresh.ok) pages.put(request.url, stamped(fresh.clone()));
      return fresh;
    } catch {
      return (await pages.match(request.url)) ?? Response.error();
    }
  }

  /**
   * @param {Cache} pages Opened before the page was asked for, so a sign-out since then drops it.
   * @param {string} path
   * @param {Response} page
   */
  async #keep(pages, path, page) {
    if (page.status >= 500) return;
    await pages.delete(stateOf(path));
    if (!page.ok || page.redirected) return pages.delete(path);
    await this.#keepFilesOf(await page.clone().text(), page.url, new Set());
    await pages.put(path, stamped(page));
  }

  /**
   * Keeps each static file that a page, script or style mentions, and those that they do.
   * @param {string} text
   * @param {string} base
   * @param {Set<string>} seen
   */
  async #keepFilesOf(text, base, seen) {
    const files = await caches.open(this.#files);
    const keepOne = async (/** @type {string} */ url) => {
      if (seen.has(url) || !seen.add(url) || (await files.match(url, { ignoreVary: true }))) return;
      const file = await fetch(url, { cache: "no-cache" });
      if (!file.ok) return;
      if (/\.(js|css)$/.test(url)) await this.#keepFilesOf(await file.clone().text(), url, seen);
      await files.put(url, file);
    };
    const urls = [...text.matchAll(MENTIONS)].map(([path]) => new URL(path, base).href);
    await Promise.all(urls.map(keepOne));
  }

  /**
   * Writes a kept page's age into it, for static/js/offline/no-signal.js to show.
   * @param {Response} page
   * @param {string} path
   */
  async #marked(page, path) {
    const state = await caches.match(stateOf(path), { cacheName: PAGES });
    const at = (state ?? page).headers.get(KEPT_AT);
    const text = (await page.text()).replace("<html ", `<html data-kept-at="${at}" `);
    const headers = new Headers(page.headers);
    headers.delete("Content-Length");
    return new Response(text, { headers });
  }
}
