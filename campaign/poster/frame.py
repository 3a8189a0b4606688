"""Draw the poster's border, with the columns' letters and the rows' numbers."""

import math
import random

from PIL import Image, ImageDraw

from campaign.core.drawings.themes import Theme
from campaign.core.drawings.themes.theme import mixed
from campaign.poster import lettering
from campaign.poster.canvas import Box, MapCanvas
from rulebook.hexmap.grid import Hex

_BRACKET, _CHAMFER = 150, 22
_PIXELS_A_STAR = 2600


def blank_page(theme: Theme, size: tuple[int, int]) -> Image.Image:
    """Return the page's paper. Behind a frame of brackets it is a field of stars."""
    paper = theme.poster.paper
    page = Image.new("RGB", size, paper)
    pen, chance = ImageDraw.Draw(page), random.Random(0).random
    for _ in range(size[0] * size[1] // _PIXELS_A_STAR if theme.frame == "brackets" else 0):
        x, y, brightness = chance() * size[0], chance() * size[1], chance() ** 3
        pen.rectangle((x, y, x + 1, y + 1), mixed(paper, theme.ink, 0.08 + 0.45 * brightness))
    return page


def paste_framed_map(poster: Image.Image, canvas: MapCanvas, left: int, top: int) -> None:
    theme, right, bottom = canvas.theme, left + canvas.image.width, top + canvas.image.height
    outer = left - 46, top - 42, right + 45, bottom + 41
    pen = ImageDraw.Draw(poster)
    pen.rectangle(outer, theme.poster.paper)
    poster.paste(canvas.image, (left, top))
    if theme.frame == "brackets":
        pen.rectangle((left - 2, top - 2, right + 1, bottom + 1), outline=theme.shore.surf, width=2)
        _paint_brackets(pen, outer, theme)
    else:
        width = 1 if theme.saves_ink else 3
        inner = left - width, top - width, right + width - 1, bottom + width - 1
        pen.rectangle(inner, outline=theme.ink, width=width)
        pen.rectangle(outer, outline=theme.poster.muted, width=1)

    def write(text: str, x: float, y: float) -> None:
        lettering.write(poster, text, (x, y), 22, colour=theme.ink, face=theme.face)

    every = math.ceil((22 if theme.face == "serif" else 28) / canvas.scale)
    for column in range(0, canvas.board.width, every):
        x, letters = left + canvas.at(Hex(column, 0))[0], str(Hex(column, 0)).removesuffix("1")
        for y in (top - 22, bottom + 22):
            write(letters, x, y)
    for row in range(0, canvas.board.height, every):
        for x in (left - 24, right + 24):
            write(str(row + 1), x, top + canvas.at(Hex(0, row))[1])


def _paint_brackets(pen: ImageDraw.ImageDraw, box: Box, theme: Theme) -> None:
    """Draw a thin line round the box, with its corners cut off and lit."""
    left, top, right, bottom = box
    corners = [(left, top, 1, 1), (right, top, -1, 1), (right, bottom, -1, -1)]
    corners.append((left, bottom, 1, -1))
    reach = min(_BRACKET, (right - left) // 3, (bottom - top) // 3)
    brackets = [
        [
            (x, y + down * reach),
            (x, y + down * _CHAMFER),
            (x + across * _CHAMFER, y),
            (x + across * reach, y),
        ][:: across * down]
        for x, y, across, down in corners
    ]
    pen.polygon([point for bracket in brackets for point in bracket], outline=theme.shore.surf)
    for bracket in brackets:
        pen.line(bracket, theme.shore.coast, 5, "curve")
