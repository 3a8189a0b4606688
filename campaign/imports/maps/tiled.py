"""Read a hexagonal map from Tiled."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from campaign.imports.files.xml_and_json import get_int, get_objects, get_text
from campaign.imports.maps.terrain_words import guess_terrain
from campaign.imports.maps.tile_map import TileMap, check_tile_count
from campaign.imports.maps.tiled_cells import read_cells
from campaign.imports.maps.tilesets import Tilesets
from campaign.imports.uploads import broken_file, too_large, wrong_file
from rulebook import limits
from rulebook.hexmap.grid import Hex, Layout
from rulebook.schema import Document, quoted
from rulebook.table.wording import counted

MOST_CELLS = 2_000_000
MOST_BLOCKS = 20_000
_SIDES = ("width", "height")
_AXES = {"x": "q", "y": "r"}


class _Block(NamedTuple):
    """A rectangle of cells: a whole layer, or one chunk of an infinite map's."""

    layer: Document
    data: object
    corner: Hex
    width: int
    height: int


def read_tiled(document: Document, uploaded_tilesets: Mapping[str, Document]) -> TileMap:
    tile_map = TileMap(_layout(document))
    tilesets = Tilesets(document, uploaded_tilesets)
    tile_map.missing_tilesets = tilesets.missing
    tile_map.warnings += [
        f"The tileset {name} was not sent with the map, so its tiles have only numbers."
        for name in tilesets.missing
    ]
    layers = list(_layers(document, visible=True))
    shown = [block for layer, visible in layers if visible for block in _blocks(layer, document)]
    hidden = [
        block for layer, visible in layers if not visible for block in _blocks(layer, document)
    ]
    _check_area(shown + hidden)

    for block in shown:
        for place, tile in _tiles(block, tilesets, tile_map):
            tile_map.paint(place, tile)
    seen = set(tile_map.stacks)
    for block in hidden:
        for place, tile in _tiles(block, tilesets, tile_map):
            if place not in seen:
                tile_map.paint(place, tile)
    tile_map.add_roads_from_tiles()

    if unseen := len(tile_map.stacks) - len(seen):
        hexes = counted(unseen, "hex comes", "hexes come")
        tile_map.warnings.append(f"{hexes} from hidden layers, where no visible layer is painted.")
    if any(layer.get("objects") or layer.get("type") == "imagelayer" for layer, _ in layers):
        tile_map.warnings.append("Only tile layers are read: objects and pictures were left out.")
    return tile_map


def _layout(document: Document) -> Layout:
    orientation = get_text(document, "orientation").lower()
    if orientation != "hexagonal":
        stated = f"is {quoted(orientation)}" if orientation else "states no orientation"
        raise wrong_file(f"This Tiled map {stated}, and only hexagonal maps can be read.")
    axis = get_text(document, "staggeraxis").lower() or "y"
    index = get_text(document, "staggerindex").lower() or "odd"
    if axis not in _AXES or index not in ("odd", "even"):
        raise broken_file(
            "The map's stagger axis should be x or y, and its stagger index odd or even."
        )
    return Layout(f"{index}-{_AXES[axis]}")


def _layers(group: Document, *, visible: bool) -> Iterator[tuple[Document, bool]]:
    """Yield the layers from the bottom up, each with whether it is visible."""
    for layer in get_objects(group, "layers"):
        shows = visible and layer.get("visible") is not False
        yield layer, shows
        yield from _layers(layer, visible=shows)


def _blocks(layer: Document, document: Document) -> Iterator[_Block]:
    for chunk in get_objects(layer, "chunks"):
        corner = Hex(get_int(chunk, "x"), get_int(chunk, "y"))
        yield _Block(
            layer, chunk.get("data"), corner, get_int(chunk, "width"), get_int(chunk, "height")
        )
    # An infinite map's empty layer has a size, and no cells.
    if get_text(layer, "data") or (layer.get("data") and not isinstance(layer["data"], str)):
        width, height = (get_int(layer if side in layer else document, side) for side in _SIDES)
        yield _Block(layer, layer["data"], Hex(0, 0), width, height)


def _check_area(blocks: list[_Block]) -> None:
    """Refuse layers that declare too many cells.

    This comes before anything is unpacked, since each block unpacks to no more than it declares.
    """
    if any(min(block.width, block.height) < 1 for block in blocks):
        raise broken_file("A layer of this map has a width or height of less than 1.")
    cells = sum(block.width * block.height for block in blocks)
    if cells > MOST_CELLS or len(blocks) > MOST_BLOCKS:
        raise too_large(
            f"A map may be at most {limits.MAP_SIDE} by {limits.MAP_SIDE} hexes, with "
            f"{MOST_CELLS:,} cells in {MOST_BLOCKS:,} layers or chunks. This one declares "
            f"{cells:,} cells in {len(blocks):,}."
        )


def _tiles(block: _Block, tilesets: Tilesets, tile_map: TileMap) -> Iterator[tuple[Hex, str]]:
    """Yield each painted hex of a block with its tile's name, and record new kinds of tile."""
    cells = read_cells(block.data, block.layer, block.width * block.height)
    tiles = {}
    for number in sorted(set(cells) - {0}):
        if str(number) not in tile_map.aliases:
            tile = tile_map.aliases[str(number)] = tilesets.name(number)
            check_tile_count(len(tile_map.aliases))
            tile_map.add_tile(tile, guess_terrain(tile))
        tiles[number] = tile_map.aliases[str(number)]
    left, top = block.corner
    for index, number in enumerate(cells):
        if number:
            yield Hex(left + index % block.width, top + index // block.width), tiles[number]
