"""Draw what a pack adds to the hexes: its terrain's symbols, and the icons of tags."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache

from PIL import Image, ImageDraw, ImageOps

from campaign.core.drawings import terrain_art
from campaign.core.drawings.strokes import Drawing
from campaign.core.drawings.tag_icons import ICONS, MORE_TAGS, SUPPLY_SOURCE
from campaign.core.drawings.themes import Theme
from campaign.poster import glyphs, lettering
from campaign.poster.canvas import INK, PAPER, MapCanvas
from campaign.state.documents.state import StateDocument
from rulebook.hexmap.grid import Hex
from rulebook.hexmap.terrain import OwnTerrain
from rulebook.packs.definitions import Tag

_INITIALS_FROM_SCALE = 14
# Where icons go, from a hex's centre: in the open, and then round what stands in the middle.
# static/js/map/art/drawings.js has the same numbers.
_IN_THE_OPEN = (
    ((0.0, 0.05),),
    ((-0.33, 0.08), (0.33, 0.08)),
    ((0.0, -0.22), (-0.33, 0.3), (0.33, 0.3)),
)
_AT_THE_EDGE = ((0.58, -0.48), (0.74, 0.08), (0.04, -0.72))
MOST_ON_AN_ARMY = 2

OwnHexes = Mapping[OwnTerrain, list[Hex]]


@lru_cache(maxsize=128)
def render(drawing: Drawing, scale: float) -> Image.Image:
    """Return a drawing's image, at `scale` pixels to its unit."""

    def draw(pen: glyphs.Pen) -> None:
        for stroke in drawing:
            if stroke.fill:
                with pen.blending(stroke.fill):
                    for points in stroke.outlines():
                        pen.fill(points, stroke.fill)
            if stroke.line:
                with pen.blending(stroke.line):
                    for points in stroke.outlines():
                        pen.round_line(points, stroke.line, stroke.width / 100)

    return glyphs.render(draw, scale)


def paint_own_terrain(canvas: MapCanvas, hexes: OwnHexes) -> None:
    for terrain, places in hexes.items():
        if drawing := terrain_art.drawing_of(terrain, canvas.theme):
            symbol = render(drawing, canvas.scale)
            variants = symbol, ImageOps.mirror(symbol)
            for place in places:
                canvas.stamp(
                    variants[(place.column * 7 + place.row * 13) % 5 % 2], canvas.at(place)
                )


def paint_initials(canvas: MapCanvas, hexes: OwnHexes) -> None:
    """Letter each hex whose terrain would otherwise look just like one of ours."""
    for terrain, places in hexes.items() if canvas.scale >= _INITIALS_FROM_SCALE else ():
        if plate := initial_plate(terrain, max(12, round(0.44 * canvas.scale)), canvas.theme):
            for place in places:
                canvas.stamp(plate, canvas.at(place, -0.5, 0.3))


def initial_plate(terrain: OwnTerrain, side: int, theme: Theme) -> Image.Image | None:
    if (initial := terrain_art.initial_of(terrain)) is None:
        return None
    ground, ink = (theme.paper, theme.ink) if theme.saves_ink else (INK, PAPER)
    plate = Image.new("RGBA", (side, side), ground)
    ImageDraw.Draw(plate).rectangle((0, 0, side - 1, side - 1), outline=ink)
    letter = lettering.printable(initial, 1, terrain.id[0].upper())
    lettering.write(plate, letter, (side / 2, side / 2), 0.8 * side, colour=ink, face=theme.face)
    return plate


def icons_of(ids: Sequence[str], tags: Mapping[str, Tag], room: int) -> list[Drawing]:
    """Return the icons of some tags. If there is no room for all, the last stands for the rest."""
    icons = [ICONS[tags[id_].icon] for id_ in ids]
    return [*icons[: room - 1], MORE_TAGS] if len(icons) > room else icons


def paint_icons(
    canvas: MapCanvas, state: StateDocument, tags: Mapping[str, Tag], occupied: Collection[str]
) -> None:
    """Draw each hex's tags, and the sources of supply."""
    sources = state["supply"]["sources"] if "supply" in state else []
    icons = {name: [SUPPLY_SOURCE] for name in sources}
    for name, marked in state.get("hexes", {}).items():
        first = icons.get(name, [])
        icons[name] = first + icons_of(marked["tags"], tags, len(_AT_THE_EDGE) - len(first))
    for name, drawings in icons.items():
        place = Hex.named(name)
        is_open = name not in occupied and place not in canvas.board.holdings
        spots = _IN_THE_OPEN[len(drawings) - 1] if is_open else _AT_THE_EDGE
        radius = max(5, (0.44 if is_open and len(drawings) == 1 else 0.31) * canvas.scale)
        for drawing, spot in zip(drawings, spots, strict=False):
            canvas.stamp(render(drawing, radius), canvas.at(place, *spot))
