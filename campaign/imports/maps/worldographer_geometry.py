"""Find the hexes that Worldographer's points and drawn lines lie on."""

import itertools
import math
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

from campaign.imports.files.xml_and_json import get_number
from campaign.imports.maps.tile_map import check_road_length
from rulebook.hexmap.grid import Hex, Layout

# A place is given on a sheet whose hexes are this wide and this high, whatever their true shape.
_HEX = 300
_STEP = _HEX * 3 / 4
# x is the real part, and y the imaginary.
Point = complex


def point_of(attributes: dict[str, str], x: str = "x", y: str = "y") -> Point:
    return complex(get_number(attributes, x), get_number(attributes, y))


def hex_at(point: Point, layout: Layout) -> Hex:
    """Find the hex with the nearest centre."""
    across, along = (point.real, point.imag) if layout.flat_top else (point.imag, point.real)
    across, along = (across - _HEX / 2) / _STEP, (along - _HEX / 2) / _HEX

    def distance(line: int) -> float:
        beside = along - line % 2 / 2
        return math.hypot((across - line) * math.sqrt(3) / 2, beside - round(beside))

    line = min((math.floor(across), math.floor(across) + 1), key=distance)
    place = line, round(along - line % 2 / 2)
    return Hex(*(place if layout.flat_top else place[::-1]))


def hex_with_corner(location: str, layout: Layout) -> Hex:
    """Find the hex whose bounding square has its top left corner at "x,y"."""
    x, _, y = location.partition(",")
    return hex_at(point_of({"x": x, "y": y}) + complex(_HEX, _HEX) / 2, layout)


def hexes_under(shapes: Iterable[Element], layout: Layout) -> set[Hex]:
    """Return the hexes that the shapes' outlines cross."""
    legs = [leg for shape in shapes for leg in _legs(shape)]
    # Half a hex at a time, so that no hex on the way is missed.
    steps = [math.ceil(2 * _top_speed(leg) / _STEP) + 1 for leg in legs]
    check_road_length(sum(steps) // 2)
    return {
        hex_at(_along(leg, step / count), layout)
        for leg, count in zip(legs, steps, strict=True)
        for step in range(count + 1)
    }


def _legs(shape: Element) -> Iterator[list[Point]]:
    """Yield each leg's points: a straight one's ends, or a Bézier curve's four.

    A point of type `m` lifts the pen, and one of type `c` ends a curve.
    """
    points = [each.attrib for each in shape.findall("p")]
    for start, end in itertools.pairwise(points):
        if end.get("type") == "c":
            controls = point_of(end, "cx1", "cy1"), point_of(end, "cx2", "cy2")
            yield [point_of(start), *controls, point_of(end)]
        elif end.get("type") != "m":
            yield [point_of(start), point_of(end)]


def _top_speed(leg: list[Point]) -> float:
    """Bound how far a point moves along the leg, for each unit of its share of the way."""
    return (len(leg) - 1) * max(abs(end - start) for start, end in itertools.pairwise(leg))


def _along(leg: list[Point], share: float) -> Point:
    while len(leg) > 1:
        leg = [start + (end - start) * share for start, end in itertools.pairwise(leg)]
    return leg[0]
