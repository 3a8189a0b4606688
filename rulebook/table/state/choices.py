"""What one unit may be ordered to do in a step. docs/command.md explains each key."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from rulebook.table.geometry.shapes import ShapeDocument

Action = Literal["shoot", "charge", "heal", "board"]


class VolleyOdds(TypedDict):
    """What an attack would do. `removed[n]` is the chance that it removes n models.

    If it is not `exact`, `note` says what is left out.
    """

    removed: list[float]
    mean: float
    harm: float
    exact: bool
    note: NotRequired[str]


class WeaponChoice(TypedDict):
    """One of the guns between which a unit's models must choose."""

    id: str
    name: str
    odds: VolleyOdds


class TargetDocument(TypedDict):
    """A unit or a piece of terrain that may be an order's `target`, and what is done to it."""

    id: str
    name: str
    action: Action
    gap: NotRequired[float]
    odds: NotRequired[VolleyOdds]
    reply: NotRequired[VolleyOdds]
    weapons: NotRequired[list[WeaponChoice]]


class Choices(TypedDict, total=False):
    """What a unit may do. An order's `to` is within `reach` of the unit, or in one of `areas`."""

    going: Literal["deploy", "marker", "move", "run", "disembark", "steer", "patrol"]
    reach: float
    fires_within: float
    areas: list[ShapeDocument]
    barred: list[ShapeDocument]
    exits: list[str]
    traps: list[str]
    range: float
    targets: list[TargetDocument]
