"""What a drawing is made of: paths in hundredths of a unit, right and down from its middle."""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple

INK, PAPER = "#33291d", "#fbf5e3"
_COMMAND = re.compile(r"([MLQZ])([^MLQZ]*)")
_PAIR = re.compile(r"(-?[\d.]+) (-?[\d.]+)")
_STEPS_A_CURVE = 8

Point = tuple[float, float]


class Stroke(NamedTuple):
    """An SVG path that uses only M, L, Q and Z. It is filled, and then its line is drawn.

    A colour may end in two digits of opacity.
    """

    path: str
    fill: str | None = None
    line: str | None = None
    width: float = 0

    def outlines(self) -> Iterator[list[Point]]:
        """Yield the points along each part of the path, in whole units."""
        for part in self.path.split("M")[1:]:
            points: list[Point] = []
            for command, text in _COMMAND.findall(f"M{part}"):
                numbers = [float(each) / 100 for each in text.split()]
                given = list(zip(numbers[::2], numbers[1::2], strict=True))
                if command == "Q":
                    for control, end in zip(given[::2], given[1::2], strict=True):
                        points += _curve(points[-1], control, end)
                else:
                    points += points[:2] if command == "Z" else given
            yield points


Drawing = tuple[Stroke, ...]


def oval(x: float, y: float, across: float, down: float | None = None) -> str:
    """Return the path of an ellipse with these radii, or of a circle."""

    def at(sixteenth: int) -> str:
        angle, reach = sixteenth * math.pi / 8, 1 / math.cos(math.pi / 8) if sixteenth % 2 else 1
        right, lower = reach * across * math.cos(angle), reach * (down or across) * math.sin(angle)
        return f"{x + right:.1f} {y + lower:.1f}"

    return f"M{at(0)} Q{' '.join(map(at, range(1, 17)))} Z"


def spiked(radii: tuple[float, ...], repeats: int) -> str:
    """Return a path round the middle whose distance from it runs through `radii`, from the top."""
    step = 2 * math.pi / (len(radii) * repeats)
    points = (
        f"{radius * math.sin(at * step):.1f} {-radius * math.cos(at * step):.1f}"
        for at, radius in enumerate(radii * repeats)
    )
    return f"M{' '.join(points)} Z"


def dots(*points: Point) -> str:
    """Return a path whose line is a round dot at each point."""
    return " ".join(f"M{x:g} {y:g} {x + 0.2:g} {y:g}" for x, y in points)


def placed(x: float, y: float, size: float, *strokes: Stroke) -> Drawing:
    """Scale strokes that are drawn about the origin, and move them. Lines keep their width."""

    def moved(pair: re.Match[str]) -> str:
        right, down = x + size * float(pair[1]), y + size * float(pair[2])
        return f"{round(right, 1):g} {round(down, 1):g}"

    return tuple(stroke._replace(path=_PAIR.sub(moved, stroke.path)) for stroke in strokes)


def several(figure: Drawing, *places: tuple[float, float, float]) -> Drawing:
    """Repeat a figure. Each place is how far right and down it stands, and its size."""
    return tuple(stroke for place in places for stroke in placed(*place, *figure))


def _curve(start: Point, control: Point, end: Point) -> list[Point]:
    def along(axis: int, share: float) -> float:
        rest = 1 - share
        return rest**2 * start[axis] + 2 * rest * share * control[axis] + share**2 * end[axis]

    shares = (step / _STEPS_A_CURVE for step in range(1, _STEPS_A_CURVE + 1))
    return [(along(0, share), along(1, share)) for share in shares]
