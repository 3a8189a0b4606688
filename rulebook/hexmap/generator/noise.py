"""Smooth random fields, from which coasts and woods take their outlines."""

from collections.abc import Sequence

from rulebook.dice import Stream

Point = tuple[float, float]

_PERIOD = 64
_HEX_WIDTH = 1.7


def noise(points: Sequence[Point], wavelength: float, stream: Stream) -> list[float]:
    """A value between -1 and 1 for each point, changing over about `wavelength` hexes."""
    knots = [[stream.between(-1, 1) for _ in range(_PERIOD)] for _ in range(_PERIOD)]
    scale = 1 / (wavelength * _HEX_WIDTH)
    values = []
    for x, y in points:
        # Turned by a 3-4-5 triangle, so that nothing lines up with the map's edges.
        column, across = divmod((0.8 * x + 0.6 * y) * scale, 1)
        row, down = divmod((0.8 * y - 0.6 * x) * scale, 1)
        across *= across * (3 - 2 * across)
        down *= down * (3 - 2 * down)
        right, lower = int(column) % _PERIOD, int(row) % _PERIOD
        above, below = knots[lower - 1], knots[lower]
        top = above[right - 1] + (above[right] - above[right - 1]) * across
        bottom = below[right - 1] + (below[right] - below[right - 1]) * across
        values.append(top + (bottom - top) * down)
    return values


def rough_noise(
    points: Sequence[Point], longest: float, shortest: float, stream: Stream
) -> list[float]:
    """Layers of noise, each finer and fainter than the last."""
    total = noise(points, longest, stream)
    wavelength, weight = longest / 2.3, 0.55
    while wavelength >= shortest:
        layer = noise(points, wavelength, stream)
        total = [value + weight * detail for value, detail in zip(total, layer, strict=True)]
        wavelength, weight = wavelength / 2.3, weight * 0.55
    return total


def highest(cells: Sequence[int], values: Sequence[float], share: float) -> list[int]:
    """That share of the cells which has the highest values."""
    ranked = sorted(range(len(cells)), key=values.__getitem__, reverse=True)
    return [cells[index] for index in ranked[: round(len(cells) * share)]]
