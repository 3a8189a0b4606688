// The button that subscribes this browser to Web Push, or the reason why it cannot.

import { post } from "../api.js";
import { loadAfresh } from "../forms/store.js";
import { pressedOnce } from "../forms/taps.js";
import { registerWorker } from "../offline/registering.js";

const BLOCKED = "This browser blocks Hexfront’s notifications. Allow them in its site settings.";
const TOO_OLD =
  "This browser could not set up push. Firefox needs version 147 or later, and Safari 16.4.";
const SYSTEMS = /iPhone|iPad|Android|Windows|Mac|Linux/g;

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const button = part("push-subscribe");

function obstacle() {
  if (!isSecureContext) return "Push needs HTTPS, and this site is on plain HTTP.";
  // Only Safari on an iPhone or iPad has `standalone`.
  if ("standalone" in navigator && !navigator.standalone && !("PushManager" in window)) {
    return "On an iPhone or iPad, install Hexfront first: press Share, then Add to Home Screen, and open it from there.";
  }
  if (!("serviceWorker" in navigator && "PushManager" in window)) {
    return "This browser has no push notifications.";
  }
  return Notification.permission === "denied" ? BLOCKED : "";
}

/** @param {string} reason */
function explain(reason) {
  part("push-reason").textContent = reason;
  part("push-trouble").hidden = !reason;
}

async function subscribe() {
  if ((await Notification.requestPermission()) !== "granted") return explain(BLOCKED);
  try {
    const { pushManager } = await navigator.serviceWorker.ready;
    // An old subscription may be another account's, or for a key that the server no longer has.
    await (await pushManager.getSubscription())?.unsubscribe();
    const applicationServerKey = part("push").dataset.key;
    const made = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
    const systems = navigator.userAgent.match(SYSTEMS) ?? ["A browser"];
    const name = systems.find((each) => each === "Android") ?? systems[0];
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    await post("notices/push/", { ...made.toJSON(), name, time_zone: zone });
    loadAfresh();
  } catch (problem) {
    const { message } = /** @type {Error} */ (problem);
    explain(
      problem instanceof DOMException ? "This browser could not reach its push service." : message,
    );
  }
}

explain(obstacle());
button.hidden = Boolean(obstacle() || part("this-device"));
button.addEventListener("click", () => pressedOnce(button, subscribe()));
// Without a worker, subscribing would wait for ever.
if (!obstacle()) {
  registerWorker().catch(() => {
    explain(TOO_OLD);
    button.hidden = true;
  });
}
