"""From uploaded files and the GM's corrections to a Map document."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypedDict

from campaign.imports.armies.pasted import is_priced
from campaign.imports.armies.spreadsheet import has_unit_columns
from campaign.imports.maps.sketch import Sketch, ink
from campaign.imports.maps.spreadsheet import read_grid
from campaign.imports.maps.text_mapper import is_text_mapper, read_text_mapper
from campaign.imports.maps.tiled import read_tiled
from campaign.imports.maps.vocabulary import IGNORE, ROAD
from campaign.imports.sources import Format, Source, read_sources
from campaign.imports.uploads import Upload, counted, wrong_kind
from rulebook.documents import Document, path, quoted, read_choice
from rulebook.hexmap.board import Board
from rulebook.hexmap.document import read_map, write_map
from rulebook.hexmap.grid import Layout
from rulebook.hexmap.terrain import BY_LETTER, Terrain

MEANINGS = (*Terrain, ROAD, IGNORE)
_AN_ARMY = "This is an army list, not a map. Import it when you raise an army."


class TileDocument(TypedDict):
    """`terrain` is what the tile was read as, and `guess` what its name suggests. Null: unknown."""

    tile: str
    hexes: int
    example: str
    terrain: str | None
    guess: str | None


class MapReview(TypedDict):
    unknown: list[str]
    warnings: list[str]
    source: str
    tiles: list[TileDocument]
    missing_tilesets: list[str]


class ReadMap(MapReview):
    map: Document


def import_map(
    uploads: list[Upload],
    terrain: Mapping[str, object] | None = None,
    *,
    coastal_ports: bool = False,
    layout: Layout = Layout.ODD_Q,
) -> ReadMap:
    """`terrain` gives tiles their meanings. `layout` is for a spreadsheet, which states none."""
    chosen = _read_meanings(terrain or {})
    sources, warnings = read_sources(uploads)
    main = _the_map(sources)
    tiles: list[TileDocument] = []
    missing: list[str] = []
    if main.format is Format.MAP:
        source, board = "hexfront", read_map(main.document)
    else:
        source, sketch = _sketch(main, sources, layout)
        meanings, unused = _apply(chosen, sketch)
        board, losses = ink(sketch, meanings)
        warnings += sketch.warnings + losses + unused
        tiles = [
            {
                "tile": tile,
                "hexes": len(hexes),
                "example": str(min(hexes)),
                "terrain": meanings[tile],
                "guess": sketch.guesses[tile],
            }
            for tile, hexes in sketch.hexes_by_tile().items()
        ]
        missing = sketch.missing_tilesets
    return {
        "map": write_map(_with_coastal_ports(board) if coastal_ports else board),
        "unknown": [tile["tile"] for tile in tiles if tile["terrain"] is None],
        "warnings": warnings,
        "source": source,
        "tiles": tiles,
        "missing_tilesets": missing,
    }


def _the_map(sources: list[Source]) -> Source:
    """Beside a map of a stated format, plain text is a note or a licence."""
    maps = [source for source in sources if source.format in (Format.TILED, Format.MAP)]
    maps = maps or [source for source in sources if source.format is Format.TEXT]
    if len(maps) > 1:
        names = f"{quoted(maps[0].name)} and {quoted(maps[1].name)}"
        raise wrong_kind(f"Send one map at a time. Both {names} could be the map.")
    if maps:
        return maps[0]
    if sources[0].format is Format.ROSTER:
        raise wrong_kind(_AN_ARMY)
    raise wrong_kind("This is a Tiled tileset. Choose it together with its map (.tmx or .tmj).")


def _sketch(main: Source, sources: list[Source], layout: Layout) -> tuple[str, Sketch]:
    if main.format is Format.TILED:
        tilesets = {each.name: each.document for each in sources if each.format is Format.TILESET}
        return "tiled", read_tiled(main.document, tilesets)
    if is_text_mapper(main.text):
        return "text-mapper", read_text_mapper(main.text)
    if has_unit_columns(main.text):
        raise wrong_kind(_AN_ARMY)
    if sketch := read_grid(main.text, layout):
        return "spreadsheet", sketch
    if is_priced(main.text):
        raise wrong_kind(_AN_ARMY)
    raise wrong_kind(
        "No map was found in this text. Text Mapper lines look like 0101 forest, and a "
        "spreadsheet has a terrain letter or word in each cell, such as f or forest."
    )


def _read_meanings(terrain: Mapping[str, object]) -> dict[str, str]:
    meanings = {}
    for tile, value in terrain.items():
        word = value.strip().lower() if isinstance(value, str) else ""
        field = path("terrain", quoted(tile)[1:-1])
        meanings[tile] = BY_LETTER.get(word) or read_choice(word or value, field, MEANINGS)
    return meanings


def _apply(chosen: Mapping[str, str], sketch: Sketch) -> tuple[dict[str, str | None], list[str]]:
    """A tile is named as in `unknown`, in any letter case, or by its number in Tiled."""
    known = sketch.aliases | {tile.lower(): tile for tile in sketch.guesses}
    meanings, unused = dict(sketch.guesses), []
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
