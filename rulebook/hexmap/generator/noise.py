"""Smooth random fields, from which coasts and woods take their outlines."""

import math
from collections.abc import Sequence

from rulebook.dice import Stream

Point = tuple[float, float]

_PERIOD = 64
_HEX_WIDTH = 1.7


def noise(points: Sequence[Point], wavelength: float, stream: Stream) -> list[float]:
    """A value between -1 and 1 for each point, changing over about `wavelength` hexes."""
    return _layer(_turned(points), wavelength, stream)


def rough_noise(
    points: Sequence[Point], longest: float, shortest: float, stream: Stream
) -> list[float]:
    """Layers of noise, each finer and fainter than the last."""
    turned = _turned(points)
    total = _layer(turned, longest, stream)
    wavelength, weight = longest / 2.3, 0.55
    while wavelength >= shortest:
        layer = _layer(turned, wavelength, stream)
        total = [value + weight * detail for value, detail in zip(total, layer, strict=True)]
        wavelength, weight = wavelength / 2.3, weight * 0.55
    return total


def _turned(points: Sequence[Point]) -> list[Point]:
    """Turn the points by a 3-4-5 triangle, so that nothing lines up with the map's edges."""
    return [(0.8 * x + 0.6 * y, 0.8 * y - 0.6 * x) for x, y in points]


def _layer(points: Sequence[Point], wavelength: float, stream: Stream) -> list[float]:
    """Ease between random knots. Points that follow each other mostly share their four knots."""
    knots = [[stream.between(-1, 1) for _ in range(_PERIOD)] for _ in range(_PERIOD)]
    scale = 1 / (wavelength * _HEX_WIDTH)
    values = []
    column = row = math.inf
    for x, y in points:
        across, down = x * scale - column, y * scale - row
        if not (0.0 <= across < 1.0 and 0.0 <= down < 1.0):
            column, across = divmod(x * scale, 1)
            row, down = divmod(y * scale, 1)
            right, lower = int(column) % _PERIOD, int(row) % _PERIOD
            above, below = knots[lower - 1], knots[lower]
            top_left, top_rise = above[right - 1], above[right] - above[right - 1]
            bottom_left, bottom_rise = below[right - 1], below[right] - below[right - 1]
        across *= across * (3.0 - 2.0 * across)
        down *= down * (3.0 - 2.0 * down)
        top = top_left + top_rise * across
        values.append(top + (bottom_left + bottom_rise * across - top) * down)
    return values


def highest(cells: Sequence[int], values: Sequence[float], share: float) -> list[int]:
    """That share of the cells which has the highest values."""
    ranked = sorted(range(len(cells)), key=values.__getitem__, reverse=True)
    return [cells[index] for index in ranked[: round(len(cells) * share)]]
