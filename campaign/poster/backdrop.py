"""Draw the GM's picture on the poster, and the marks over it that show the terrain."""

import io
from collections.abc import Iterable, Mapping

from PIL import Image

from campaign.core.drawings.themes import Theme
from campaign.pictures.shrinking import shrink
from campaign.poster import glyphs, symbols
from campaign.poster.canvas import LONGEST_SIDE, Box, MapCanvas, Point
from campaign.state.documents.campaign import MapPictureDocument
from rulebook.hexmap.grid import Hex
from rulebook.hexmap.terrain import Terrain

_BADGE_RADIUS, _BADGE_GLYPH_SIZE = 0.52, 0.52
# To save ink, the picture's black is printed as this grey.
_DARKEST_GREY = 170


def paste_picture(canvas: MapCanvas, webp: bytes, fit: MapPictureDocument) -> Box | None:
    """Paste the part of the picture that falls on the canvas, and return the box covered."""
    left, top = canvas.pixel((fit["left"], fit["top"]))
    width, height = fit["width"] * canvas.scale, fit["height"] * canvas.scale
    x0, y0 = max(0, round(left)), max(0, round(top))
    x1 = min(canvas.image.width, round(left + width))
    y1 = min(canvas.image.height, round(top + height))
    if x1 <= x0 or y1 <= y0:
        return None
    png = io.BytesIO(shrink(webp, "png", LONGEST_SIDE))
    picture: Image.Image = Image.open(png, formats=["PNG"])
    if canvas.theme.saves_ink:
        paler = [_DARKEST_GREY + level * (255 - _DARKEST_GREY) // 255 for level in range(256)]
        picture = picture.convert("L").point(paler)

    def inside(x: float, y: float) -> Point:
        across, down = (max(0, min(1, share)) for share in ((x - left) / width, (y - top) / height))
        return across * picture.width, down * picture.height

    box = (*inside(x0, y0), *inside(x1, y1))
    canvas.image.paste(picture.resize((x1 - x0, y1 - y0), Image.Resampling.BICUBIC, box), (x0, y0))
    return x0, y0, x1, y1


def mark_terrain(
    canvas: MapCanvas, hexes: Mapping[Terrain, list[Hex]], kinds: Iterable[Terrain]
) -> None:
    """Draw a tint and a badge for each terrain in `kinds`. The picture shows between them."""
    board, theme = canvas.board, canvas.theme
    every = (Hex(column, row) for column in range(board.width) for row in range(board.height))
    canvas.tint((place for place in every if place not in board), theme.poster.paper, 0.8)
    for terrain in kinds:
        if not hexes[terrain]:
            continue
        colour = theme.colour(terrain)
        canvas.tint(
            hexes[terrain], colour, 0.6 if terrain in (Terrain.WATER, Terrain.CITY) else 0.25
        )
        if terrain is not Terrain.CITY:
            badge = _badge(terrain, theme, canvas.scale)
            for place in hexes[terrain]:
                canvas.stamp(badge, canvas.at(place))


def _badge(terrain: Terrain, theme: Theme, scale: float) -> Image.Image:
    if terrain is Terrain.WATER:
        if theme.saves_ink:
            return symbols.first(theme, terrain, scale)
        return glyphs.render(glyphs.waves, scale)

    def disc(pen: glyphs.Pen) -> None:
        pen.fill(glyphs.arc(_BADGE_RADIUS + 0.06), theme.poster.paper)
        pen.fill(glyphs.arc(_BADGE_RADIUS), theme.colour(terrain), outline=0.025)

    badge, glyph = (
        glyphs.render(disc, scale),
        symbols.first(theme, terrain, scale * _BADGE_GLYPH_SIZE),
    )
    badge.alpha_composite(glyph, ((badge.width - glyph.width) // 2,) * 2)
    return badge
