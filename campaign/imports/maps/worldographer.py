"""Read a Worldographer map: its terrain, settlements, labels and roads."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from campaign.imports.maps.terrain_words import IGNORE, guess_terrain, is_road
from campaign.imports.maps.tile_map import TileMap
from campaign.imports.maps.worldographer_geometry import (
    hex_at,
    hex_with_corner,
    hexes_under,
    point_of,
)
from campaign.imports.uploads import broken_file, tidy_name, wrong_file
from rulebook.hexmap.grid import Hex, Layout
from rulebook.hexmap.terrain import Terrain
from rulebook.schema import quoted
from rulebook.table.wording import counted

_LAYOUTS = {"COLUMNS": Layout.ODD_Q, "ROWS": Layout.ODD_R}
_BLANK = "Blank"
_SECRET = "GM only"
_LAYERED_TERRAIN = "terrainAndLocation"
# A thing, after the name of its layer.
_OnLayer = tuple[str, Element]


def is_worldographer(root: Element) -> bool:
    return root.tag == "map" and "hexOrientation" in root.attrib


def read_worldographer(root: Element) -> TileMap:
    if (layout := _LAYOUTS.get(root.get("hexOrientation", "").upper())) is None:
        raise wrong_file("This Worldographer map is not of hexes. Only hex maps can be read.")
    levels = root.findall("tiles")
    if not levels:
        raise broken_file("This Worldographer map has no tiles. Save it again, and send that.")
    tile_map, level = TileMap(layout), levels[0].get("viewLevel", "")
    secret = _paint_terrain(tile_map, levels[0], root.findtext("terrainmap", ""))
    if len(levels) > 1:
        tile_map.warnings.append(f"The map has several levels, and only {quoted(level)} was read.")

    public = _public_things(tile_map, root)
    layers = [layer.get("name", "") for layer in root.findall("maplayer")]
    _paint_layered_terrain(tile_map, public, layers)
    for _, thing in public:
        if thing.tag in ("feature", "label"):
            _add_feature_or_label(tile_map, thing, level)
    _add_roads(tile_map, [thing for _, thing in public if thing.tag == "shape"], level)
    _mark_secret_hexes(tile_map, secret)
    return tile_map


def _paint_terrain(tile_map: TileMap, tiles: Element, legend: str) -> list[Hex]:
    """Paint the hexes, and return those that are for the GM only.

    Each `tilerow` is a column. A line is a hex: its terrain, height, ice, and that mark.
    """
    words, secret = legend.strip().split("\t"), []
    names = {number.strip(): tidy_name(name) for name, number in _pairs(words)}
    for column, lines in enumerate(tiles.findall("tilerow")):
        cells = filter(None, map(str.strip, (lines.text or "").split("\n")))
        for row, cell in enumerate(cells):
            number, *fields = cell.split(maxsplit=4)
            _paint(tile_map, Hex(column, row), names.get(number) or tidy_name(number))
            if fields[2:3] == ["1"]:
                secret.append(Hex(column, row))
    tile_map.check_declared(tiles.get("tilesWide"), tiles.get("tilesHigh"))
    return secret


def _pairs(words: list[str]) -> Iterator[tuple[str, str]]:
    return zip(words[::2], words[1::2], strict=False)


def _paint(tile_map: TileMap, place: Hex, tile: str) -> None:
    if tile not in tile_map.guesses:
        # "Flat" tells only the height, so a "Flat Swamp" is asked about.
        tile_map.add_tile(tile, guess_terrain(tile.replace("Flat ", "")))
    tile_map.paint(place, tile)


def _public_things(tile_map: TileMap, root: Element) -> list[_OnLayer]:
    """List what lies on the hexes for players to see, and warn of the rest."""
    paths = ("features/feature", "labels/label", "shapes/shape")
    things = [(thing.get("mapLayer", ""), thing) for path in paths for thing in root.findall(path)]
    for layer in root.findall("extraTerrain/mapLayer"):
        things += [(layer.get("name", ""), thing) for thing in layer.findall(_LAYERED_TERRAIN)]
    hidden = {each.get("name") for each in root.findall("maplayer[@isVisible='false']")}
    unmarked = [(layer, thing) for layer, thing in things if not _is_for_the_gm(thing)]
    public = [(layer, thing) for layer, thing in unmarked if layer not in hidden]
    for count, why in (
        (len(things) - len(unmarked), "marked as for the GM only"),
        (len(unmarked) - len(public), "on a hidden layer"),
    ):
        if count:
            left_out = counted(count, "thing is", "things are")
            tile_map.warnings.append(f"{left_out} {why}, and left out.")
    return public


def _is_for_the_gm(thing: Element) -> bool:
    return thing.get("isGMOnly", thing.get("gmOnly")) == "true"


def _paint_layered_terrain(tile_map: TileMap, things: list[_OnLayer], layers: list[str]) -> None:
    """Paint the terrain that Worldographer 2025 keeps on layers, which are listed from the top.

    What lies under a hex's own terrain shows only if that is blank.
    """
    depths = {layer: depth for depth, layer in enumerate(layers)}
    layered = [(depths.get(on, 0), thing) for on, thing in things if thing.tag == _LAYERED_TERRAIN]
    for depth, thing in sorted(layered, key=lambda each: -each[0]):
        place = hex_with_corner(thing.get("location", ""), tile_map.layout)
        if place in tile_map.stacks and (tile := tidy_name(thing.get("name", ""))):
            own = tile_map.stacks[place][0]
            on = "Terrain Water" if tile_map.guesses[own] == Terrain.WATER else "Terrain Land"
            if own == _BLANK or depth <= depths.get(on, depth):
                _paint(tile_map, place, tile)


def _mark_secret_hexes(tile_map: TileMap, secret: list[Hex]) -> None:
    """Leave them to the GM: dropping them would cut holes in the map, or leave none of it."""
    if not secret:
        return
    tile_map.add_tile(_SECRET, IGNORE)
    for place in secret:
        tile_map.paint(place, _SECRET)
    tile_map.warnings.append(
        f"{counted(len(secret), 'hex is', 'hexes are')} marked as for the GM only, but players "
        f"see every hex. To disguise these, choose a terrain for the tile {quoted(_SECRET)}."
    )


def _add_feature_or_label(tile_map: TileMap, thing: Element, level: str) -> None:
    at = (each for each in thing.findall("location") if each.get("viewLevel", level) == level)
    if (location := next(at, None)) is None:
        return
    place = hex_at(point_of(location.attrib), tile_map.layout)
    if place not in tile_map.stacks:
        return
    if tile := tidy_name(thing.get("type", "")):
        guess = guess_terrain(tile)
        tile_map.add_tile(tile, guess if guess in (Terrain.CITY, Terrain.SPRAWL) else IGNORE)
        tile_map.paint(place, tile)
    label = thing if thing.tag == "label" else thing.find("label")
    text = "" if label is None or _is_for_the_gm(label) else "".join(label.itertext())
    if name := tidy_name(text):
        tile_map.names.setdefault(place, name)


def _add_roads(tile_map: TileMap, shapes: list[Element], level: str) -> None:
    roads = [
        shape
        for shape in shapes
        if is_road(tidy_name(f"{shape.get('tags', '')} {shape.get('mapLayer', '')}"))
        and shape.get("currentShapeViewLevel", level) == level
    ]
    tile_map.roads |= hexes_under(roads, tile_map.layout)
    if others := len(shapes) - len(roads):
        tile_map.warnings.append(
            f"Of drawn lines and shapes, only those tagged as roads are kept: "
            f"{counted(others, 'other was', 'others were')} left out."
        )
