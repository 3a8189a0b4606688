"""Declares what battles need from the campaign app, which they may not import.

The hooks are called only for a campaign's battle, which is one with no `owner`.
"""

from importlib import import_module
from typing import NamedTuple, Protocol, cast

from django.conf import settings

from accounts.models import User
from battles.models import Battle


class BattlePlayer(NamedTuple):
    """The player of one side. `number` picks the colour that they have on the map.

    Where a side has `several` players, `name` names them all, and `number` is its leader's.
    """

    name: str
    number: int
    several: bool = False


class Part(NamedTuple):
    """A user's part in a battle: the side whose secrets they know, and those that they command."""

    side: str | None = None
    commands: tuple[str, ...] = ()


class WatchRefusal(NamedTuple):
    """Why somebody may not watch a battle, and the address of what they may see of it."""

    why: str
    address: str


class BattleHooks(Protocol):
    """The functions of the module that `settings.BATTLE_HOOKS` names."""

    def may_watch(self, user: User, battle: Battle) -> bool:
        """Say whether the user may read the battle's report."""

    def watch_refusal(self, user: User, battle: Battle) -> WatchRefusal | None:
        """Explain why the user may not watch, or return None if they may not know of it."""

    def players_of(self, battle: Battle) -> dict[str, BattlePlayer]:
        """Return the players by role: attacker and defender."""

    def origin_url(self, battle: Battle) -> str:
        """Return the address of the page that the battle belongs to."""

    def part_in(self, user: User, battle: Battle) -> Part:
        """Return the part of a user who may watch. They command the side that they lead."""

    def is_paused(self, battle_id: str) -> bool:
        """Say whether the battle's campaign has stopped its clocks."""

    def orders_given(self, user: User, battle_id: str) -> None:
        """Note that the user is taking part."""

    def command_changed(self, battle_id: str, missed_by: str | None, *, for_good: bool) -> None:
        """Note that a step has begun to wait or waits no more, perhaps because it was missed."""

    def battle_ended(self, battle_id: str) -> None:
        """Apply a battle that is done or has failed. It may be called again for the same one."""


def battle_hooks() -> BattleHooks:
    return cast(BattleHooks, import_module(settings.BATTLE_HOOKS))
