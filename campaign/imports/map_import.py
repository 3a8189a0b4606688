"""Turn uploaded files, and the terrain that the GM gave their tiles, into a Map document."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Annotated

from pydantic import PlainValidator, ValidationInfo
from typing_extensions import TypedDict

from campaign.imports.armies.pasted import is_priced
from campaign.imports.armies.spreadsheet import has_unit_columns
from campaign.imports.formats import FileFormat, IdentifiedFile, identify_files
from campaign.imports.maps.hex_list import has_hex_headings, read_hex_list
from campaign.imports.maps.hexjson import read_hexjson
from campaign.imports.maps.megamek import is_megamek, read_megamek
from campaign.imports.maps.own_terrain import guess_own_terrain, new_letters
from campaign.imports.maps.spreadsheet import read_grid
from campaign.imports.maps.terrain_words import IGNORE, ROAD
from campaign.imports.maps.text_mapper import is_text_mapper, read_text_mapper
from campaign.imports.maps.tile_map import TileMap, build_board
from campaign.imports.maps.tiled import read_tiled
from campaign.imports.maps.wesnoth import is_wesnoth, read_wesnoth
from campaign.imports.maps.worldographer import read_worldographer
from campaign.imports.uploads import Upload, wrong_file
from rulebook.fields import check_choice
from rulebook.hexmap.board import Board
from rulebook.hexmap.document import OwnTerrains, read_map, write_map
from rulebook.hexmap.grid import Layout
from rulebook.hexmap.terrain import BY_LETTER, Terrain
from rulebook.schema import Document, parse, path, quoted
from rulebook.table.wording import counted

MEANINGS = (*Terrain, ROAD, IGNORE)
_MAP_FORMATS = (FileFormat.TILED, FileFormat.WORLDOGRAPHER, FileFormat.HEXJSON, FileFormat.MAP)
_IS_AN_ARMY_LIST = "This is an army list, not a map. Import it when you raise an army."


def _check_meaning(value: object, info: ValidationInfo) -> str:
    """Check a meaning. The context is the letters of a pack's terrains, by id."""
    own: dict[str, str] = info.context or {}
    by_letter = {**BY_LETTER, **{letter: id_ for id_, letter in own.items()}}
    word = value.strip().lower() if isinstance(value, str) else ""
    return by_letter.get(word) or check_choice(word or value, (*MEANINGS, *own))


_Meaning = Annotated[str, PlainValidator(_check_meaning)]


class TileDocument(TypedDict):
    """One kind of tile in an imported map.

    `terrain` is what the tile was read as, and `guess` what its name suggests. Null: unknown.
    """

    tile: str
    hexes: int
    example: str
    terrain: str | None
    guess: str | None


class MapReview(TypedDict):
    """What the GM should check before using an imported map."""

    unknown: list[str]
    warnings: list[str]
    source: str
    tiles: list[TileDocument]
    missing_tilesets: list[str]


class ImportedMap(MapReview):
    """An imported map, with what the GM should check."""

    map: Document


def import_map(
    uploads: list[Upload],
    terrain: Mapping[str, object] | None = None,
    *,
    coastal_ports: bool = False,
    layout: Layout = Layout.ODD_Q,
    own_terrain: OwnTerrains = None,
) -> ImportedMap:
    """Read the one map among the uploads.

    `terrain` gives tiles their meanings. `layout` is for a spreadsheet, which states none.
    """
    own_terrain = own_terrain or {}
    chosen = _read_meanings(terrain or {}, new_letters(own_terrain))
    sources, warnings = identify_files(uploads)
    main = _pick_map(sources)
    tiles: list[TileDocument] = []
    missing: list[str] = []
    if main.format is FileFormat.MAP:
        source, board = "hexfront", read_map(main.document, own_terrain=own_terrain)
    else:
        source, tile_map = _read_tile_map(main, sources, layout, own_terrain)
        tile_map.guesses |= guess_own_terrain(list(tile_map.guesses), own_terrain)
        meanings, unused = _override_guesses(chosen, tile_map)
        board, losses = build_board(tile_map, meanings, own_terrain)
        warnings += tile_map.warnings + losses + unused
        tiles = [
            {
                "tile": tile,
                "hexes": len(hexes),
                "example": str(min(hexes)),
                "terrain": meanings[tile],
                "guess": tile_map.guesses[tile],
            }
            for tile, hexes in tile_map.hexes_by_tile().items()
        ]
        missing = tile_map.missing_tilesets
    return {
        "map": write_map(_with_coastal_ports(board) if coastal_ports else board),
        "unknown": [tile["tile"] for tile in tiles if tile["terrain"] is None],
        "warnings": warnings,
        "source": source,
        "tiles": tiles,
        "missing_tilesets": missing,
    }


