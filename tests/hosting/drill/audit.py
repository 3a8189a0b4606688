"""Compares a game's log of acknowledged writes with what the server says at the end."""

from collections import Counter
from dataclasses import dataclass


@dataclass
class Audit:
    turns: int
    battles: int
    failures: list


def audit(game):
    state = game.look()
    events = game.gm.read_all(f"{game.route}events/")
    messages = game.gm.read_all(f"{game.route}messages/")
    engagements = game.gm.read_all(f"{game.route}engagements/")

    def logged(type_, key=lambda event: event["turn"]):
        return [key(event) for event in events if event["type"] == type_]

    def by_engagement(type_):
        return logged(type_, lambda event: event["data"]["engagement"])

    def by_army(type_):
        return logged(type_, lambda event: (event["turn"], event["data"]["army"]))

    def written(action, key=lambda write: write.subject):
        return [key(write) for write in game.writes(action)]

    moves = written("moves", lambda write: (write.body["turn"], write.subject))
    if game.kind == "sealed":
        moves = [move for move in moves if move[0] < game.turn]  # the last has yet to run
    by_players = [each for each in engagements if _settled_by(each) == "players"]
    scores, victories = _earned(engagements, logged("turn.ended", lambda event: event["data"]))
    expected_and_found = {
        "messages": (
            written("messages", lambda write: write.body["text"]),
            [message["text"] for message in messages],
        ),
        "moves": (moves, by_army("army.moved")),
        "reports": (written("report"), by_engagement("engagement.reported")),
        "confirmations": (written("confirm"), [each["id"] for each in by_players]),
        "turns ended by the GM": (
            written("end-turn", lambda write: write.body["turn"]),
            logged("gm.ended_turn"),
        ),
        "resumptions": (
            written("resume", lambda _: "resume"),
            logged("gm.resumed", lambda _: "resume"),
        ),
        "turns begun": (range(1, game.turn + 1), logged("turn.begun")),
        "turns ended": (range(1, game.turn), logged("turn.ended")),
        "battles closed": (
            [each["id"] for each in engagements],
            by_engagement("engagement.closed"),
        ),
        "scores": (scores, {seat["id"]: seat["score"] for seat in state["players"]}),
        "victories": (victories, {seat["id"]: seat["victories"] for seat in state["players"]}),
    }
    failures = [*game.write_log.errors, *mismatches(expected_and_found, game.kind)]
    by_workers = sum(_settled_by(each) == "worker" for each in engagements)
    return Audit(game.turn - 1, by_workers, failures)


def mismatches(expected_and_found, kind):
    for what, (expected, found) in expected_and_found.items():
        for fault, wrong in (
            ("missing", Counter(expected) - Counter(found)),
            ("too many", Counter(found) - Counter(expected)),
        ):
            if wrong:
                yield f"{what} {fault}, in the {kind} campaign: {dict(wrong)}"


def _settled_by(engagement):
    return engagement["aftermath"] and engagement["aftermath"]["settled_by"]


def _earned(engagements, ends_of_turns):
    """What each seat has, if each battle and each turn has paid once."""
    scores, victories = Counter(), Counter()
    paid_turns = set()
    for engagement in (each for each in reversed(engagements) if each["result"]):
        pays, result = engagement["turn"] not in paid_turns, engagement["result"]  # C16
        paid_turns.add(engagement["turn"])
        for role, seat in engagement["players"].items():
            won = result["winner"] == engagement[role]
            victories[seat] += won
            scores[seat] += pays * (2 if won else result["outcome"] == "draw")  # C17
    for end in ends_of_turns:
        scores.update(end["scored"])
    return scores, victories
