// What waits for the viewer: one card for each decision, with one button and its deadline.

import { timeElement } from "../../times.js";
import { element } from "../elements.js";
import { actions, button, figure, link, listed, muted, seatMark } from "./parts.js";
import { setReady } from "./turn-bar.js";

const ENGAGEMENT_BUTTONS = {
  disengage: "Decide",
  mission: "Choose",
  report: "Open the battle",
  confirm: "Review",
  ruling: "Rule",
};

export function todoCards(screen) {
  const { todo, campaign } = screen.picture;
  if (campaign.status === "ended") return winnersCard(screen);
  return todo.length ? todo.map((item) => todoCard(screen, item)) : idleCard(screen.picture);
}

function todoCard(screen, item) {
  const urgent = !["ready", "order"].includes(item.action);
  return element(
    "article",
    { class: `card stack tight ${urgent ? "attention" : "routine"}` },
    element("h3", {}, item.title),
    muted(item.text),
    item.action === "start" && invitation(screen),
    actions(
      todoButton(screen, item),
      item.due && element("span", { class: "muted" }, "due ", timeElement(item.due)),
    ),
  );
}

function todoButton(screen, { action, engagement, offer }) {
  if (engagement)
    return link(
      screen.links.engagement(engagement),
      ENGAGEMENT_BUTTONS[action] ?? "Open",
      "primary",
    );
  const gmButton = (text, question) =>
    button(
      text,
      () =>
        confirm(question) &&
        screen.act(() => screen.server.advance(action, screen.picture.campaign)),
      { class: "primary" },
    );
  switch (action) {
    case "raise":
      return button("Raise an army", () => screen.raise(), {
        class: "primary",
        "data-key": "first-army",
      });
    case "ready":
      return button("I’m ready", () => setReady(screen, true));
    case "attend":
      return [answerButton(screen, true), answerButton(screen, false)];
    case "order":
      return button("Pick an army", () => {
        const free = (army) => army.hex && !army.moved && !army.engagement;
        screen.goTo(screen.picture.myArmies.find(free).hex);
      });
    case "draw":
      return link(screen.links.sheet, "Open the sheet", "primary");
    case "start":
      // The desk shows the first deadline and the empty seats before it starts anything.
      return link(screen.links.desk, "Review and start", "primary");
    case "challenge":
      return link(screen.links.challenges, "Answer", "primary");
    case "offer":
      return button("Choose", () => screen.answerOffer(offer), {
        class: "primary",
        "data-key": offer,
      });
    case "admit":
      return link(screen.links.seat, "Answer", "primary");
    case "end-turn":
      // The desk says first what ending the last turn does.
      if (screen.picture.campaign.turn === screen.picture.campaign.settings.turn_limit)
        return link(screen.links.desk, "Open the GM desk", "primary");
      return gmButton(
        "End the turn",
        "End the turn now? Each choice that is waiting takes its default.",
      );
    case "resume":
      return gmButton("Resume", "Resume the campaign? Its clocks start again.");
    default:
      return screen.picture.you.gm && link(screen.links.desk, "Open the GM desk", "primary");
  }
}

function answerButton(screen, coming) {
  const answer = () =>
    screen.act(async () => {
      await screen.server.attend(coming, screen.picture.campaign);
      screen.say(`You are down as ${coming ? "coming" : "away"}. You can change that under Games.`);
    });
  return button(coming ? "I’m coming" : "I can’t come", answer, coming ? { class: "primary" } : {});
}

function invitation({ links }) {
  return element(
    "div",
    { class: "copy" },
    element("input", {
      id: "invitation-link",
      "data-key": "invitation",
      readonly: true,
      value: links.invitation,
      "aria-label": "Invitation link",
    }),
    element(
      "button",
      { type: "button", "data-copy": "invitation-link", "data-key": "copy" },
      "Copy",
    ),
  );
}

function idleCard(picture) {
  const waiting = picture.waiting_for.map((id) => picture.player(id).name);
  const awaited = waiting.length
    ? `The turn waits for ${listed(waiting)}.`
    : "Everyone is ready for the next turn.";
  const text = {
    lobby: `${picture.mayRaise ? "Raise any more armies that you want. " : ""}Turn 1 begins when the GM starts the campaign.`,
    paused: "The campaign is paused. Nobody moves and no clock runs until the GM resumes it.",
    closing: "The last turn is over. The campaign ends once its battles are settled.",
    running: picture.club_night?.asks_ready === false ? "The turn ends by the clock." : awaited,
  }[picture.campaign.status];
  return element(
    "article",
    { class: "card stack tight" },
    element("h3", {}, picture.watching ? "You are watching" : "Nothing waits for you"),
    muted(text),
  );
}

function winnersCard({ picture, links }) {
  const winners = picture.standings.filter((side) => side.rank === 1);
  const marks = picture.winners.map((id) => [seatMark(picture.player(id)), " "]);
  const title = `${listed(winners.map((side) => side.name))} ${winners.length === 1 ? "wins" : "share the win"}`;
  return element(
    "article",
    { class: "card attention stack tight" },
    element("h3", { class: "winner" }, marks.slice(0, 6), winners.length ? title : "Nobody wins"),
    muted(
      "The campaign has ended",
      winners.length > 0 && `, with a winning score of ${figure(winners[0].score)}`,
      ".",
      picture.tie_break && ` ${picture.tie_break}`,
    ),
    links.standings &&
      actions(
        link(links.standings, "Final standings", "primary"),
        picture.campaign.turn > 0 && link(links.book, "The season’s book"),
      ),
  );
}
