"""Points in inches, with y running down the page.

Only arithmetic and `sqrt` are used, since those give the same bits on every Python and machine.
"""

import math
from collections.abc import Iterable, Sequence
from math import sqrt
from operator import itemgetter

Point = tuple[float, float]
_X, _Y = itemgetter(0), itemgetter(1)

# Rounding removes the last-digit differences between maths libraries.
COMPASS: tuple[Point, ...] = tuple(
    (round(math.cos(step * math.pi / 12), 9), round(math.sin(step * math.pi / 12), 9))
    for step in range(24)
)


def distance(a: Point, b: Point) -> float:
    x, y = a
    other_x, other_y = b
    across = x - other_x
    down = y - other_y
    return sqrt(across * across + down * down)


def distances(point: Point, others: Iterable[Point]) -> list[float]:
    """Return the distance to each of the others, more quickly than one at a time."""
    x, y = point
    return [sqrt((a - x) * (a - x) + (b - y) * (b - y)) for a, b in others]


def count_within(point: Point, others: Iterable[Point], reach: float) -> int:
    """Count the others that are nearer than `reach`."""
    (x, y), count = point, 0
    for a, b in others:
        if sqrt((a - x) * (a - x) + (b - y) * (b - y)) < reach:
            count += 1
    return count


def nearest_of(point: Point, others: Sequence[Point]) -> int:
    """Return the index of the nearest of the others, or of the first that is as near."""
    if len(others) == 1:
        return 0
    lengths = distances(point, others)
    return lengths.index(min(lengths))


def nearest_first(point: Point, others: Sequence[Point]) -> list[int]:
    """Return the indexes of the others, from the nearest to the farthest."""
    if len(others) == 1:
        return [0]
    return sorted(range(len(others)), key=distances(point, others).__getitem__)


def by_distance(point: Point, others: Sequence[Point]) -> list[Point]:
    """Return the others, from the nearest to the farthest."""
    if len(others) < 2:
        return list(others)
    return [others[index] for index in nearest_first(point, others)]


def heading(start: Point, end: Point) -> Point:
    """Return the direction from `start` to `end`, with a length of 1."""
    across, down = end[0] - start[0], end[1] - start[1]
    length = sqrt(across * across + down * down)
    if length < 1e-9:
        return COMPASS[0]
    return across / length, down / length


def along(start: Point, direction: Point, length: float) -> Point:
    """Return the point `length` from `start` in this direction."""
    return start[0] + direction[0] * length, start[1] + direction[1] * length


def towards(start: Point, end: Point, length: float) -> Point:
    """Go from `start` toward `end` as far as `length` allows, but never past it."""
    x, y = start
    across, down = end[0] - x, end[1] - y
    whole = sqrt(across * across + down * down)
    if whole <= length or whole == 0.0:
        return end
    share = length / whole
    return x + across * share, y + down * share


def turned(direction: Point, steps: int) -> Point:
    """Turn a direction by so many steps of 15 degrees."""
    cosine, sine = COMPASS[steps % len(COMPASS)]
    return direction[0] * cosine - direction[1] * sine, direction[0] * sine + direction[1] * cosine


def centre_of(points: Sequence[Point]) -> Point:
    return math.fsum(map(_X, points)) / len(points), math.fsum(map(_Y, points)) / len(points)


def distance_to_line(point: Point, start: Point, end: Point) -> float:
    x, y = start
    run, rise = end[0] - x, end[1] - y
    across, down = point[0] - x, point[1] - y
    ahead = across * run + down * rise
    if ahead > 0.0:
        squared = run * run + rise * rise
        share = ahead / squared if ahead < squared else 1.0
        across -= run * share
        down -= rise * share
    return sqrt(across * across + down * down)


def first_touch(start: Point, end: Point, centre: Point, radius: float) -> float | None:
    """Return how far along a line it first comes within `radius` of `centre`, if it ever does."""
    if distance_to_line(centre, start, end) > radius:
        return None
    direction = heading(start, end)
    across, down = centre[0] - start[0], centre[1] - start[1]
    ahead = across * direction[0] + down * direction[1]
    aside = across * direction[1] - down * direction[0]
    return max(0.0, ahead - sqrt(max(0.0, radius * radius - aside * aside)))


def is_chain(points: Sequence[Point], link: float) -> bool:
    """Say whether steps of at most `link` join every point to every other."""
    squared = link * link
    joined, apart = list(points[:1]), list(points[1:])
    while joined and apart:
        x, y = joined.pop()
        still_apart: list[Point] = []
        for point in apart:
            across, down = point[0] - x, point[1] - y
            (joined if across * across + down * down <= squared else still_apart).append(point)
        apart = still_apart
    return not apart


def rounded(point: Point) -> list[float]:
    """Round a point for the log."""
    return [round(point[0], 2) + 0.0, round(point[1], 2) + 0.0]
