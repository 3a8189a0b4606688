"""Hold the image that the map is drawn on. Points are in hex sides, as in `Layout.centre`."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from PIL import Image, ImageChops, ImageDraw

from campaign.core.drawings.themes import Theme
from campaign.core.drawings.themes.fantasy import FANTASY
from campaign.poster.extents import corner_offsets, extent_of
from rulebook.hexmap.board import Board
from rulebook.hexmap.grid import Hex

# For what looks the same in every theme.
INK, PAPER = "#33291d", "#f1e7cb"
LONGEST_SIDE = 3000
LARGEST_SCALE = 64
# Pillow draws no smooth edges, so lines are drawn larger and then reduced.
_OVERSAMPLING = 2

Point = tuple[float, float]
Box = tuple[int, int, int, int]


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


class MapCanvas:
    """The map's image, with ways to draw on its hexes. `scale` is pixels to a hex side."""

    def __init__(self, board: Board, theme: Theme = FANTASY) -> None:
        self.board, self.theme = board, theme
        self._corners = corner_offsets(board)
        self.left, self.top, width, height = extent_of(board)
        self.scale: float = min(LARGEST_SCALE, LONGEST_SIDE / max(width, height))
        self.image = Image.new("RGB", (round(width * self.scale), round(height * self.scale)))

    def corners(self, place: Hex, size: float = 1) -> list[Point]:
        x, y = self.board.layout.centre(place)
        return [(x + across * size, y + down * size) for across, down in self._corners]

    def pixel(self, point: Point, zoom: float = 1) -> Point:
        return (point[0] - self.left) * self.scale * zoom, (point[1] - self.top) * self.scale * zoom

    def at(self, place: Hex, across: float = 0, down: float = 0) -> Point:
        """Return the pixel that far from a hex's centre."""
        x, y = self.board.layout.centre(place)
        return self.pixel((x + across, y + down))

    def stamp(self, glyph: Image.Image, pixel: Point) -> None:
        """Paste a glyph, centred on a pixel."""
        corner = (round(pixel[0] - glyph.width / 2), round(pixel[1] - glyph.height / 2))
        self.image.paste(glyph, corner, glyph)

    def draw_lines(
        self,
        lines: Iterable[list[Point]],
        colour: str,
        pixels: float,
        opacity: float = 1,
        *,
        within: Iterable[Hex] | None = None,
    ) -> None:
        """Draw lines that are `pixels` wide, everywhere or only `within` some hexes."""
        width = max(1, round(pixels * _OVERSAMPLING))
        with self._masked_fill(colour, within=within) as pen:
            for line in lines:
                points = [self.pixel(point, _OVERSAMPLING) for point in line]
                pen.line(points, round(255 * opacity), width, "curve" if width > 4 else None)

    def tint(self, places: Iterable[Hex], colour: str, opacity: float) -> None:
        with self._masked_fill(colour) as pen:
            self._cover(pen, places, round(255 * opacity))

    @contextmanager
    def only_within(self, box: Box) -> Iterator[None]:
        """Keep what is drawn meanwhile only inside this box of pixels."""
        before = self.image.copy()
        yield
        before.paste(self.image.crop(box), box)
        self.image = before

    def trim(self, places: Iterable[Hex]) -> None:
        """Leave bare paper everywhere but on these hexes."""
        with self._masked_fill(self.theme.poster.paper, everywhere=True) as pen:
            self._cover(pen, places, 0)

    def _cover(self, pen: ImageDraw.ImageDraw, places: Iterable[Hex], level: int) -> None:
        for place in places:
            pen.polygon([self.pixel(point, _OVERSAMPLING) for point in self.corners(place)], level)

    @contextmanager
    def _masked_fill(
        self, colour: str, *, everywhere: bool = False, within: Iterable[Hex] | None = None
    ) -> Iterator[ImageDraw.ImageDraw]:
        """Yield a pen on a mask, and then paint the colour through that mask."""
        size = (self.image.width * _OVERSAMPLING, self.image.height * _OVERSAMPLING)
        mask = Image.new("L", size, 255 if everywhere else 0)
        yield ImageDraw.Draw(mask)
        mask = mask.reduce(_OVERSAMPLING)
        if within is not None:
            area = Image.new("L", size)
            self._cover(ImageDraw.Draw(area), within, 255)
            mask = ImageChops.darker(mask, area.reduce(_OVERSAMPLING))
        self.image.paste(colour, mask=mask)
