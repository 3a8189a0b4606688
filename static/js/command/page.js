// The page of a commanded battle: it follows the battle, plays what is new, and sends the orders.

import { get, post } from "../api.js";
import { element } from "../map/elements.js";
import { wearSeatColours } from "../replay/colours.js";
import { drawKey } from "../replay/key.js";
import { Log } from "../replay/log.js";
import { Player } from "../replay/player.js";
import { timeElement } from "../times.js";
import { Draft } from "./draft.js";
import { LiveTimeline } from "./live-timeline.js";
import { drawOrders } from "./order-list.js";
import { OrderStage } from "./order-stage.js";
import { helpFor, orderInWords, PHASES, reservesInWords } from "./words.js";

/** @import { Point, Position, Progress } from "./types.js" */

const WORKING_MS = 120;
const WAITING_MS = 1200;
const SPEED = 1.5;
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const root = part("command");
const route = `battles/${root.dataset.battle}/`;

// It is filled with the first position, which is asked for until it comes.
let progress = /** @type {Progress} */ ({});
/** @type {Draft | null} */
let draft = null;
/** @type {number | null | undefined} The step at which the table was last fetched. */
let shownStep;
/** The last step that this page has answered. A poll that crosses the answer still shows it. */
let sentStep = 0;
let isSending = false;
let wake = () => {};

/** @returns {Promise<Position | null>} Null if the battle has ended since its status was read. */
const fetchPosition = () =>
  get(`${route}position/`).catch((problem) =>
    problem.status === 404 ? null : Promise.reject(problem),
  );

/** @returns {Promise<Position | null>} The position, if the battle has moved on. */
async function fetchNews() {
  const latest = /** @type {Progress} */ (await get(route));
  if (latest.status === "failed") location.reload();
  const { step } = latest.command;
  const isNew = step !== null && step !== shownStep;
  const position = latest.report ?? (isNew ? await fetchPosition() : null);
  [progress, shownStep] = [latest, position ? step : shownStep];
  return position;
}

const currentPause = () => ((progress.command.step ?? 0) > sentStep ? WAITING_MS : WORKING_MS);

/** Waits for the next position. A fault may pass, such as a server that is starting again. */
async function nextPosition(onStatus = () => {}) {
  for (let pause = WORKING_MS; ; ) {
    try {
      const position = await fetchNews();
      part("trouble").hidden = true;
      if (position) return position;
      onStatus();
      pause = currentPause();
    } catch (problem) {
      const { status, message } = /** @type {Error & {status: number}} */ (problem);
      if ([401, 403, 404].includes(status)) location.reload();
      Object.assign(part("trouble"), { hidden: false, textContent: message });
      pause = WAITING_MS;
    }
    await new Promise((resume) => {
      wake = () => resume(null);
      setTimeout(wake, pause);
    });
  }
}

wearSeatColours(root.dataset);
const font = document.fonts.load("700 20px Inter").catch(() => {});
const [first] = await Promise.all([nextPosition(), font]);
const timeline = new LiveTimeline(first);
const stage = new OrderStage(/** @type {HTMLCanvasElement} */ (part("table")), timeline);
const player = new Player(timeline, {
  onEntry: showEntry,
  onFrame: (/** @type {number} */ share) => stage.draw(share),
});
const log = new Log(part("log"), timeline, () => {});
player.speed = SPEED;

/** @param {string} side @returns {string} Its player, or its army where it has none. */
const leaderOf = (side) => part(`${side}-name`).dataset.player || first.sides[side].name;
const isCatchingUp = () => timeline.at !== timeline.last;

function showEntry() {
  if (isCatchingUp()) stage.followAction();
  log.show();
  const dice = part("log").querySelector("[aria-current] .throws")?.cloneNode(true);
  part("caption").replaceChildren(element("span", {}, timeline.entry.text), dice ?? "");
  showState();
}

/** @param {number} from */
function playFrom(from) {
  player.playing = false;
  player.jump(from);
  if (isCatchingUp()) player.toggle();
  showState();
}

function currentState() {
  if (isCatchingUp()) return "watching";
  if (progress.report) return "over";
  const { step } = progress.command;
  if (isSending || step !== shownStep || !step || step <= sentStep) return "working";
  return progress.prompt ? "ordering" : "waiting";
}

