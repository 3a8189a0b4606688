"""Read a spreadsheet that has a row for each hex: where it is, its terrain, and perhaps more."""

import re
from collections.abc import Collection, Mapping
from contextlib import suppress

from campaign.imports.files.csv_rows import CsvRow, read_rows
from campaign.imports.maps.terrain_words import TERRAIN_HEADINGS, guess_cell, plain_cell
from campaign.imports.maps.tile_map import TileMap
from campaign.imports.uploads import broken_file, tidy_name
from rulebook import limits
from rulebook.hexmap.grid import Hex, Layout
from rulebook.refusal import Refusal
from rulebook.schema import quoted
from rulebook.table.wording import counted

_HEAD_LINES = 30
_HEAD_LENGTH = 20_000
_MOST_LINES = 2 * limits.MAP_SIDE**2
# Each column that is read, with the headings that it may have, in letters only.
_HEADINGS = {
    "column": ("q", "x", "col", "column"),
    "row": ("r", "y", "row"),
    "hex": ("hex", "hexid", "hexno", "hexnumber", "coord", "coords", "coordinate", "coordinates"),
    "terrain": TERRAIN_HEADINGS,
    "name": ("name", "label", "hexname", "placename"),
    "road": ("road", "roads"),
    "port": ("port", "ports"),
    "home": ("home", "homes", "start"),
}
_OTHER_NAMES_OF_HEX = ("id", "ref", "location", "position", "cell", "tile")
_NO = {"", "0", "-", "n", "no", "false", "none"}
_NUMBER = re.compile(r"([-+]?\d{1,4})(?:[.,]0+)?")
# A spreadsheet drops the first 0 of 0102.
_NUMBERED = re.compile(r"(\d{1,2})(\d\d)|\(?(-?\d{1,3}) ?[.,;:/ ] ?(-?\d{1,3})\)?")
_NO_TERRAIN = "no terrain given"

# Where each column of `_HEADINGS` is in a row.
Columns = Mapping[str, int]


def has_hex_headings(text: str) -> bool:
    return any(_headed(row.cells) for row in _head(text))


def read_hex_list(text: str, layout: Layout) -> TileMap | None:
    """Read the sheet, or return None if it has neither such headings nor such rows."""
    head = _head(text)
    headings = next((row for row in head if _headed(row.cells)), None)
    columns = _headed(headings.cells) if headings else _unheaded(head)
    if columns is None:
        return None
    rows = [row for row in read_rows(text, _MOST_LINES) if not headings or row.line > headings.line]
    placed, unread = [], []
    for row in rows:
        cells = {key: row.cells[at] if at < len(row.cells) else "" for key, at in columns.items()}
        if place := _place(cells):
            placed.append((place, cells))
        elif not _headed(row.cells):
            unread.append(row)
    if not placed:
        raise broken_file("No row of this sheet says where its hex is, as C7 or 0307 does.")
    tile_map = TileMap(layout)
    # The layout speaks of the first column as A, wherever the sheet's numbers begin.
    left, top = map(min, zip(*(place for place, _ in placed), strict=True))
    placed = [(Hex(place.column - left, place.row - top), cells) for place, cells in placed]
    if headings and "column" in columns and _key(headings.cells[columns["column"]]) == "q":
        placed = _from_axial_if_so(placed, tile_map)
    for place, cells in placed:
        _add_hex(tile_map, place, cells)
    tile_map.add_roads_from_tiles()
    if twice := len(placed) - len(tile_map.stacks):
        tile_map.warnings.append(
            f"{counted(twice, 'row names', 'rows name')} a hex again. Its last terrain was kept."
        )
    if unread:
        line, cell = unread[0].line, next(filter(None, unread[0].cells))
        tile_map.warnings.append(
            f"Left out {counted(len(unread), 'row')} with no hex, from line {line}: {quoted(cell)}."
        )
    return tile_map


