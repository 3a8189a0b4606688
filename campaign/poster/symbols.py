"""Pick the symbols of the map's theme, and stamp them on the hexes."""

from collections.abc import Iterable

from PIL import Image

from campaign.core.drawings.themes import Theme
from campaign.poster import glyphs, marks
from campaign.poster.canvas import MapCanvas
from rulebook.hexmap.grid import Hex
from rulebook.hexmap.terrain import Terrain


def variants(theme: Theme, kind: str, scale: float) -> list[Image.Image]:
    """Render each variant of one of `Theme.drawings`. There are none if the theme lacks it."""
    if theme.drawings is not None:
        return [marks.render(drawing, scale) for drawing in theme.drawings.get(kind, ())]
    if kind == "port":
        return [glyphs.render(glyphs.anchor, scale)]
    if kind not in glyphs.TERRAIN_SYMBOLS:
        return []
    return [glyphs.render_terrain(Terrain(kind), scale, mirrored) for mirrored in (False, True)]


def first(theme: Theme, kind: str, scale: float) -> Image.Image:
    """Render one symbol, which is blank if the theme lacks it."""
    return next(iter(variants(theme, kind, scale)), None) or marks.render((), scale)


def stamp_on(canvas: MapCanvas, kind: str, places: Iterable[Hex]) -> None:
    drawn = variants(canvas.theme, kind, canvas.scale)
    for place in places if drawn else ():
        canvas.stamp(drawn[(place.column * 7 + place.row * 13) % 5 % len(drawn)], canvas.at(place))
