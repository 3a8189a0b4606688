// What is known of a hex and of the armies in it, in words.

import { element } from "../elements.js";
import { namedHex } from "../grid.js";
import { actions, figure, link, listed, muted, seatMark, strength } from "./parts.js";

const WAITS = {
  disengage: "to stand or slip away",
  mission: "to choose the mission",
  battle: "to play and report",
  confirm: "to confirm the result",
};

/** The `kind` of a hex's terrain in the map's key. */
export function legendKind(board, hex) {
  return board.own(hex) ? `terrain:${board.kind(hex)}` : board.terrain(hex);
}

export function groundFacts({ board, picture, legend }, name) {
  const hex = namedHex(name);
  const ground = [legendKind(board, hex), board.hasRoad(hex) && "road", board.hasPort(hex) && "port"];
  const entry = (kind) => legend.find((each) => each.kind === kind);
  const { label, cost } = entry(ground[0]);
  const extras = ground
    .slice(1)
    .filter(Boolean)
    .map((kind) => `a ${kind}`);
  const holder = picture.player(picture.holdings[name]);
  const homeOf = picture.players
    .filter((player) => player.home === name)
    .map((player) => player.name);
  const unheld = !holder && ground.some((kind) => entry(kind)?.holding);
  const seen = picture.last_seen?.[name] ? ` when last seen, in turn ${picture.last_seen[name]}` : "";
  const isFogged = picture.last_seen && !board.isSettled(hex);
  return [
    muted(`${label}${extras.length ? `, with ${listed(extras)}` : ""}: ${cost}.`),
    holder && element("p", {}, seatMark(holder), ` Held by ${holder.name}${seen}.`),
    unheld && element("p", {}, isFogged ? "Nobody holds it, as far as you know." : "Nobody holds it yet."),
    picture.supply?.sources.includes(name) && muted("Supply is traced to here."),
    picture.supply?.cut_off.includes(name) && element("p", {}, "It is out of supply: its side's land does not join it to a source."),
    homeOf.length > 0 && muted(`Home of ${listed(homeOf)}.`),
  ];
}

export function armyFacts({ picture, pack }, army) {
  const owner = picture.player(army.player);
  const known = army.points !== undefined;
  const sighting = picture.sightings.find((each) => each.army === army.id);
  const moved =
    picture.campaign.status === "running" && (army.moved ? "has moved" : "has not moved");
  return [
    element("h3", {}, seatMark(owner), " ", known ? army.name : "An unspotted army"),
    muted(
      [owner.name, known && strength(army), !army.engagement && moved].filter(Boolean).join(" · "),
    ),
    army.units?.length > 0 &&
      muted(
        listed(
          army.units.map((unit) => unit.name),
          6,
        ),
        ".",
      ),
    pack?.armyMarks(army),
    !known &&
      sighting &&
      muted(
        `Last seen at ${sighting.hex} in turn ${sighting.turn}, with ${figure(sighting.points)} points.`,
      ),
    !known &&
      !sighting &&
      picture.me &&
      muted("An army or city of yours nearby may spot it when a turn begins."),
  ];
}

export function ghostFacts({ picture }, { player, points, turn }) {
  const owner = picture.player(player);
  return [
    element("h3", {}, seatMark(owner), ` Last seen here in turn ${turn}`),
    muted(`An army of ${owner.name}, then ${figure(points)} points. It may have moved since.`),
  ];
}

export function engagementFacts({ picture, links }, engagement) {
  const name = (id) => picture.player(id)?.name ?? "A former player";
  const [movers, targets] = engagement.sides.map((side) => listed(side.map(name)));
  const attacks = engagement.sides[0].length > 1 ? "attack" : "attacks";
  const where = engagement.allies.length ? ` at ${engagement.place}, in a battle of ${engagement.allies.length + 2} armies` : "";
  const waiting = listed(engagement.waiting_for.map(name));
  const fought = engagement.commanded_by ? "It is being fought in the browser." : "The computer is fighting it.";
  const awaited = engagement.awaits_choice ? "to say if it will be commanded" : WAITS[engagement.stage];
  const stage =
    { disputed: "The GM must rule on it.", resolving: fought }[engagement.stage] ??
    `Waiting for ${waiting} ${awaited ?? ""}.`;
  const mission = engagement.mission_name ? `: ${engagement.mission_name}` : "";
  const arranged = engagement.arranged ? "The GM set up this battle. " : "";
  const mine = engagement.waiting_for.includes(picture.you.player);
  return [
    element("p", {}, `${arranged}${movers} ${attacks} ${targets}${where}${mission}. ${stage}`),
    links.engagement &&
      actions(link(links.engagement(engagement.id), "Open the engagement", mine ? "primary" : "")),
  ];
}

/** One or two words on what an army can do now. */
export function armyStatus({ picture }, army) {
  if (army.arrives_at) return "on its way";
  if (army.status === "scattered") return "scattered";
  if (army.engagement) return "engaged";
  if (picture.campaign.status !== "running") return "";
  if (army.order) return "ordered";
  return army.moved ? "moved" : "can move";
}
