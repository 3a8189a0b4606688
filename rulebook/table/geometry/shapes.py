"""The outlines of terrain, zones, blasts and templates."""

from dataclasses import dataclass, field
from math import sqrt
from typing import Literal

from typing_extensions import TypedDict

from rulebook.schema import Document
from rulebook.table.geometry.points import (
    Point,
    along,
    distance,
    distance_to_line,
    rounded,
    towards,
    turned,
)


class RectDocument(TypedDict):
    """A rectangle, by its top left corner."""

    type: Literal["rect"]
    x: float
    y: float
    width: float
    height: float


class CircleDocument(TypedDict):
    """A circle, by its centre."""

    type: Literal["circle"]
    x: float
    y: float
    radius: float


ShapeDocument = RectDocument | CircleDocument


@dataclass(slots=True, unsafe_hash=True)
class Rect:
    """A rectangle whose sides follow the table's.

    Never changed once made. It is not frozen only because that makes one slow to build.
    """

    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Rect":
        x, y = centre
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def box(self) -> "Rect":
        return self

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def grown(self, margin: float) -> "Rect":
        """Return it with a margin all round.

        A negative margin shrinks it, down to its centre lines.
        """
        left, right = self.left - margin, self.right + margin
        top, bottom = self.top - margin, self.bottom + margin
        if left > right:
            left = right = (left + right) / 2
        if top > bottom:
            top = bottom = (top + bottom) / 2
        return Rect(left, top, right, bottom)

    def point(self, across: float, down: float) -> Point:
        """Return the point at these shares of its width and height."""
        return self.left + self.width * across, self.top + self.height * down

    def overlaps(self, other: "Rect") -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )

    def contains(self, point: Point) -> bool:
        x, y = point
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def nearest(self, point: Point) -> Point:
        x, y = point
        return (
            self.left if x < self.left else self.right if x > self.right else x,
            self.top if y < self.top else self.bottom if y > self.bottom else y,
        )

    def gap(self, point: Point) -> float:
        x, y = point
        across = self.left - x if x < self.left else x - self.right if x > self.right else 0.0
        down = self.top - y if y < self.top else y - self.bottom if y > self.bottom else 0.0
        return sqrt(across * across + down * down)

    def crossed(self, start: Point, end: Point, margin: float = 0.0) -> bool:
        """Say whether a line meets it, grown by `margin` with square corners."""
        (x, y), (end_x, end_y) = start, end
        left, right = self.left - margin, self.right + margin
        if (x < left and end_x < left) or (x > right and end_x > right):
            return False
        top, bottom = self.top - margin, self.bottom + margin
        if (y < top and end_y < top) or (y > bottom and end_y > bottom):
            return False
        run, rise = end_x - x, end_y - y
        aside = (left + right - 2.0 * x) * rise - (top + bottom - 2.0 * y) * run
        return abs(aside) <= (right - left) * abs(rise) + (bottom - top) * abs(run)

    def lies_between(self, start: Point, end: Point) -> bool:
        """Say whether a line goes in at one side of it and out at another."""
        (x, y), (end_x, end_y) = start, end
        left, right, top, bottom = self.left, self.right, self.top, self.bottom
        if (left <= x <= right and top <= y <= bottom) or (
            left <= end_x <= right and top <= end_y <= bottom
        ):
            return False
        return self.crossed(start, end)

    def document(self) -> RectDocument:
        (x, y), (width, height) = rounded((self.left, self.top)), rounded((self.width, self.height))
        return {"type": "rect", "x": x, "y": y, "width": width, "height": height}


@dataclass(frozen=True, slots=True)
class Circle:
    """A round piece of terrain, or a blast."""

    centre: Point
    radius: float

    @property
    def box(self) -> Rect:
        return Rect.around(self.centre, 2 * self.radius, 2 * self.radius)

    def contains(self, point: Point) -> bool:
        across, down = point[0] - self.centre[0], point[1] - self.centre[1]
        return across * across + down * down <= self.radius * self.radius

    def nearest(self, point: Point) -> Point:
        return towards(self.centre, point, self.radius)

    def gap(self, point: Point) -> float:
        gap = distance(point, self.centre) - self.radius
        return gap if gap > 0.0 else 0.0

    def crossed(self, start: Point, end: Point, margin: float = 0.0) -> bool:
        return distance_to_line(self.centre, start, end) <= self.radius + margin

    def lies_between(self, start: Point, end: Point) -> bool:
        """Say whether a line goes in at one side of it and out at another."""
        (x, y), (centre_x, centre_y) = start, self.centre
        run, rise, across, down = end[0] - x, end[1] - y, centre_x - x, centre_y - y
        aside, squared = across * rise - down * run, run * run + rise * rise
        reach = self.radius * self.radius
        return (
            aside * aside <= reach * squared
            and across * across + down * down > reach
            and 0.0 < across * run + down * rise < squared
            and not self.contains(end)
        )

    def document(self) -> CircleDocument:
        x, y = rounded(self.centre)
        return {"type": "circle", "x": x, "y": y, "radius": round(self.radius, 2)}


Shape = Rect | Circle


def shape_from(document: ShapeDocument, margin: float = 0.0) -> Shape:
    """Read a shape back from its document, grown by `margin`."""
    x, y = document["x"], document["y"]
    if document["type"] == "circle":
        return Circle((x, y), document["radius"] + margin)
    return Rect(x, y, x + document["width"], y + document["height"]).grown(margin)


@dataclass(frozen=True, slots=True)
class Teardrop:
    """A flame template: a point at `tip` that widens to a round end."""

    tip: Point
    direction: Point
    length: float
    width: float
    _sine: float = field(init=False)
    _cosine: float = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "_sine", self.width / 2 / (self.length - self.width / 2))
        object.__setattr__(self, "_cosine", sqrt(1 - self._sine * self._sine))

    def touches(self, centre: Point, radius: float) -> bool:
        (x, y), (run, rise) = self.tip, self.direction
        across, down = centre[0] - x, centre[1] - y
        aside = abs(across * rise - down * run)
        if aside > radius + self.width / 2:
            return False
        ahead = across * run + down * rise
        cosine, bulb = self._cosine, self.length - self.width / 2
        along_side = ahead * cosine + aside * self._sine
        if along_side < 0:
            return distance((ahead, aside), (0.0, 0.0)) <= radius
        if along_side > bulb * cosine:
            return distance((ahead, aside), (bulb, 0.0)) <= radius + self.width / 2
        return aside * cosine - ahead * self._sine <= radius

    def document(self) -> Document:
        bulb = along(self.tip, self.direction, self.length - self.width / 2)
        arc = [along(bulb, turned(self.direction, step), self.width / 2) for step in range(-7, 8)]
        return {"type": "polygon", "points": [rounded(point) for point in (self.tip, *arc)]}
