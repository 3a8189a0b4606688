// The pack editor. It sends each press and each typed blank, and shows the page that comes back.
// The server decides what a sentence says and what a menu offers.

import { Idiomorph } from "../../vendor/idiomorph/idiomorph.js";
import { closeMenu, showMenu } from "./menu.js";

const editor = /** @type {HTMLElement} */ (document.getElementById("pack-editor"));
const NOT_SENT = "That did not reach the server. What you typed is still here: try again.";
const NOT_TAKEN = "The server did not take that. What you typed is still here: try again.";

/**
 * What has been typed and not yet stored, by the name of its blank.
 * @type {Map<string, string>}
 */
const typed = new Map();
/** Each request waits for the one before, since it needs the draft's version. */
let queue = Promise.resolve();
let waiting = 0;

/** @param {string} id */
const controlOf = (id) =>
  /** @type {HTMLElement | null} */ (editor.querySelector(`[data-control="${CSS.escape(id)}"]`));
const commands = () => /** @type {HTMLFormElement} */ (document.getElementById("pack-commands"));

/**
 * @param {string} command
 * @param {[string, FormDataEntryValue][]} fields
 */
function post(command, fields = []) {
  const body = new FormData(commands());
  for (const [name, value] of [...typed, ...fields]) body.set(name, value);
  body.set("command", command);
  return fetch(location.href, { method: "POST", body, keepalive: command === "type" });
}

/**
 * @param {string} command
 * @param {[string, FormDataEntryValue][]} [fields]
 * @param {HTMLElement | null} [button]
 */
function send(command, fields = [], button = null) {
  waiting += 1;
  editor.setAttribute("aria-busy", "true");
  queue = queue
    .then(async () => {
      if (command === "type" && !typed.size) return;
      const sent = [...typed];
      const response = await post(command, fields);
      if (response.redirected) return location.reload(); // to sign in again
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      if (!page.getElementById(editor.id)) throw new Error(`The page answered ${response.status}`);
      for (const [name, text] of sent) if (typed.get(name) === text) typed.delete(name);
      show(page, command, button);
    })
    .catch(sayItWasNotSent)
    .finally(() => {
      waiting -= 1;
      if (!waiting) editor.removeAttribute("aria-busy");
    });
}

/** @param {unknown} failure `fetch` fails with a TypeError. */
function sayItWasNotSent(failure) {
  const textContent = failure instanceof TypeError ? NOT_SENT : NOT_TAKEN;
  const refusal = document.getElementById("pack-refusal");
  closeMenu();
  if (refusal) Object.assign(refusal, { hidden: false, textContent });
}

/**
 * @param {Document} page
 * @param {string} command
 * @param {HTMLElement | null} button
 */
function show(page, command, button) {
  const fresh = /** @type {HTMLElement} */ (page.getElementById(editor.id));
  const wasOpen = document.getElementById("pack-entry")?.closest("article")?.id;
  const card = button?.closest("article");
  const top = card?.getBoundingClientRect().top;
  Idiomorph.morph(editor, [...fresh.childNodes], {
    morphStyle: "innerHTML",
    callbacks: { beforeAttributeUpdated: (name, node) => !isTheUsers(name, node) },
  });
  history.replaceState(null, "", fresh.dataset.address || location.href);
  document.querySelector(".messages")?.replaceChildren();
  // The card that was tapped stays under the finger, though another above it has closed.
  if (card?.isConnected && top !== undefined && command.startsWith("show"))
    scrollBy(0, card.getBoundingClientRect().top - top);
  const menu = page.getElementById("pack-menu");
  if (menu?.hasAttribute("open")) return showMenu(menu, button);
  closeMenu();
  if (command !== "type") moveFocus(fresh.dataset.focus ?? "", command, wasOpen);
}

/**
 * An answer leaves alone the folds, and whatever has been typed since it was asked for.
 * @param {string} attribute
 * @param {Element} node
 */
function isTheUsers(attribute, node) {
  if (attribute === "open") return node.id !== "pack-again" || node.hasAttribute("open");
  if (!["value", "checked", "selected"].includes(attribute)) return false;
  return typed.has(node.getAttribute("name") ?? "") || Boolean(node.closest("aside .field"));
}

/**
 * @param {string} control
 * @param {string} command
 * @param {string | undefined} wasOpen
 */
function moveFocus(control, command, wasOpen) {
  const open = document.getElementById("pack-entry")?.closest("article");
  const closed = wasOpen && document.getElementById(wasOpen)?.querySelector("h3 button");
  const refused = !document.getElementById("pack-refusal")?.hidden;
  if (refused || command === "undo" || command.startsWith("drop")) return;
  const next = /** @type {HTMLElement | null | undefined} */ (
    controlOf(control) ?? (open ? open.querySelector(".sentences [data-control]") : closed || null)
  );
  if (open && open.id !== wasOpen) open.scrollIntoView({ block: "nearest" });
  next?.focus();
  if (next instanceof HTMLInputElement && next.type === "text") next.select();
}

/**
 * @param {EventTarget | null} target
 * @returns {target is HTMLInputElement | HTMLTextAreaElement}
 */
const isBlank = (target) => target instanceof Element && target.matches(".blank");

editor.addEventListener("input", ({ target }) => {
  if (isBlank(target)) typed.set(target.name, target.value);
});
editor.addEventListener("change", ({ target }) => isBlank(target) && send("type"));
editor.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || !isBlank(event.target)) return;
  event.preventDefault();
  send("type");
});

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
  if (form.matches("[data-commands]") && button) {
    event.preventDefault();
    const fields = [...new FormData(form)].filter(([name]) => ["name", "on"].includes(name));
    // A second press would be meant for a sentence that the first is about to change.
    if (!button.matches(".pressed")) send(button.value, fields, button);
    button.classList.add("pressed");
    queue.then(() => button.classList.remove("pressed"));
  } else if (waiting && editor.contains(form)) {
    event.preventDefault();
    queue.then(() => form.isConnected && form.requestSubmit());
  }
});

editor.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || !waiting) return;
  event.preventDefault();
  queue.then(() => link.click());
});

// A blank that was still being typed in is stored as the GM leaves.
document.addEventListener("visibilitychange", () => document.hidden && send("type"));
window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

document.getElementById("pack-entry")?.closest("article")?.scrollIntoView({ block: "nearest" });
