// Shows each <time> in the viewer's zone. data-style is empty for a day and time, "ago" or "date".

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

const CLOCK = { hour: "2-digit", minute: "2-digit" };
const relative = new Intl.RelativeTimeFormat("en", { numeric: "auto" });

function written(moment, parts) {
  // The pages are in English, so borrow only an English reader's own order of day and month.
  const locale = navigator.language.startsWith("en") ? navigator.language.split("@")[0] : "en-GB";
  return moment.toLocaleString(locale, parts);
}

function ago(moment) {
  const gap = moment - Date.now();
  if (Math.abs(gap) < MINUTE) return "just now";
  if (Math.abs(gap) < HOUR) return relative.format(Math.trunc(gap / MINUTE), "minute");
  if (Math.abs(gap) < DAY) return relative.format(Math.trunc(gap / HOUR), "hour");
  return relative.format(Math.round(gap / DAY), "day");
}

export function timeText(iso, style = "") {
  const moment = new Date(iso);
  if (style === "ago") return ago(moment);
  if (style === "date") return written(moment, { dateStyle: "medium" });
  const gap = moment - Date.now();
  // A bare weekday is taken to mean the next one.
  const soon = gap > -HOUR && gap < 6 * DAY;
  const date = soon ? {} : { day: "numeric", month: "short" };
  return written(moment, { weekday: "short", ...date, ...CLOCK });
}

function show(element) {
  const text = timeText(element.dateTime, element.dataset.style);
  if (element.textContent !== text) element.textContent = text;
  element.title = written(new Date(element.dateTime), { dateStyle: "full", timeStyle: "short" });
}

export function timeElement(iso, style = "") {
  const element = document.createElement("time");
  element.dateTime = iso;
  element.dataset.style = style;
  show(element);
  return element;
}

export function showTimes() {
  document.querySelectorAll("time[datetime]").forEach(show);
}
