"""Models and units as they stand on the table. A system subclasses both to add its own state."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from math import sqrt
from typing import Generic, Self, TypeVar

from rulebook.table.geometry.points import Point, centre_of, distance
from rulebook.table.kinds import Kind, Role
from rulebook.table.missions.layout import Edge
from rulebook.table.sides import BattleSide

COHERENCY = 2.0  # Q3
CONTACT = 0.1  # Bases this close are touching.


class UnitStatus(StrEnum):
    """Where a unit is, or how it left the battle."""

    RESERVE = "reserve"
    TABLE = "table"
    ABOARD = "aboard"
    DESTROYED = "destroyed"
    FLED = "fled"
    ESCAPED = "escaped"
    DISMISSED = "dismissed"


@dataclass(slots=True, eq=False, kw_only=True)
class Model:
    """One miniature.

    `gear` names what sets it apart in its unit, such as a leader's rank or a heavy weapon. A model
    that `leads` is kept to the front of its unit where it can be.
    """

    profile_id: str
    name: str
    full_wounds: int = 1
    gear: str = ""
    leads: bool = False
    id: str = ""
    wounds: int = 1
    at: Point = (0.0, 0.0)


M = TypeVar("M", bound=Model, covariant=True)


@dataclass(slots=True, eq=False, kw_only=True)
class TableUnit(Generic[M]):
    """One unit on the table. An entry of a list may become several, such as one for each tank.

    `points` is what it scores as, and `at` and `radius` are a circle round its models' centres.
    `places` are those centres, in the models' order.
    """

    name: str
    kind: Kind
    role: Role
    points: float
    models: list[M]
    seats: int = 0
    mobile: bool = True
    takes_orders: bool = True
    binds_in_melee: bool = True
    hangs_back: bool = False
    is_token: bool = False
    """Whether it is worth too little to hold ground, or anybody in melee (Q19)."""

    base: float = field(init=False)
    id: str = ""
    entry: str | None = None
    side: BattleSide = BattleSide.ATTACKER
    edge: Edge = Edge.SOUTH
    status: UnitStatus = UnitStatus.RESERVE
    starting_models: tuple[M, ...] = ()
    deaths: int = 0
    at: Point = (0.0, 0.0)
    radius: float = 0.0
    places: list[Point] = field(default_factory=list)
    facing: Point = (0.0, -1.0)
    moved: float = 0.0
    damaged: bool = False
    pinned: bool = False
    falling_back: bool = False
    sentry: bool = False
    held_back: bool = False
    foes: list[Self] = field(default_factory=list)
    carrier: Self | None = None
    passengers: list[Self] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.base = self.kind.base_radius

    @property
    def speed(self) -> float:
        """How far it can go in a turn when it does nothing else."""
        return self.kind.speed

    @property
    def is_unlisted(self) -> bool:
        """Whether it is a sentry or a spawn: on no list, and worth nothing."""
        return self.entry is None

    @property
    def strength(self) -> float:
        """The share of its models that it has left."""
        return len(self.models) / len(self.starting_models)

    @property
    def dead(self) -> int:
        """Its models slain. One that came back cannot lose more models than it has (R8)."""
        return min(self.deaths, len(self.starting_models))

    @property
    def can_hold(self) -> bool:
        """Whether it can hold an objective."""
        return (
            self.status is UnitStatus.TABLE
            and 2 * len(self.models) >= len(self.starting_models)
            and self.mobile
            and self.takes_orders
            and not (self.falling_back or self.is_unlisted or self.is_token)
        )

    def restore(self) -> None:
        """Bring it back to full strength, as at the start of the battle."""
        self.models = list(self.starting_models)
        for model in self.models:
            model.wounds = model.full_wounds
        self.damaged = self.pinned = self.falling_back = False

    def update_position(self) -> None:
        """Work out where it stands again, after its models have moved or some have gone."""
        self.places = points = [model.at for model in self.models]
        if len(points) == 1:
            self.at, self.radius = points[0], 0.0
        elif points:
            x, y = self.at = centre_of(points)
            self.radius = sqrt(max([(a - x) * (a - x) + (b - y) * (b - y) for a, b in points]))

    def nearest(self, point: Point) -> Point:
        """Return the place of its nearest model."""
        places = self.places
        best = places[0]
        if len(places) > 1:
            (x, y), least = point, 1e9
            for place in places:
                a, b = place
                if (squared := (a - x) * (a - x) + (b - y) * (b - y)) < least:
                    best, least = place, squared
        return best

    def gap_to(self, point: Point) -> float:
        """Measure from the edge of its nearest base to a point."""
        return distance(self.nearest(point), point) - self.base

    def least_gap(self, other: "TableUnit[Model]") -> float:
        """Return a quick bound: the true gap between the two units is never less."""
        (x, y), (a, b) = self.at, other.at
        apart = sqrt((a - x) * (a - x) + (b - y) * (b - y))
        return apart - self.radius - other.radius - self.base - other.base

    def gap(self, other: "TableUnit[Model]") -> float:
        """Measure between the edges of the two units' nearest bases."""
        return min([other.gap_to(place) for place in self.places]) - self.base


AnyUnit = TableUnit[Model]
U = TypeVar("U", bound=AnyUnit)


def units_within(units: Iterable[U], point: Point, reach: float) -> list[U]:
    """Find the units with a base within `reach` of the point, and perhaps a few with none."""
    x, y = point
    found = []
    for unit in units:
        a, b = unit.at
        across = a - x
        down = b - y
        most = reach + unit.radius + unit.base
        if across * across + down * down <= most * most:
            found.append(unit)
    return found
