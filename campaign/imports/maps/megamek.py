"""Read a MegaMek board: its size, and a line for each hex with its level and what is on it."""

import itertools
import re

from campaign.imports.maps.terrain_words import ROAD
from campaign.imports.maps.tile_map import TileMap
from rulebook.hexmap.document import check_size
from rulebook.hexmap.grid import Hex, Layout
from rulebook.hexmap.terrain import Terrain

_SIZE = re.compile(r"^size +(\d{1,6}) +(\d{1,6}) *$", re.MULTILINE)
_HEX = re.compile(r'^hex +(\d{4,8}) +(-?\d{1,3}) +"([^"\n]*)"', re.MULTILINE)
_MOUNTAINS_FROM_LEVEL = 4
# Later ones lie on top. All else, such as rough ground, leaves a hex as its level makes it.
_ON_A_HEX = {
    "woods": Terrain.FOREST,
    "jungle": Terrain.FOREST,
    "water": Terrain.WATER,
    "building": Terrain.SPRAWL,
    "road": ROAD,
    "bridge": ROAD,
}


def is_megamek(text: str) -> bool:
    return bool(_SIZE.search(text, 0, 10_000) and _HEX.search(text, 0, 100_000))


def read_megamek(text: str) -> TileMap:
    size = _SIZE.search(text)
    assert size is not None
    width, height = map(int, size.groups())
    check_size(width, height, "file")
    tile_map = TileMap(Layout.ODD_Q)
    for index, line in enumerate(_HEX.finditer(text)):
        number, level, things = line[1], int(line[2]), line[3]
        # Past 99 hexes a side, the numbers run together, and only the order of lines tells.
        if max(width, height) < 100:
            place = Hex(int(number[:-2]) - 1, int(number[-2:]) - 1)
        else:
            place = Hex(index % max(width, 1), index // max(width, 1))
        found = {thing.partition(":")[0].strip() for thing in things.split(";")}
        tiles = {f"level {level}": _ground_at(level)}
        tiles |= {name: guess for name, guess in _ON_A_HEX.items() if name in found}
        for tile, guess in tiles.items():
            tile_map.add_tile(tile, guess)
            tile_map.paint(place, tile)
    tile_map.check_declared(size[1], size[2])
    # As in MegaMek, a hex with no line is bare ground.
    for place in itertools.starmap(Hex, itertools.product(range(width), range(height))):
        if place not in tile_map.stacks:
            tile_map.add_tile("level 0", _ground_at(0))
            tile_map.paint(place, "level 0")
    return tile_map


def _ground_at(level: int) -> str:
    if level >= _MOUNTAINS_FROM_LEVEL:
        return Terrain.MOUNTAINS
    return Terrain.HILLS if level > 0 else Terrain.CLEAR
