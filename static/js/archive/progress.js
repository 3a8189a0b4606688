// Shows how far an export or an import has come, in templates/campaign/archive/progress.html.

const ASK_EVERY_MS = 400;
// A request that is refused at once never reports, and nor does one whose server has died.
const SILENCE_MS = 20_000;

/** @typedef {{stage: string, share: number, state: "working" | "done" | "failed"}} Progress */

const panel = /** @type {HTMLElement} */ (document.getElementById("archive-progress"));
const words = /** @type {HTMLElement} */ (panel.querySelector("[role=status]"));
const bar = /** @type {HTMLProgressElement} */ (panel.querySelector("progress"));

/**
 * @param {string} stage
 * @param {number} [share] From 0 to 1. With none, there is no bar.
 */
export function show(stage, share) {
  panel.hidden = !stage;
  if (words.textContent !== stage) words.textContent = stage;
  bar.hidden = share === undefined;
  bar.value = share ?? 0;
}

/**
 * Shows what the server reports under this key, until its work ends.
 * @param {string} key
 * @param {AbortSignal} [stop] With none, it gives up after a long silence.
 * @returns {Promise<"done" | "failed" | "unknown">}
 */
export async function follow(key, stop) {
  for (let heard = Date.now(); stop || Date.now() - heard < SILENCE_MS; ) {
    await new Promise((resume) => setTimeout(resume, ASK_EVERY_MS));
    const progress = await ask(key);
    if (stop?.aborted) break;
    if (!progress) continue;
    if (progress.state !== "working") return progress.state;
    heard = Date.now();
    show(`${progress.stage}…`, progress.share);
  }
  return "unknown";
}

/**
 * @param {string} key
 * @returns {Promise<Progress | null>}
 */
async function ask(key) {
  try {
    return (await (await fetch(`${panel.dataset.address}?key=${key}`)).json()).progress;
  } catch {
    return null;
  }
}
