// Keeps a report that could not be sent, and sends it once there is a signal.

import { CHANNEL, REFUSED, REPORTS, UNREAD } from "./stores.js";

// A weak signal may neither answer nor fail. The report is then kept, and sent with no limit.
const PATIENCE_MS = 20_000;
const channel = new BroadcastChannel(CHANNEL);
/** One sending at a time, or two open pages would send each report twice. */
let sending = Promise.resolve(true);

/**
 * Sends the report's form, or else keeps it and leads to its battle's page.
 * @param {Request} request
 * @param {() => unknown} onKept
 */
export async function sendOrKeep(request, onKept) {
  const copy = request.clone();
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const answer = await fetch(request, { signal }).catch(() => undefined);
  const reports = await caches.open(REPORTS);
  if (answer && answer.status <= 501) {
    if (answer.type === "opaqueredirect") await reports.delete(copy.url);
    return answer;
  }
  await reports.put(copy.url, new Response(await copy.formData()));
  onKept();
  return Response.redirect(new URL("..", copy.url), 303);
}

/**
 * Sends what waits, and says whether nothing does any more.
 * @param {string} [token] A page's CSRF token, in case the user has signed in again since.
 */
export function sendKept(token) {
  sending = sending.then(() => sendEach(token)).catch(() => false);
  return sending;
}

/** @param {string} [token] */
async function sendEach(token) {
  const reports = await caches.open(REPORTS);
  let isDone = true;
  for (const { url } of await reports.keys()) {
    const kept = await reports.match(url);
    if (!kept || kept.headers.has(REFUSED)) continue;
    const body = await kept.formData();
    const send = () => fetch(url, { method: "POST", body, headers: UNREAD });
    // The server knows a form that has acted by its fields, so they are first sent as they were.
    let answer = await send();
    if (answer.status === 403 && token) {
      body.set("csrfmiddlewaretoken", token);
      answer = await send();
    }
    const mustSignIn = new URL(answer.url).searchParams.has("next");
    if (
      mustSignIn ||
      answer.status >= 500 ||
      answer.status === 429 ||
      (answer.status === 403 && !token)
    ) {
      isDone = false;
    } else if (answer.redirected) {
      await reports.delete(url);
      channel.postMessage("sent");
    } else {
      body.set("answer", await answer.text());
      await reports.put(url, new Response(body, { headers: { [REFUSED]: `${answer.status}` } }));
      channel.postMessage("refused");
    }
  }
  return isDone;
}