def _head(text: str) -> list[CsvRow]:
    with suppress(Refusal):
        return read_rows("\n".join(text[:_HEAD_LENGTH].split("\n")[:_HEAD_LINES]))
    return []


def _key(heading: str) -> str:
    return "".join(filter(str.isalpha, heading[:40].partition("(")[0].lower()))


def _headed(cells: list[str]) -> Columns | None:
    """Find the columns, if these are headings that tell both a hex's place and its terrain."""
    keys = list(map(_key, cells))

    def find(names: Collection[str]) -> int | None:
        return next((keys.index(name) for name in names if name in keys), None)

    found = {column: at for column, names in _HEADINGS.items() if (at := find(names)) is not None}
    if {"column", "row"} <= found.keys() and len(set(filter(None, keys))) == sum(map(bool, keys)):
        # Whatever its heading, a further column is likeliest to be the terrain.
        spare = (at for at, key in enumerate(keys) if key and at not in found.values())
        return {"terrain": next(spare, len(keys))} | found
    if "terrain" not in found:
        return None
    at = found.get("hex", find(_OTHER_NAMES_OF_HEX))
    if at is None or at == found["terrain"]:
        return None
    return {key: each for key, each in found.items() if key not in ("column", "row")} | {"hex": at}


def _unheaded(rows: list[CsvRow]) -> Columns | None:
    """Find the columns of a sheet with no headings, whose rows each begin with a new place."""
    for columns in ({"column": 0, "row": 1, "terrain": 2}, {"hex": 0, "terrain": 1}):
        body = [row.cells for row in rows if len(row.cells) > columns["terrain"]]
        cells = [{key: row[at] for key, at in columns.items()} for row in body]
        places = {_place(each) for each in cells if not _NUMBER.fullmatch(each["terrain"])}
        if len(places - {None}) > max(len(rows) - 3, 2):
            return columns
    return None


def _place(cells: Mapping[str, str]) -> Hex | None:
    if "column" not in cells:
        if numbered := _NUMBERED.fullmatch(cells["hex"]):
            return Hex(*(int(each) for each in numbered.groups() if each))
        return _named(cells["hex"])
    across, down = (_NUMBER.fullmatch(cells[key]) for key in ("column", "row"))
    if across and down:
        return Hex(int(across[1]), int(down[1]))
    return _named(cells["column"] + down[1]) if down and cells["column"].isalpha() else None


def _named(name: str) -> Hex | None:
    with suppress(Refusal):
        return Hex.named(name.replace(" ", "").replace("-", ""))
    return None


def _from_axial_if_so(
    placed: list[tuple[Hex, dict[str, str]]], tile_map: TileMap
) -> list[tuple[Hex, dict[str, str]]]:
    """Take q and r as axial coordinates, if the hexes then fit together better than as a grid."""
    layout = tile_map.layout

    def touching(places: Collection[Hex]) -> int:
        return sum(each in places for place in places for each in layout.neighbours(place))

    slanted = [(layout.from_axial(*place), cells) for place, cells in placed]
    if touching(dict(slanted)) > touching(dict(placed)):
        tile_map.warnings.append("q and r were read as axial coordinates, on slanting axes.")
        return slanted
    return placed


def _add_hex(tile_map: TileMap, place: Hex, cells: Mapping[str, str]) -> None:
    tile = tidy_name(plain_cell(cells["terrain"])) or _NO_TERRAIN
    if tile not in tile_map.guesses:
        tile_map.add_tile(tile, guess_cell(tile))
    tile_map.paint(place, tile)
    if name := tidy_name(cells.get("name", "")):
        tile_map.names[place] = name
    if cells.get("road", "").lower() not in _NO:
        tile_map.roads.add(place)
    if cells.get("port", "").lower() not in _NO:
        tile_map.ports.add(place)
    if cells.get("home", "").lower() not in _NO:
        tile_map.homes.append(place)
