"""Where scouts may deploy, after everybody else (R10)."""

from rulebook.table.game import AnyGame
from rulebook.table.geometry.points import Point
from rulebook.table.movement.free_space import compact_radius, places_around
from rulebook.table.state.table_units import AnyUnit

DISTANCE = 18


def clearance(unit: AnyUnit) -> float:
    """Return how far from every enemy the unit's middle must be, for all its models to be clear."""
    return DISTANCE + compact_radius(unit) + unit.base + 0.5


def places(game: AnyGame, unit: AnyUnit, spot: Point) -> list[Point] | None:
    """Find places for a unit round a spot, if all are far enough from the enemy."""
    points, clear = places_around(game, unit, spot, game.ground.bounds), DISTANCE + unit.base + 0.05
    enemies = game.enemies(unit)
    is_clear = points and all(enemy.gap_to(point) >= clear for enemy in enemies for point in points)
    return points if is_clear else None