function showState() {
  const [state, { prompt, command, report }] = [currentState(), progress];
  const names = timeline.report.sides;
  const turn = prompt?.turn ? `Turn ${prompt.turn} of ${first.last_turn}: ` : "";
  const side = prompt && command.yours.length > 1 ? `${names[prompt.side].name}. ` : "";
  /** @type {Record<string, string | null>} */
  const titles = {
    watching: timeline.chapter?.title ?? "",
    over: timeline.entry.text,
    ordering: prompt && `${side}${turn}${PHASES[prompt.phase]}`,
    waiting: command.invitation
      ? "Waiting for your friend to open the link"
      : command.waiting_for && `Waiting for ${leaderOf(command.waiting_for)}`,
    working: "The dice are rolling",
  };
  const wasOrdering = root.dataset.state === "ordering";
  root.dataset.state = state;
  if (part("title").textContent !== titles[state]) part("title").textContent = titles[state];
  part("due").replaceChildren(command.due && !report ? timeElement(command.due) : "");
  part("again").hidden = timeline.chapters.length < 2;
  part("invitation").hidden = !command.invitation;
  part("invitation-link").setAttribute("value", `${location.origin}${command.invitation ?? ""}`);
  if (prompt && draft?.prompt.step !== prompt.step) {
    draft = new Draft(route, prompt, showOrders);
    part("refusal").hidden = true;
  }
  stage.draft = state === "ordering" ? draft : null;
  if (state !== "ordering" || !prompt) return;
  const reserves = reservesInWords(prompt, timeline.report.roster);
  part("help").textContent = `${prompt.turn ? "" : first.objective} ${helpFor(prompt)} ${reserves}`;
  part("whole-turn").hidden = !["move", "shoot"].includes(prompt.phase);
  showOrders();
  if (!wasOrdering && document.activeElement === document.body) {
    part("title").focus({ preventScroll: true });
  }
}

function showOrders() {
  if (!draft) return;
  drawOrders(part("units"), draft);
  const unit = draft.selected;
  const place = unit && draft.placeOf(unit);
  part("selected").textContent = unit
    ? `${unit.name}: ${orderInWords(unit, draft.orderOf(unit))}`
    : "";
  if (place) stage.camera.follow(place);
  stage.draw();
}

/** @param {object} [more] What the answer says besides this step's orders. */
async function send(more) {
  if (!draft || currentState() !== "ordering") return;
  const sent = draft;
  isSending = true;
  showState();
  try {
    await post(`${route}orders/`, { step: sent.prompt.step, orders: sent.orders, ...more });
    sentStep = sent.prompt.step;
    sent.discard();
  } catch (problem) {
    const { message, field } = /** @type {Error & {field?: string}} */ (problem);
    Object.assign(part("refusal"), { hidden: false, textContent: message });
    sent.selected = sent.prompt.units.find(({ id }) => field === `orders.${id}`) ?? sent.selected;
  }
  isSending = false;
  showState();
  wake();
}

/** @type {Record<string, () => void>} */
const BUTTONS = {
  send: () => send(),
  "whole-turn": () => send({ charge: {}, ...(draft?.prompt.phase === "move" && { shoot: {} }) }),
  "hand-over": () =>
    confirm("Let the computer finish the battle? You cannot take it back.") &&
    send({ hand_over: true }),
  withdraw: () =>
    confirm("Withdraw as your next turn begins? You lose the battle, and cannot take it back.") &&
    send({ withdraw: true }),
  skip: () => playFrom(timeline.last),
  again: () => playFrom(timeline.chapters.at(-2)?.start ?? 0),
  "zoom-in": () => stage.camera.zoomBy(1.6),
  "zoom-out": () => stage.camera.zoomBy(1 / 1.6),
};
/** @type {Record<string, () => void>} */
const KEYS = {
  n: () => stage.draft?.selectNext(1),
  p: () => stage.draft?.selectNext(-1),
  h: () => stage.draft?.selected?.at && stage.draft.give({ hold: true }),
  s: () => (isCatchingUp() ? BUTTONS.skip() : send()),
  "+": BUTTONS["zoom-in"],
  "-": BUTTONS["zoom-out"],
};

for (const [id, press] of Object.entries(BUTTONS)) part(id).addEventListener("click", press);
document.addEventListener("keydown", (event) => {
  const { key, target, shiftKey } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || target instanceof HTMLInputElement) return;
  if (key in ARROWS && stage.draft?.selected?.going) {
    const [[across, down], far] = [ARROWS[key], shiftKey ? 3 : 1];
    stage.draft.nudge([across * far, down * far]);
  } else if (key in KEYS && !event.repeat) KEYS[key]();
  else return;
  event.preventDefault();
});

part("mission").textContent = first.mission.name;
part("objective").textContent = first.objective;
for (const side of ["attacker", "defender"]) {
  const isYours = progress.command.yours.includes(side);
  const army = first.sides[side].name;
  part(`${side}-name`).textContent = leaderOf(side) + (isYours ? " (you)" : "");
  const isWorthNaming = leaderOf(side) !== army && army.toLowerCase() !== side;
  part(`${side}-army`).textContent = isWorthNaming ? `with ${army}` : "";
}
drawKey(part("key"), timeline.report);
playFrom(timeline.last);
root.inert = false;

while (!progress.report) {
  const position = await nextPosition(showState);
  const wasPlaying = isCatchingUp();
  timeline.extend(position);
  if (!wasPlaying) playFrom(timeline.at ?? 0);
}
