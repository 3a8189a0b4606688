"""Where the mission wants a unit to go. A system's tactics weigh this against the fighting."""

from dataclasses import dataclass

from rulebook.table.geometry.points import Point, distance
from rulebook.table.missions.layout import Edge
from rulebook.table.state.table_units import AnyUnit
from rulebook.table.terrain.ground import Piece

PACE = 0.75  # The share of its speed that a unit can count on, over mixed ground.


@dataclass(frozen=True, slots=True)
class Goal:
    """An order to be within `radius` of `point`.

    `urgency` runs from 0, when time is plentiful, to 1. `exit` is an edge to leave by, `structure`
    a piece to destroy and `quarry` a unit to destroy.
    """

    point: Point
    radius: float
    urgency: float
    exit: Edge | None = None
    structure: Piece | None = None
    quarry: AnyUnit | None = None

    def distance_left(self, at: Point) -> float:
        left = distance(at, self.point) - self.radius
        return left if left > 0.0 else 0.0


def urgency(unit: AnyUnit, point: Point, radius: float, turns_left: int) -> float:
    """Rate how soon a unit must set off to arrive in time. `turns_left` includes this one."""
    moves = max(0.0, distance(unit.at, point) - radius) / (unit.speed * PACE)
    spare = turns_left - moves
    return 1.0 if spare <= 1 else 0.3 if spare <= 2 else 0.1
