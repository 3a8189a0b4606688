// The GM desk.

import { useOwnTimeZone } from "./time-zone.js";

// On a phone its tabs scroll sideways.
const current = document.querySelector(".drawers [aria-current]");
if (current) current.parentElement.scrollLeft = current.offsetLeft + (current.offsetWidth - innerWidth) / 2;

const weekly = document.querySelector('[name="schedule"][value="weekly"]');
if (weekly && !weekly.checked) {
  weekly.addEventListener("input", () => useOwnTimeZone(weekly.form.elements.timezone), { once: true });
}
