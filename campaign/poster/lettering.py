"""Write text on the poster, in one of the site's two fonts."""

import re
import unicodedata
from functools import lru_cache

from django.contrib.staticfiles import finders
from PIL import Image, ImageDraw, ImageFont

from campaign.core.drawings.themes.theme import Face
from campaign.poster.canvas import INK, Point

# Each face comes as two files, and has the Latin script alone.
_BASIC = "\x20-\xff\u0131\u0152\u0153\u2013\u2014\u2018-\u201e\u2022\u2026\u20ac"
_EXTENDED = "\u0100-\u024f\u1e00-\u1e9f"
# Inter is much the larger of the two at one size.
_SANS_SHARE, _SANS_WEIGHT = 0.84, 620
_RUNS = re.compile(f"([{_BASIC}]+)|([{_EXTENDED}])")


def printable(text: str, most: int, otherwise: str = "") -> str:
    """Cut text to `most` characters that the font has. If it lacks most, return `otherwise`."""
    whole = unicodedata.normalize("NFC", text)
    kept = " ".join("".join(run[0] for run in _RUNS.finditer(whole)).split())
    if not kept or 2 * sum(map(str.isalpha, kept)) < sum(map(str.isalpha, whole)):
        return otherwise
    return kept if len(kept) <= most else f"{kept[: most - 1]}…"


def text_width(text: str, size: float, face: Face = "serif") -> float:
    """Return the text's width in pixels."""
    return sum(font.getlength(run) for run, font in _runs(text, size, face))


def write(
    image: Image.Image,
    text: str,
    at: Point,
    size: float,
    *,
    colour: str = INK,
    halo: str | None = None,
    centred: bool = True,
    face: Face = "serif",
) -> None:
    pen, baseline = ImageDraw.Draw(image), at[1] + 0.3 * size
    layers = [(halo, max(1, round(size / 9))), (colour, 0)] if halo else [(colour, 0)]
    for ink, spread in layers:
        x = at[0] - text_width(text, size, face) / 2 if centred else at[0]
        for run, font in _runs(text, size, face):
            pen.text((x, baseline), run, ink, font, anchor="ls", stroke_width=spread)
            x += font.getlength(run)


def _runs(text: str, size: float, face: Face) -> list[tuple[str, ImageFont.FreeTypeFont]]:
    """Split text into runs, each with the font file that has its characters."""
    return [
        (run[0], _font(face, "latin" if run[1] else "latin-ext", round(size)))
        for run in _RUNS.finditer(text)
    ]


@lru_cache(maxsize=64)
def _font(face: Face, script: str, size: int) -> ImageFont.FreeTypeFont:
    def load(name: str, size: float) -> ImageFont.FreeTypeFont:
        file = finders.find(f"vendor/{name}-normal.woff2")
        return ImageFont.truetype(str(file), size, layout_engine=ImageFont.Layout.BASIC)

    if face == "serif":
        return load(f"alegreya/alegreya-{script}-700", size)
    font = load(f"inter/inter-{script}-wght", _SANS_SHARE * size)
    font.set_variation_by_axes([_SANS_WEIGHT])
    return font
