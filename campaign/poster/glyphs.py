"""Draw the poster's small symbols, each once for a map, to be stamped wherever it belongs."""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from PIL import Image, ImageDraw, ImageOps

from campaign.poster.canvas import INK, Point
from rulebook.hexmap.terrain import Terrain

_PIXELS_A_UNIT = 120
_HALF_SIDE = 1.1
_STONE, _SHADE = "#f6efdc", "#c2b59b"
_RED_ROOF, _GREY_ROOF = ("#c4603f", "#93422d"), ("#667a8c", "#44556a")
_TREES = (
    *((-0.22, -0.3), (0.26, -0.33), (-0.5, 0.06), (0.02, 0.02), (0.52, 0.05)),
    *((-0.26, 0.4), (0.28, 0.38), (0.02, 0.72)),
)


class Pen:
    """A drawing surface about the origin, in units that `render` scales to pixels."""

    def __init__(self) -> None:
        self.image = Image.new("RGBA", (round(2 * _HALF_SIDE * _PIXELS_A_UNIT),) * 2)
        self._draw = ImageDraw.Draw(self.image)
        self._origin, self._size = (0.0, 0.0), 1.0

    def move(self, x: float, y: float, size: float) -> None:
        """Set the origin and the scale for what is drawn next."""
        self._origin, self._size = (x, y), size

    def fill(self, points: Iterable[Point], colour: str, outline: float = 0) -> None:
        corners = list(points)
        if outline:
            self.line([*corners, *corners[:2]], INK, 2 * outline)
        self._draw.polygon(self._pixels(corners), colour)

    def line(self, points: Iterable[Point], colour: str, width: float) -> None:
        self._draw.line(self._pixels(points), colour, round(width * _PIXELS_A_UNIT), "curve")

    def round_line(self, points: list[Point], colour: str, width: float) -> None:
        self.line(points, colour, width)
        for end in self._pixels([points[0], points[-1]]):
            self._draw.circle(end, width * _PIXELS_A_UNIT / 2, colour)

    @contextmanager
    def blending(self, colour: str) -> Iterator[None]:
        """Let a colour that has an opacity show what is under it, where Pillow would erase that."""
        if len(colour) < len("#rrggbbaa"):
            yield
            return
        layer = Image.new("RGBA", self.image.size)
        below, self._draw = self._draw, ImageDraw.Draw(layer)
        yield
        self.image.alpha_composite(layer)
        self._draw = below

    def _pixels(self, points: Iterable[Point]) -> list[Point]:
        (left, top), size = self._origin, self._size
        return [
            (
                (left + x * size + _HALF_SIDE) * _PIXELS_A_UNIT,
                (top + y * size + _HALF_SIDE) * _PIXELS_A_UNIT,
            )
            for x, y in points
        ]


def render(draw: Callable[[Pen], None], scale: float) -> Image.Image:
    """Run a drawing function, and return its image at `scale` pixels to a unit."""
    pen = Pen()
    draw(pen)
    side = max(2, round(2 * _HALF_SIDE * scale))
    return pen.image.resize((side, side), Image.Resampling.LANCZOS)


def render_terrain(terrain: Terrain, scale: float, mirrored: bool = False) -> Image.Image:
    """Render a terrain's symbol, which is blank if it has none. Mountains are never mirrored."""
    drawn = render(TERRAIN_SYMBOLS.get(terrain, lambda pen: None), scale)
    return ImageOps.mirror(drawn) if mirrored and terrain is not Terrain.MOUNTAINS else drawn


def arc(radius: float, start: float = 0, end: float = 2) -> list[Point]:
    """Return points along a circle. Angles are in half turns, clockwise from the right."""
    angles = (math.pi * (start + (end - start) * step / 32) for step in range(33))
    return [(radius * math.cos(angle), radius * math.sin(angle)) for angle in angles]


def _forest(pen: Pen) -> None:
    right = [(0.2, -0.7), (0.11, -0.7), (0.3, -0.4), (0.19, -0.4), (0.39, -0.1)]
    for x, y in _TREES:
        pen.move(x, y, 0.52)
        pen.line([(0, 0.06), (0, -0.2)], "#4b3722", 0.05)
        left = [(-across, down) for across, down in reversed(right)]
        pen.fill([(0, -1.08), *right, *left], "#4f8250", outline=0.015)
        pen.fill([(0, -1.08), *right, (0.03, -0.1)], "#2d5a3e")


