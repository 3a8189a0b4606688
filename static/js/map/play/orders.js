// C5: the viewer's sealed orders, in words, as a list to rank, and as lines for the map.

import { element } from "../elements.js";
import { button, muted } from "./parts.js";

const ON_ATTACK = {
  ask: "It then stands and fights, since in sealed turns you cannot be asked.",
  stand: "It then stands and fights.",
  evade: "It then tries to slip away.",
};

export function enemyName(picture, army) {
  return `${army.name ?? "an army"} of ${picture.player(army.player).name}`;
}

export function orderText(picture, { to, pursue, steered }) {
  if (!pursue) return `go to ${picture.title(to)}${steered ? " by the path given" : ""}`;
  const quarry = picture.army(pursue);
  return `pursue ${quarry ? enemyName(picture, quarry) : "an army that is now out of sight"}`;
}

export function stanceNote({ stance }) {
  return `If it is attacked first, its order lapses. ${ON_ATTACK[stance] ?? ""}`;
}

export function withdraw(screen, armyId) {
  return screen.act(() => screen.server.withdrawOrder(armyId, screen.picture.campaign));
}

export function orderList(screen) {
  const ordered = screen.picture.myArmies
    .filter((army) => army.order)
    .sort((first, second) => first.order.rank - second.order.rank);
  if (!ordered.length) {
    return muted("None yet. Pick an army, then a hex. Orders stay secret until the turn ends.");
  }
  const rows = ordered.map((army) => orderRow(screen, army, ordered.length));
  return [
    element("ol", { class: "card orders" }, rows),
    ordered.length > 1 && muted("When the turn ends, players take turns to run one order each."),
  ];
}

function orderRow(screen, { id, name, order }, count) {
  const control = (sign, key, label, act) =>
    button(sign, act, { class: "quiet", "data-key": `${key}-${id}`, "aria-label": label });
  const rank = (place) => () =>
    screen.act(() => screen.server.rankOrder(id, place, screen.picture.campaign));
  const first = order.rank === 1;
  return element(
    "li",
    {},
    element("span", {}, `${order.rank}. ${name}: `, muted(orderText(screen.picture, order))),
    count > 1 &&
      control(
        first ? "↓" : "↑",
        "rank",
        `Run ${name} ${first ? "later" : "earlier"}`,
        rank(order.rank + (first ? 1 : -1)),
      ),
    control("×", "withdraw", `Withdraw the order of ${name}`, () => withdraw(screen, id)),
  );
}

/** Every order that the viewer may know. Only their own are labelled. */
export function orderLines(picture) {
  return picture.armies
    .filter((army) => army.order && army.hex)
    .map((army) => {
      const { path, pursue, rank } = army.order;
      const hexes = [army.hex, ...path];
      const mine = picture.isMine(army);
      return {
        path: hexes,
        quarry: picture.army(pursue)?.hex,
        label: mine && (pursue ? `${rank} · pursue` : String(rank)),
        endsOnArmy: mine && picture.armiesAt(hexes.at(-1)).length > 0,
      };
    });
}
