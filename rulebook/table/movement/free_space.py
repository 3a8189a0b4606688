"""Where a unit's bases may stand and pass, and how a whole unit finds places for them."""

from collections.abc import Iterator, Sequence
from math import sqrt

from rulebook.table.game import AnyGame
from rulebook.table.geometry.points import (
    COMPASS,
    Point,
    by_distance,
    distance,
    distance_to_line,
    towards,
)
from rulebook.table.geometry.shapes import Rect
from rulebook.table.state.table_units import COHERENCY, AnyUnit, units_within

# Kept in hand at every limit, so that a position is still legal once rounded for the log.
ROUNDING_MARGIN = 0.03
STAND_OFF = 0.5  # Only a charge ends nearer than this to an enemy.
SPACING = 1.5
RING = COMPASS[::2]

_ROW = sqrt(3) / 2
_LATTICE = sorted(
    ((column + row % 2 / 2, row * _ROW) for row in range(-8, 9) for column in range(-9, 10)),
    key=lambda slot: round(distance(slot, (0.0, 0.0)), 6),
)


def coherency_distance(unit: AnyUnit) -> float:
    """Return the farthest that two of a unit's models' centres may be apart (Q3)."""
    return COHERENCY + 2.0 * unit.base - ROUNDING_MARGIN


def compact_radius(unit: AnyUnit) -> float:
    """Return the radius of the circle that a unit needs when it stands close together."""
    return SPACING * 0.62 * sqrt(len(unit.models) - 1)


def any_within(point: Point, others: Sequence[Point], reach: float) -> bool:
    x, y = point
    squared = reach * reach
    for other_x, other_y in others:
        if (other_x - x) * (other_x - x) + (other_y - y) * (other_y - y) < squared:
            return True
    return False


