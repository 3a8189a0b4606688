"""Read a Battle for Wesnoth map: rows of terrain codes, inside a ring that is not played on."""

import re

from campaign.imports.files.plain_text import split_lines
from campaign.imports.maps.terrain_words import IGNORE, ROAD, is_only_terrain
from campaign.imports.maps.tile_map import TileMap
from campaign.imports.uploads import broken_file
from rulebook.hexmap.document import check_size
from rulebook.hexmap.grid import Hex, Layout
from rulebook.hexmap.terrain import Terrain
from rulebook.schema import quoted
from rulebook.table.wording import counted

_MOST_LINES = 20_000
_HEAD_OF_FILE = 20_000
# Any players' starts and places' names, the ground, and what lies on it: "1 Kh", or "Gg^Vh".
_CELL = re.compile(r"\s*((?:\w{1,40} +){0,20})([A-Z_][\w/\\|]{1,3})(?:\^([\w/\\|]{1,4}))?\s*")
_COMMON_GROUND = re.compile(
    "A[ai]|C[eh]|D[ds]|G[dgls]|H[adh]|K[eh]|M[dms]|Qx|R[bdepr]|Ss|U[hru]|W[ow]|X[ouv]"
)
# By how a code begins: what the review calls it, and what it is taken for.
_GROUND: dict[str, tuple[str, str | None]] = {
    "A": ("snow", Terrain.CLEAR),
    "C": ("castle walls", Terrain.CLEAR),
    "D": ("sand", Terrain.CLEAR),
    "G": ("grass", Terrain.CLEAR),
    "H": ("hills", Terrain.HILLS),
    "I": ("floor", Terrain.CLEAR),
    "K": ("keep", Terrain.CITY),
    "M": ("mountains", Terrain.MOUNTAINS),
    "Q": ("chasm", Terrain.OFF_MAP),
    "R": ("dirt", Terrain.CLEAR),
    "Rp": ("road", ROAD),
    "Rr": ("road", ROAD),
    "S": ("swamp", None),
    "T": ("fungus", Terrain.FOREST),
    "U": ("cave floor", Terrain.CLEAR),
    "W": ("water", Terrain.WATER),
    "X": ("wall or void", Terrain.OFF_MAP),
    "_": ("off the map", Terrain.OFF_MAP),
}
_ON_TOP: dict[str, tuple[str, str | None]] = {
    "B": ("bridge", ROAD),
    "F": ("forest", Terrain.FOREST),
    "K": ("keep", Terrain.CITY),
    "V": ("village", Terrain.SPRAWL),
}


def is_wesnoth(text: str) -> bool:
    """Tell codes such as Gg and Ww from a spreadsheet's short words, such as Sea and Wood."""
    cells = [cell for row in _rows(text[:_HEAD_OF_FILE].split("\n")) for cell in row]
    codes = (found[2] for cell in cells if (found := _CELL.fullmatch(cell)))
    known = sum(1 for code in codes if _COMMON_GROUND.match(code) and not is_only_terrain(code))
    return len(cells) >= 9 and known >= len(cells) / 2


def read_wesnoth(text: str) -> TileMap:
    rows = _rows(split_lines(text, _MOST_LINES))
    if not re.search(r"^\s*border_size\s*=\s*0", text[:_HEAD_OF_FILE], re.MULTILINE):
        rows = [row[1:-1] for row in rows[1:-1]]
    if len({len(row) for row in rows}) > 1:
        raise broken_file("This Wesnoth map's rows differ in length. Save it again in its editor.")
    check_size(max(map(len, rows), default=0), len(rows), "file")
    tile_map, unread = TileMap(Layout.ODD_Q), []
    starts: dict[int, Hex] = {}
    for row, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            place, found = Hex(column, row), _CELL.fullmatch(cell)
            if found is None:
                unread.append(cell.strip())
                continue
            names, ground, on_top = found.groups()
            kinds = [_GROUND.get(ground[:2]) or _GROUND.get(ground[0], (ground, None))]
            kinds += [_ON_TOP.get(on_top[0], ("scenery", IGNORE))] if on_top else []
            for tile, guess in kinds:
                tile_map.add_tile(tile, guess)
                tile_map.paint(place, tile)
            starts |= {int(name): place for name in names.split() if name.isdecimal()}
    tile_map.homes = [place for _, place in sorted(starts.items())]
    if unread:
        tile_map.warnings.append(
            f"Left out {counted(len(unread), 'cell')} with no terrain code, "
            f"such as {quoted(unread[0])}."
        )
    return tile_map


def _rows(lines: list[str]) -> list[list[str]]:
    """Split the lines of cells. A scenario file has them in quotes, among lines of other kinds."""
    bare = (line.rpartition('="')[2].strip().removesuffix('"') for line in lines)
    return [line.split(",") for line in bare if line.count(",") > 1 and "=" not in line]
