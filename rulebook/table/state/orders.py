"""What a commander is asked, and what it answers (B1)."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import Any, Literal, NamedTuple

from rulebook.table.geometry.points import Point
from rulebook.table.missions.layout import Edge
from rulebook.table.sides import BattleSide
from rulebook.table.state.table_units import AnyUnit

Trap = Literal["booby-trap", "minefield"]


class Phase(StrEnum):
    """The kinds of step in which a side is asked for orders."""

    DEPLOY = "deploy"
    MOVE = "move"
    SHOOT = "shoot"
    CHARGE = "charge"


class Step(NamedTuple):
    """One request for a side's orders.

    In deployment, `units` are to be placed, and `hidden` are reserves that each get a marker (R1).
    `infiltrating` units come last (R10). In a sentry turn, `units` are the sentries (R7).
    """

    side: BattleSide
    phase: Phase
    units: Sequence[AnyUnit] = ()
    hidden: Sequence[AnyUnit] = ()
    infiltrating: bool = False


class Order(NamedTuple):
    """What one unit is to do. With neither `to` nor `targets`, it holds.

    It goes toward `to` by at most `pace`, if that is less than its speed, and leaves by `exit` if
    it gets there. It acts on the first of `targets`, units or pieces, that it can. A model with a
    choice of guns fires `weapon`, and if the unit is `quiet` only snipers fire (R7).
    """

    to: Point | None = None
    targets: Sequence[Any] = ()
    pace: float | None = None
    exit: Edge | None = None
    weapon: str | None = None
    quiet: bool = False
    trap: Trap | None = None


HOLD = Order()
Orders = Callable[[Any], Order]
"""Gives a unit's order, at the moment when that unit is to act."""