class FreeSpace:
    """Where one unit may stand and pass, within `reach` of `centre`. Ask it about nowhere else."""

    def __init__(
        self,
        game: AnyGame,
        unit: AnyUnit,
        centre: Point,
        reach: float,
        stand_off: float = STAND_OFF,
        extra_gap: float = 0.0,
    ) -> None:
        self.unit = unit
        self.base = base = unit.base
        self.bounds = game.ground.bounds.grown(-base - ROUNDING_MARGIN)
        self.barriers = []
        for piece in game.ground.barriers(unit.kind):
            if piece.shape.gap(centre) <= reach + 2.0 * base:
                self.barriers.append(piece.shape)
        margin = base + ROUNDING_MARGIN + extra_gap
        self.enemies = units_within(game.enemies(unit), centre, reach + margin + stand_off)
        self.neighbours: list[tuple[AnyUnit, float]] = []
        for other in units_within(game.on_table[unit.side], centre, reach + margin):
            if other is not unit:
                self.neighbours.append((other, margin + other.base))
        for other in self.enemies:
            self.neighbours.append((other, margin + other.base + stand_off))

    def fits(self, point: Point) -> bool:
        """Say whether a base may stand at this point."""
        if not self.bounds.contains(point):
            return False
        for shape in self.barriers:
            if shape.crossed(point, point, self.base + ROUNDING_MARGIN):
                return False
        x, y = point
        for other, clearance in self.neighbours:
            across, down, most = other.at[0] - x, other.at[1] - y, other.radius + clearance
            is_close = across * across + down * down < most * most
            if is_close and any_within(point, other.places, clearance):
                return False
        return True

    def passes(self, start: Point, end: Point) -> bool:
        """Say whether a base may go straight from `start` to `end`.

        A base goes through friends, but not through enemies or gaps narrower than it (Q8).
        """
        if self.unit.kind.flies:
            return True
        for shape in self.barriers:
            if shape.crossed(start, end, self.base):
                return False
        for enemy in self.enemies:
            width = self.base + enemy.base
            if distance_to_line(enemy.at, start, end) < enemy.radius + width:
                for place in enemy.places:
                    if distance_to_line(place, start, end) < width:
                        return False
        return True

    def allows(self, start: Point, end: Point, allowance: float, placed: Sequence[Point]) -> bool:
        """Say whether a step is legal, and ends clear of the comrades already `placed`."""
        return (
            distance(start, end) <= allowance
            and not any_within(end, placed, 2.0 * self.base + ROUNDING_MARGIN)
            and self.fits(end)
            and self.passes(start, end)
        )

    def is_clear_run(self, start: Point, end: Point) -> bool:
        """Check quickly that the whole unit can shift from `start` to `end` just as it stands."""
        radius, base = self.unit.radius, self.base
        if not (self.bounds.grown(-radius) if radius else self.bounds).contains(end):
            return False
        for shape in self.barriers:
            if shape.crossed(start, end, radius + base + ROUNDING_MARGIN):
                return False
        for other, clearance in self.neighbours:
            if distance(other.at, end) <= radius + other.radius + clearance:
                return False
        for enemy in self.enemies:
            if distance_to_line(enemy.at, start, end) <= radius + enemy.radius + base + enemy.base:
                return False
        return True

    def join(
        self, start: Point, wish: Point, allowance: float, placed: Sequence[Point]
    ) -> Point | None:
        """Find the place nearest to `wish` that a model can reach and stay coherent (Q3)."""
        wish = towards(start, wish, allowance - 1e-9)
        if not placed:
            return wish if self.allows(start, wish, allowance, placed) else None
        reach = coherency_distance(self.unit)
        if any_within(wish, placed, reach) and self.allows(start, wish, allowance, placed):
            return wish
        for spot in self._other_spots(start, wish, allowance, placed):
            if self.allows(start, spot, allowance, placed) and any_within(spot, placed, reach):
                return spot
        return None

    def _other_spots(
        self, start: Point, wish: Point, allowance: float, placed: Sequence[Point]
    ) -> Iterator[Point]:
        apart = 2 * self.base + 0.2
        for x, y in by_distance(wish, placed)[:2]:
            yield from by_distance(wish, [(x + a * apart, y + b * apart) for a, b in RING])
        for comrade in by_distance(start, placed)[:3]:
            gap = distance(start, comrade)
            yield towards(start, comrade, max(0.0, min(allowance - 1e-9, gap - apart)))
            yield towards(comrade, start, coherency_distance(self.unit) - ROUNDING_MARGIN)
        yield start


def places_around(
    game: AnyGame, unit: AnyUnit, centre: Point, area: Rect, spacing: float = SPACING
) -> list[Point] | None:
    """Find places for a whole unit round `centre`, inside `area`, its first models innermost."""
    count = len(unit.models)
    step = spacing + 2 * (unit.base - 0.5)
    extra_gap = 1.0 if spacing >= SPACING else 0.0
    slots = _LATTICE[: 4 * count + 3]
    space = FreeSpace(
        game,
        unit,
        centre,
        step * distance(slots[-1], (0.0, 0.0)) + ROUNDING_MARGIN,
        extra_gap=extra_gap,
    )
    inside, reach = area.grown(-unit.base - ROUNDING_MARGIN), coherency_distance(unit)
    placed: list[Point] = []
    for across, down in slots:
        spot = (centre[0] + across * step, centre[1] + down * step)
        usable = inside.contains(spot) and (not placed or any_within(spot, placed, reach))
        if usable and space.fits(spot):
            placed.append(spot)
            if len(placed) == count:
                return placed
    return None


def find_places(game: AnyGame, unit: AnyUnit, wish: Point, area: Rect) -> list[Point] | None:
    """Find places for a unit near `wish`, in a few tries, closing ranks if `area` is crowded."""
    inside = area.grown(-unit.base - 0.1 - compact_radius(unit) * 0.7)
    wish = inside.nearest(wish)
    points = places_around(game, unit, wish, area)
    if points is None:
        tries = [
            inside.point(game.choice_rng.fraction(), game.choice_rng.fraction()) for _ in range(16)
        ]
        for centre in sorted(tries, key=lambda point: distance(point, wish)):
            if points := places_around(game, unit, centre, area, spacing=1.15):
                break
    return points
