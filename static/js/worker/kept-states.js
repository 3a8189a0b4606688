// Keeps each campaign's State as its pages last saw it, by applying the changes that they are sent.

import { apply, NO_VERSION, SINCE } from "../state/changes.js";
import { ageOf, stamped } from "./stamps.js";
import { PAGES } from "./stores.js";

const RESTAMP_MS = 30_000;
/** On a kept State, so that an unchanged poll need not read it. */
const VERSION = "X-Version";

/** One update at a time, or an older State could replace a newer one. */
let updating = Promise.resolve();

/**
 * Passes on a poll, and keeps its State. A kept map's first poll then gets the last one seen.
 * @param {Request} request
 * @param {(work: Promise<unknown>) => void} wait Is given the work that outlasts the answer.
 */
export async function pollAndKeep(request, wait) {
  // Opened before the poll is sent, so that a sign-out since then drops what it brings.
  const pages = await caches.open(PAGES);
  const since = request.headers.get(SINCE);
  try {
    const fresh = await fetch(request);
    if (fresh.ok || fresh.status === 304) {
      const copy = fresh.clone();
      updating = updating.then(() => update(pages, request.url, since, copy)).catch(() => {});
      wait(updating);
    }
    return fresh;
  } catch {
    await updating;
    return (since === NO_VERSION && (await pages.match(request.url))) || Response.error();
  }
}

/**
 * Keeps the State as the answer that a first poll would get.
 * @param {Cache} pages
 * @param {string} url
 * @param {string | null} since
 * @param {Response} polled
 */
async function update(pages, url, since, polled) {
  const kept = await pages.match(url);
  const had = kept?.headers.get(VERSION) ?? NO_VERSION;
  // The changes suit the kept State unless another tab has polled since, or it has been dropped.
  const news = [had, NO_VERSION].includes(since ?? "")
    ? polled
    : await fetch(url, { headers: { [SINCE]: had }, cache: "no-store" });
  if (news.ok) {
    const old = kept && (await kept.json()).changes[0].value;
    const { version, state } = apply(old, await news.json());
    const whole = JSON.stringify({ version, changes: [{ path: [], value: state }] });
    await pages.put(url, stamped(new Response(whole, { headers: { [VERSION]: version } })));
  } else if (news.status === 304 && kept && ageOf(kept) > RESTAMP_MS) {
    await pages.put(url, stamped(kept));
  }
}
