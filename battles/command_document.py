"""Describes a battle's progress to one user: its status, and their part in commanding it."""

from datetime import datetime
from typing import Annotated, NotRequired

from django.urls import reverse
from pydantic import WithJsonSchema
from typing_extensions import TypedDict

from accounts.models import User
from battles import selectors
from battles.models import Battle, Command
from rulebook.battle.report_document import Report
from rulebook.command.position import Position, seen_by
from rulebook.command.prompt_document import Prompt
from rulebook.refusal import Missing


class OrderedBattle(TypedDict):
    """A battle that has been handed to the workers."""

    id: str
    status: Annotated[str, WithJsonSchema({"type": "string", "enum": Battle.Status.values})]


class CommandDocument(TypedDict):
    """Who commands a battle, and whom it waits for.

    People command `sides`, and the caller `yours`. The step numbered `step` is `waiting_for` a side
    until `due`. `invitation` is the page at which a friend may take the other side.
    """

    sides: list[str]
    yours: list[str]
    step: int | None
    waiting_for: str | None
    due: datetime | None
    seconds_left: dict[str, int]
    invitation: NotRequired[str]


class BattleProgress(OrderedBattle):
    """A battle's status, with its report once it is done.

    One that people command also has `command`, and `prompt` while it waits for the caller.
    """

    report: Report | None
    command: NotRequired[CommandDocument]
    prompt: NotRequired[Prompt | None]


def progress(user: User, battle: Battle) -> BattleProgress:
    report = battle.report if battle.status == Battle.Status.DONE else None
    document: BattleProgress = {"id": battle.id, "status": battle.status, "report": report}
    command = Command.objects.defer("position", "answers", "past_dice").filter(pk=battle.id).first()
    if command is None:
        return document
    prompt = command.prompt if battle.status == Battle.Status.WAITING else None
    if battle.status == Battle.Status.WAITING and prompt is None:  # It was answered just now.
        document["status"] = Battle.Status.QUEUED
    yours = selectors.part_in(user, battle).commands
    document["prompt"] = prompt if prompt and prompt["side"] in yours else None
    document["command"] = {
        "sides": command.sides,
        "yours": list(yours),
        "step": prompt["step"] if prompt else None,
        "waiting_for": prompt["side"] if prompt else None,
        "due": command.due if prompt else None,
        "seconds_left": {side: round(left) for side, left in command.seconds_left.items()},
    }
    if command.invitation and command.friend_id is None and battle.owner_id == user.id:
        document["command"]["invitation"] = reverse("battle-join", args=[command.invitation])
    return document


def position(user: User, battle: Battle) -> Position:
    """Return the battle so far, as the user's side knows it. Who has both sees the one to play."""
    command = Command.objects.only("position", "prompt").filter(pk=battle.id).first()
    if command is None or command.position is None:
        raise Missing
    part = selectors.part_in(user, battle)
    to_play = command.prompt and command.prompt["side"]
    return seen_by(command.position, to_play if to_play in part.commands else part.side)
