"""Draw the mark that a seat's armies and holdings wear on the poster."""

from functools import lru_cache

from PIL import Image

from campaign.core.seat_looks import RoundMark, colour_of, shape_of
from campaign.poster import glyphs, lettering
from campaign.poster.canvas import PAPER, Point

# In the pen's units, which leaves room for the outline.
_WIDTH = 1.8
_NUMBERS_FROM_RADIUS = 7
_CROWN = [(-0.7, 0.5), (-0.85, -0.4), (-0.35, 0), (0, -0.7), (0.35, 0), (0.85, -0.4), (0.7, 0.5)]


@lru_cache(maxsize=256)
def mark(number: int, radius: float) -> Image.Image:
    """Render the seat's shape in its colour, with a white border."""
    outline = _outline(number)

    def draw(pen: glyphs.Pen) -> None:
        pen.fill(outline, "#fff", outline=0.07)
        pen.move(0, 0, 0.86)
        pen.fill(outline, colour_of(number).fill)

    return glyphs.render(draw, radius)


@lru_cache(maxsize=256)
def open_mark(number: int, radius: float) -> Image.Image:
    """Render the seat's shape in white, with its colour only as a rim, to save ink."""
    outline = _outline(number)

    def draw(pen: glyphs.Pen) -> None:
        pen.fill(outline, colour_of(number).fill, outline=0.05)
        pen.move(0, 0, 0.84)
        pen.fill(outline, "#fff")

    return glyphs.render(draw, radius)


@lru_cache(maxsize=256)
def numbered_mark(number: int, radius: float) -> Image.Image:
    """Render an open mark with the seat's number, which tells seats apart in black and white."""
    image, text = open_mark(number, radius).copy(), str(number + 1)
    if radius >= _NUMBERS_FROM_RADIUS:
        size, middle = radius * (1.5 - 0.25 * len(text)), image.width / 2
        lettering.write(image, text, (middle, middle), size, colour="#000", face="sans")
    return image


def faded(whole: Image.Image) -> Image.Image:
    pale = Image.blend(whole, Image.new("RGBA", whole.size, "#fff"), 0.6)
    pale.putalpha(whole.getchannel("A"))
    return pale


@lru_cache(maxsize=256)
def ground_mark(number: int, radius: float, *, hollow: bool) -> Image.Image:
    """Render the seat's shape with a dark border, which shows on a realm's tint."""
    outline = _outline(number)

    def draw(pen: glyphs.Pen) -> None:
        pen.move(0, 0, 0.8)
        pen.line([*outline, *outline[:2]], PAPER, 0.7)
        pen.fill(outline, PAPER if hollow else colour_of(number).fill, outline=0.15)

    return glyphs.render(draw, radius)


@lru_cache(maxsize=256)
def crown(number: int, radius: float) -> Image.Image:
    """Render the crown that marks the seat's home."""

    def draw(pen: glyphs.Pen) -> None:
        pen.fill(_CROWN, PAPER, outline=0.18)
        pen.line([*_CROWN, *_CROWN[:2]], PAPER, 0.18)
        pen.fill(_CROWN, colour_of(number).fill)

    return glyphs.render(draw, radius)


def _outline(number: int) -> list[Point]:
    shape, half = shape_of(number), _WIDTH / 2
    if isinstance(shape, RoundMark):
        return glyphs.arc(_WIDTH * (shape.radius / 100))
    return [(_WIDTH * (x / 100) - half, _WIDTH * (y / 100) - half) for x, y in shape]