def _hills(pen: Pen) -> None:
    skyline = [(step / 10, -0.38 * (1 + math.cos(step / 10 * math.pi))) for step in range(-9, 10)]
    for x, y, size in ((0.16, -0.14, 0.52), (-0.34, 0.2, 0.5), (0.22, 0.54, 0.56)):
        pen.move(x, y, size)
        pen.fill([*skyline, (0, 0.1)], "#dfca91")
        pen.fill([*skyline[9:], (0.1, 0.08), (0.22, -0.3)], "#b4975e")
        pen.line(skyline, "#66502c", 0.035)


def _mountains(pen: Pen) -> None:
    west = [(-0.92, 0), (-0.68, -0.3), (-0.54, -0.42), (-0.36, -0.8), (-0.2, -0.95), (0, -1.3)]
    east = [(0.2, -0.98), (0.36, -0.8), (0.52, -0.44), (0.7, -0.3), (0.92, 0)]
    spine = [(0.08, 0.14), (0.16, -0.1), (-0.06, -0.38), (0.1, -0.68), (-0.06, -0.95), (0, -1.3)]
    for x, y, size in ((0.42, 0.12, 0.56), (-0.1, 0.46, 0.9), (0.44, 0.68, 0.42)):
        pen.move(x, y, size)
        pen.fill([*west, *east, spine[0]], "#cfc4ad")
        pen.fill([*spine, *east], "#7f7d80")
        pen.fill([*west[3:], (-0.06, -0.95), (0.1, -0.68), (-0.1, -0.8), (-0.2, -0.66)], "#fff")
        pen.fill([(0, -1.3), *east[:2], (0.2, -0.82), (0.1, -0.68), (-0.06, -0.95)], "#c3c8d6")
        pen.line([*west, *east], INK, 0.035)


def _building(pen: Pen, at: Point, width: float, height: float, roof: tuple[str, str]) -> None:
    pen.move(*at, 1)
    half, turn, ridge = width / 2, width * 0.18, (0, -height - 0.14 - height * 0.25)
    pen.fill([(-half, 0), (-half, -height), (half, -height), (half, 0)], _STONE, outline=0.025)
    pen.fill([(turn, 0), (turn, -height), (half, -height), (half, 0)], _SHADE)
    pen.fill([(-half - 0.02, -height), ridge, (half + 0.02, -height)], roof[0], outline=0.025)
    pen.fill([(turn, -height), ridge, (half + 0.02, -height)], roof[1])


def _city(pen: Pen) -> None:
    _building(pen, (-0.3, 0.2), 0.2, 0.52, _RED_ROOF)
    _building(pen, (0.3, 0.2), 0.24, 0.4, _RED_ROOF)
    _building(pen, (0, 0.2), 0.27, 0.68, _GREY_ROOF)
    pen.move(0, 0, 1)
    pen.fill([(-0.5, 0.42), (-0.5, 0.16), (0.5, 0.16), (0.5, 0.42)], "#e6dbc0", outline=0.025)
    pen.fill([(-0.08, 0.43), (-0.08, 0.3), (0, 0.24), (0.08, 0.3), (0.08, 0.43)], INK)
    for x in (-0.54, 0.54):
        _building(pen, (x, 0.42), 0.19, 0.38, _RED_ROOF)


def _sprawl(pen: Pen) -> None:
    plots = [(-0.22, -0.28), (0.24, -0.3), (-0.48, 0.12), (0, 0.14), (0.48, 0.1), (-0.24, 0.54)]
    for number, plot in enumerate([*plots, (0.26, 0.52)]):
        _building(pen, plot, 0.27, 0.15, _GREY_ROOF if number % 3 else _RED_ROOF)


def waves(pen: Pen) -> None:
    for y in (-0.14, 0.12):
        for x in (-0.24, 0, 0.24):
            pen.move(x, y, 1)
            pen.line(arc(0.12, 0, 1), "#e6f4f5", 0.045)


def anchor(pen: Pen) -> None:
    pen.fill(arc(0.9), _STONE, outline=0.1)
    for line in ([(0, -0.62), (0, 0.6)], [(-0.3, -0.3), (0.3, -0.3)], arc(0.58, 0.05, 0.95)):
        pen.line(line, "#16384d", 0.17)


def swords(pen: Pen) -> None:
    for colour, width in ((INK, 0.36), ("#fff", 0.16)):
        for way in (-1, 1):
            pen.line([(way * -0.75, 0.75), (way * 0.75, -0.75)], colour, width)
            pen.line([(way * -0.72, 0.2), (way * -0.2, 0.72)], colour, width)


TERRAIN_SYMBOLS = {
    Terrain.FOREST: _forest,
    Terrain.HILLS: _hills,
    Terrain.MOUNTAINS: _mountains,
    Terrain.SPRAWL: _sprawl,
    Terrain.CITY: _city,
}
