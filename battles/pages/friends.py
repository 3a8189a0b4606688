"""Says who plays a battle between two friends, and whom an unfinished battle waits for."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.db.models import Q, QuerySet

from accounts.models import User
from battles.models import Battle, Command
from rulebook.table.sides import BattleSide


def friends_in(battle: Battle) -> dict[str, str]:
    """Return the usernames by role, once a friend has taken a side. Other battles have none."""
    command = _commands([battle.id]).first()
    return _usernames(command) if command else {}


def with_waits(user: User, headings: list[Mapping[str, Any]]) -> list[Mapping[str, Any]]:
    """Add to each heading of a commanded battle the user's `friend` in it, and what it `awaits`."""
    commands = _commands(heading["id"] for heading in headings)
    added = {each.pk: _wait(user, each) for each in commands}
    return [{**heading, **added.get(heading["id"], {})} for heading in headings]


def awaiting_orders(user: User) -> list[dict[str, Any]]:
    """List the battles against a friend that wait for the user, the most urgent first."""
    theirs = Command.objects.filter(Q(friend=user) | Q(battle__owner=user), friend__isnull=False)
    waiting = theirs.filter(battle__status=Battle.Status.WAITING).order_by("due")
    waits = ({"id": each.pk, "due": each.due, **_wait(user, each)} for each in _with_names(waiting))
    return [each for each in waits if each["awaits"] == "you"]


def _commands(battle_ids: Iterable[str]) -> QuerySet[Command]:
    return _with_names(Command.objects.filter(pk__in=list(battle_ids)))


def _with_names(commands: QuerySet[Command]) -> QuerySet[Command]:
    return commands.select_related("friend", "battle__owner").only(
        "friends_side", "prompt", "due", "friend__username", "battle__owner__username"
    )


def _usernames(command: Command) -> dict[str, str]:
    if command.friend is None or command.battle.owner is None:
        return {}
    side = BattleSide(command.friends_side)
    return {side.value: command.friend.username, side.enemy.value: command.battle.owner.username}


def _wait(user: User, command: Command) -> dict[str, str]:
    friend = next((name for name in _usernames(command).values() if name != user.username), "")
    if command.prompt is None:
        awaits = ""
    elif (command.prompt["side"] == command.friends_side) == (command.friend_id == user.id):
        awaits = "you"
    else:
        awaits = "friend" if friend else "invitation"
    return {"friend": friend, "awaits": awaits}
