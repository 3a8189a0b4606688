// Says that a page is a kept one, and how old. It gives way to the real one when it can.

import { element } from "../map/elements.js";
import { timeElement } from "../times.js";
import { banner } from "./banners.js";

const PROBE_MS = 10_000;

/**
 * @param {string} keptAt
 * @param {() => unknown} onSignal
 */
export function showAge(keptAt, onSignal) {
  /** @param {(string | Node)[]} words */
  const say = (...words) =>
    banner("no-signal").replaceChildren(
      element("p", { class: "notice warning", role: "status" }, ...words),
    );
  const age = ["This page was kept ", timeElement(keptAt, "ago"), "."];
  // The page that stands in for one that was not kept says so itself.
  if (!document.getElementById("needs-a-signal")) say(element("strong", {}, "No signal. "), ...age);
  // What it said when it was kept has been read.
  for (const told of document.querySelectorAll(".messages .notice")) told.remove();

  let isTyping = false;
  document.addEventListener("input", () => {
    isTyping = true;
  });
  const probe = async () => {
    const answer = await fetch("/api/v1/notices/unread/").catch(() => null);
    if (!answer || answer.status >= 500) return;
    clearInterval(probing);
    onSignal();
    if (isTyping) say("The signal is back. ", ...age);
    else location.reload();
  };
  const probing = setInterval(probe, PROBE_MS);
  addEventListener("online", probe);
}
