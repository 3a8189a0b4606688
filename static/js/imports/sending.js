// What the two imports share: their fields, sending a file or text, and showing the outcome.

import { post, Problem } from "../api.js";
import { element } from "../map/elements.js";

// The server's limit. A browser that is refused while it is still sending shows no reason.
const MOST_MEGABYTES = 10;

let fieldsMade = 0;

export const counted = (number, one, many = `${one}s`) => `${number.toLocaleString("en")} ${number === 1 ? one : many}`;

/** Controls have no name, so that they stay out of any form that they sit in. */
export function field(label, control, help) {
  control.id = `import-field-${++fieldsMade}`;
  if (help) control.setAttribute("aria-describedby", `${control.id}-help`);
  return element(
    "div",
    { class: "field" },
    element("label", { for: control.id }, label),
    control,
    help && element("p", { class: "help", id: `${control.id}-help` }, help),
  );
}

/** The answer, or a Problem. Text goes as a file too, which may be larger than a field. */
export async function send(route, files, fields = {}) {
  if (files.reduce((sum, file) => sum + file.size, 0) > MOST_MEGABYTES * 2 ** 20) {
    return new Problem({ code: "too_large", detail: `An upload may be at most ${MOST_MEGABYTES} MB in all.` });
  }
  const body = new FormData();
  for (const file of files) body.append("file", file);
  for (const [name, value] of Object.entries(fields)) body.append(name, value);
  return post(route, body).catch((problem) => problem);
}

export const pasted = (text) => new File([text], "pasted text");

/** Where an import says what it is doing, what it read, and what went wrong. */
export class Outcome {
  #problem = element("p", { class: "notice error", role: "alert", hidden: true });
  #status = element("p", { class: "import-status", role: "status", tabindex: "-1" });
  #warnings = element("ul", { class: "notice warning import-warnings", "aria-label": "Warnings", hidden: true });
  node = element("div", { class: "stack tight import-outcome" }, this.#problem, this.#status, this.#warnings);

  showBusy() {
    this.#problem.hidden = true;
    this.#status.replaceChildren(element("span", { class: "spinner" }), " Reading…");
  }

  showProblem({ message }) {
    this.show();
    Object.assign(this.#problem, { textContent: message, hidden: false });
  }

  show(summary = "", warnings = []) {
    this.#problem.hidden = true;
    this.#status.replaceChildren(summary);
    this.#warnings.replaceChildren(...warnings.map((warning) => element("li", {}, warning)));
    this.#warnings.hidden = !warnings.length;
  }

  focus() {
    this.#status.focus({ preventScroll: true });
    this.node.scrollIntoView({ block: "center" });
  }
}
