// Tells a player of each report that waits for a signal, and hands back one that came too late.

import { forget, recall } from "../forms/store.js";
import { element } from "../map/elements.js";
import { CHANNEL, REFUSED, REPORTS } from "../worker/stores.js";
import { banner } from "./banners.js";

const WAITS = "It is kept on this device, and is sent when there is a signal.";
const SENT = "Your report has been sent. Your opponent is asked to confirm it.";

async function keptReports() {
  const reports = await caches.open(REPORTS);
  const read = async (/** @type {Request} */ { url }) => {
    const kept = await reports.match(url);
    return kept ? [{ url, isRefused: kept.headers.has(REFUSED), form: await kept.formData() }] : [];
  };
  return (await Promise.all((await reports.keys()).map(read))).flat();
}

let shown = 0;
export const hasUnsent = () => shown > 0;

export function showReports() {
  new BroadcastChannel(CHANNEL).addEventListener("message", ({ data }) => draw(data === "sent"));
  draw(false);
}

/** @param {boolean} oneWasSent */
async function draw(oneWasSent) {
  const cards = (await keptReports()).map(({ url, isRefused, form }) => {
    // The form's draft has done its work, and must not come back over a later report.
    forget(recall(`sent ${form.get("sending")}`) ?? "");
    const discard = async () => {
      await (await caches.open(REPORTS)).delete(url);
      draw(false);
    };
    const link = element("a", { href: new URL("..", url).pathname }, "Your report");
    return isRefused
      ? refusal(link, form, discard)
      : element("p", { class: "notice", role: "status" }, link, ` waits. ${WAITS}`);
  });
  shown = cards.length;
  const sent = oneWasSent ? [element("p", { class: "notice success", role: "status" }, SENT)] : [];
  banner("unsent-reports").replaceChildren(...cards, ...sent);
}

/**
 * @param {HTMLElement} link
 * @param {FormData} form
 * @param {() => void} onclick
 */
function refusal(link, form, onclick) {
  const answer = new DOMParser().parseFromString(String(form.get("answer")), "text/html");
  const reason = answer.querySelector(".errorlist, main .notice.error, main h1")?.textContent ?? "";
  const story = String(form.get("story") ?? "");
  return element(
    "div",
    { class: "notice error stack tight", role: "alert" },
    element("p", {}, link, ` was not taken. ${reason.trim()}`),
    story &&
      element("textarea", { readonly: true, rows: 3, "aria-label": "What you wrote" }, story),
    element("button", { type: "button", onclick }, story ? "Discard what I wrote" : "Dismiss"),
  );
}
