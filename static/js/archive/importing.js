// Sends the import's form without leaving the page, to show the upload's progress and the server's.

import { newKey } from "../api.js";
import { UNREAD } from "../worker/stores.js";
import { follow, show } from "./progress.js";

const NO_ANSWER =
  "The server did not answer. Look for the campaign on your home page before you send it again.";

const form = /** @type {HTMLFormElement} */ (document.getElementById("import-campaign"));
const field = /** @type {HTMLInputElement} */ (form.querySelector("[type=file]"));
const button = /** @type {HTMLButtonElement} */ (form.querySelector("button"));
const refusal = /** @type {HTMLElement} */ (document.getElementById("import-refusal"));

/** @param {string} words With none, the last refusal goes. */
function refuse(words) {
  refusal.textContent = words;
  refusal.hidden = !words;
}

function isTooLarge() {
  const isOver = (field.files?.[0]?.size ?? 0) > Number(field.dataset.mostBytes);
  refuse(isOver ? `${field.dataset.tooLarge}` : "");
  return isOver;
}

/** @returns {Promise<XMLHttpRequest>} once it has ended, however that was */
function send() {
  const [request, key, ended] = [new XMLHttpRequest(), newKey(), new AbortController()];
  request.open("POST", `?progress=${key}`);
  // The page that it leads to is opened afterwards, and must still have its message.
  for (const [name, value] of Object.entries(UNREAD)) request.setRequestHeader(name, value);
  request.responseType = "document";
  request.upload.addEventListener("progress", ({ loaded, total }) =>
    show("Sending the file…", total ? loaded / total : 0),
  );
  show("Sending the file…", 0);
  request.send(new FormData(form));
  follow(key, ended.signal);
  return new Promise((resolve) =>
    request.addEventListener("loadend", () => {
      ended.abort();
      resolve(request);
    }),
  );
}

/** @param {XMLHttpRequest} answered */
function whyNot({ status, responseXML }) {
  const given = responseXML?.querySelector("#import-refusal, .empty h1 + p")?.textContent;
  if (given) return given;
  return status === 413 ? "Nothing was imported. This site takes no file so large." : NO_ANSWER;
}

field.addEventListener("change", isTooLarge);

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (button.ariaBusy || isTooLarge()) return;
  button.ariaBusy = "true";
  const answered = await send();
  if (answered.status === 200) return location.assign(answered.responseURL);
  button.ariaBusy = null;
  show("");
  refuse(whyNot(answered));
});

// Back may bring the page out of memory as it was left.
window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
