"""The entries of the poster's key: terrain, and the marks that this campaign's map uses."""

from PIL import Image, ImageDraw

from campaign.core.drawings import terrain_art
from campaign.core.drawings.tag_icons import ICONS, SUPPLY_SOURCE
from campaign.core.drawings.themes import Theme
from campaign.poster import lettering, marks, symbols
from campaign.poster.canvas import MapCanvas
from campaign.poster.ground import WASHED
from campaign.poster.scene import Scene
from campaign.poster.territory import Owner, Territory, first_seats
from campaign.state.documents.state import StateDocument
from rulebook.hexmap.board import Board
from rulebook.hexmap.grid import Hex, Layout
from rulebook.hexmap.terrain import OwnTerrain, Terrain

_SIDE = 44
_LONGEST_LABEL = 20
_MOST_TEAMS = 12

KeyEntry = tuple[Image.Image, str]


def key_entries(scene: Scene, *, with_terrain: bool, far: bool) -> list[KeyEntry]:
    state, theme = scene.state, scene.theme
    entries = _terrain(scene.board, theme, far) if with_terrain else []
    entries.append((symbols.first(theme, "port", 15), theme.words.get("port", "Port")))
    if scene.shows_territory:
        entries += _territory(state, theme)
    if scene.tags:
        marked = (*state.get("hexes", {}).values(), *state["armies"])
        in_use = {id_ for each in marked for id_ in each.get("tags", ())}
        entries += [
            (marks.render(ICONS[tag.icon], 19), lettering.printable(tag.name, _LONGEST_LABEL, id_))
            for id_, tag in scene.tags.items()
            if id_ in in_use
        ]
    return entries


def _terrain(board: Board, theme: Theme, far: bool) -> list[KeyEntry]:
    ours = Terrain.CLEAR, *WASHED, Terrain.WATER
    looks = {each.value: OwnTerrain(each.value, each.label, each) for each in ours}
    letters = set().union(*board.rows)
    looks |= {each.id: each for letter, each in board.own_terrain.items() if letter in letters}
    entries = []
    for terrain in looks.values():
        colour = terrain_art.colour_of(terrain, theme) or theme.colour(terrain.like, far=far)
        swatch = Image.new("RGBA", (_SIDE, _SIDE), colour)
        drawing = terrain_art.drawing_of(terrain, theme)
        symbol = marks.render(drawing, 22) if drawing else symbols.first(theme, terrain.like, 22)
        swatch.alpha_composite(symbol, source=(2, 2, 46, 46))
        if plate := marks.initial_plate(terrain, 19, theme):
            swatch.alpha_composite(plate, (0, _SIDE - plate.height))
        if theme.drawings is not None:  # or some would be lost in the page
            ImageDraw.Draw(swatch).rectangle((0, 0, _SIDE - 1, _SIDE - 1), None, theme.poster.muted)
        name = lettering.printable(theme.name_of(terrain), _LONGEST_LABEL, terrain.id)
        entries.append((swatch, name))
    return entries


def _territory(state: StateDocument, theme: Theme) -> list[KeyEntry]:
    ours = Owner(0, 0)
    entries = [(_sample(theme, {Hex(0, 0): ours, Hex(1, 0): Owner(1, 1)}), "Front")]
    for team, seat in sorted(first_seats(state).items())[:_MOST_TEAMS]:
        label = lettering.printable(team, _LONGEST_LABEL, "A team")
        entries.append((_sample(theme, {Hex(0, 0): Owner(seat, seat)}), label))
    if "supply" in state:
        entries.append((marks.render(SUPPLY_SOURCE, 19), "Source of supply"))
        entries.append((_sample(theme, {Hex(0, 0): ours._replace(cut_off=True)}), "Out of supply"))
    if state.get("last_seen"):
        entries.append(
            (_sample(theme, {Hex(0, 0): ours._replace(remembered=True)}), "As last seen")
        )
    return entries


def _sample(theme: Theme, owners: dict[Hex, Owner]) -> Image.Image:
    """Draw a row of owned hexes as the map does, and cut a square from its middle."""
    canvas = MapCanvas(Board(Layout.ODD_R, ("." * len(owners),)), theme)
    canvas.image.paste(theme.colour(Terrain.CLEAR), (0, 0, *canvas.image.size))
    territory = Territory(canvas, owners)
    territory.paint_tints()
    territory.paint_lines()
    (x, y), half = (length / 2 for length in canvas.image.size), 0.7 * canvas.scale
    box = (x - half, y - half, x + half, y + half)
    return canvas.image.resize((_SIDE, _SIDE), Image.Resampling.LANCZOS, box).convert("RGBA")