def _pick_map(sources: list[IdentifiedFile]) -> IdentifiedFile:
    """Pick the map among the files.

    Beside a map of a stated format, plain text is a note or a licence.
    """
    maps = [source for source in sources if source.format in _MAP_FORMATS]
    maps = maps or [source for source in sources if source.format is FileFormat.TEXT]
    if len(maps) > 1:
        names = f"{quoted(maps[0].name)} and {quoted(maps[1].name)}"
        raise wrong_file(f"Send one map at a time. Both {names} could be the map.")
    if maps:
        return maps[0]
    if sources[0].format is FileFormat.ROSTER:
        raise wrong_file(_IS_AN_ARMY_LIST)
    raise wrong_file("This is a Tiled tileset. Choose it together with its map (.tmx or .tmj).")


def _read_tile_map(
    main: IdentifiedFile,
    sources: list[IdentifiedFile],
    layout: Layout,
    own_letters: Collection[str],
) -> tuple[str, TileMap]:
    """Read a map with the reader that fits it, and name its format."""
    if main.format is FileFormat.TILED:
        tilesets = {
            each.name: each.document for each in sources if each.format is FileFormat.TILESET
        }
        return "tiled", read_tiled(main.document, tilesets)
    if main.xml is not None:
        return "worldographer", read_worldographer(main.xml)
    if main.format is FileFormat.HEXJSON:
        return "hexjson", read_hexjson(main.document)
    return _read_text(main.text, layout, own_letters)


def _read_text(text: str, layout: Layout, own_letters: Collection[str]) -> tuple[str, TileMap]:
    if is_megamek(text):
        return "megamek", read_megamek(text)
    if is_text_mapper(text) and not has_hex_headings(text):
        return "text-mapper", read_text_mapper(text)
    if is_wesnoth(text):
        return "wesnoth", read_wesnoth(text)
    if tile_map := read_hex_list(text, layout):
        return "spreadsheet", tile_map
    if has_unit_columns(text):
        raise wrong_file(_IS_AN_ARMY_LIST)
    if tile_map := read_grid(text, layout, own_letters):
        return "spreadsheet", tile_map
    if is_priced(text):
        raise wrong_file(_IS_AN_ARMY_LIST)
    raise wrong_file(
        "No map was found in this text. Text Mapper lines look like 0101 forest, and a "
        "spreadsheet has a terrain letter or word in each cell, such as f or forest."
    )


def _read_meanings(terrain: Mapping[str, object], own_letters: dict[str, str]) -> dict[str, str]:
    """Check the GM's choice for each tile: a terrain's name or letter, ROAD or IGNORE."""
    return {
        tile: parse(_Meaning, value, path("terrain", quoted(tile)[1:-1]), context=own_letters)
        for tile, value in terrain.items()
    }


def _override_guesses(
    chosen: Mapping[str, str], tile_map: TileMap
) -> tuple[dict[str, str | None], list[str]]:
    """Override the guessed meanings with the GM's, and warn of those that match no tile.

    A tile is named as in `unknown`, in any letter case, or by its number in Tiled.
    """
    known = tile_map.aliases | {tile.lower(): tile for tile in tile_map.guesses}
    meanings, unused = dict(tile_map.guesses), []
    for name, meaning in chosen.items():
        if tile := name if name in meanings else known.get(name.strip().lower()):
            meanings[tile] = meaning
        else:
            unused.append(name)
    if not unused:
        return meanings, []
    tiles = counted(len(unused), "tile")
    return meanings, [
        f"You gave a terrain to {tiles} not on this map, such as {quoted(unused[0])}."
    ]


def _with_coastal_ports(board: Board) -> Board:
    cities = (place for place in board.hexes() if board.terrain(place) is Terrain.CITY)
    coastal = {city for city in cities if any(map(board.is_water, board.neighbours(city)))}
    return replace(board, ports=board.ports | coastal)
