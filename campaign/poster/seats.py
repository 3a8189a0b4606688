"""A seat's colour and shape, read from the style sheet that gives them to the pages."""

import re
from functools import cache, lru_cache
from pathlib import Path

from django.contrib.staticfiles import finders
from PIL import Image

from campaign.poster import glyphs
from campaign.poster.sheet import Point

LOOKS = 24


@cache
def look(number: int) -> dict[str, str]:
    """Its `colour`, `ink` and `shape`."""
    styles = Path(str(finders.find("css/map-seats.css"))).read_text("utf-8")
    rules = re.findall(rf"\.seat-{number % LOOKS}\b[^{{]*{{([^}}]*)}}", styles)
    return dict(re.findall(r"--seat-(\w+):\s*([^;]+);", "".join(rules)))


@lru_cache(maxsize=256)
def mark(number: int, radius: float) -> Image.Image:
    shape = look(number)["shape"]
    shares = [float(percent) / 100 for percent in re.findall(r"[\d.]+", shape)]
    outline: list[Point] = (
        glyphs.arc(1.8 * shares[0])
        if shape.startswith("circle")
        else [
            (1.8 * x - 0.9, 1.8 * y - 0.9) for x, y in zip(shares[::2], shares[1::2], strict=True)
        ]
    )

    def draw(pen: glyphs.Pen) -> None:
        pen.fill(outline, "#fff", outline=0.07)
        pen.move(0, 0, 0.86)
        pen.fill(outline, look(number)["colour"])

    return glyphs.glyph(draw, radius)


def faded_mark(number: int, radius: float) -> Image.Image:
    whole = mark(number, radius)
    faded = Image.blend(whole, Image.new("RGBA", whole.size, "#fff"), 0.6)
    faded.putalpha(whole.getchannel("A"))
    return faded
