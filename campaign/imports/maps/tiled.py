"""A hexagonal map from Tiled."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from campaign.imports.maps.sketch import Sketch, check_variety
from campaign.imports.maps.tiled_cells import read_cells
from campaign.imports.maps.tilesets import Tilesets
from campaign.imports.maps.vocabulary import guess
from campaign.imports.trees import children, whole, words
from campaign.imports.uploads import broken, counted, too_large, wrong_kind
from rulebook import limits
from rulebook.documents import Document, quoted
from rulebook.hexmap.grid import Hex, Layout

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


def read_tiled(document: Document, uploaded_tilesets: Mapping[str, Document]) -> Sketch:
    sketch = Sketch(_layout(document))
    tilesets = Tilesets(document, uploaded_tilesets)
    sketch.missing_tilesets = tilesets.missing
    sketch.warnings += [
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
        for place, tile in _tiles(block, tilesets, sketch):
            sketch.paint(place, tile)
    seen = set(sketch.stacks)
    for block in hidden:
        for place, tile in _tiles(block, tilesets, sketch):
            if place not in seen:
                sketch.paint(place, tile)
    sketch.pave()

    if unseen := len(sketch.stacks) - len(seen):
        hexes = counted(unseen, "hex comes", "hexes come")
        sketch.warnings.append(f"{hexes} from hidden layers, where no visible layer is painted.")
    if any(layer.get("objects") or layer.get("type") == "imagelayer" for layer, _ in layers):
        sketch.warnings.append("Only tile layers are read: objects and pictures were left out.")
    return sketch


def _layout(document: Document) -> Layout:
    orientation = words(document, "orientation").lower()
    if orientation != "hexagonal":
        stated = f"is {quoted(orientation)}" if orientation else "states no orientation"
        raise wrong_kind(f"This Tiled map {stated}, and only hexagonal maps can be read.")
    axis = words(document, "staggeraxis").lower() or "y"
    index = words(document, "staggerindex").lower() or "odd"
    if axis not in _AXES or index not in ("odd", "even"):
        raise broken("The map's stagger axis should be x or y, and its stagger index odd or even.")
    return Layout(f"{index}-{_AXES[axis]}")


def _layers(group: Document, *, visible: bool) -> Iterator[tuple[Document, bool]]:
    """From the bottom up, each with whether it shows."""
    for layer in children(group, "layers"):
        shows = visible and layer.get("visible") is not False
        yield layer, shows
        yield from _layers(layer, visible=shows)


def _blocks(layer: Document, document: Document) -> Iterator[_Block]:
    for chunk in children(layer, "chunks"):
        corner = Hex(whole(chunk, "x"), whole(chunk, "y"))
        yield _Block(
            layer, chunk.get("data"), corner, whole(chunk, "width"), whole(chunk, "height")
        )
    # An infinite map's empty layer has a size, and no cells.
    if words(layer, "data") or (layer.get("data") and not isinstance(layer["data"], str)):
        width, height = (whole(layer if side in layer else document, side) for side in _SIDES)
        yield _Block(layer, layer["data"], Hex(0, 0), width, height)


def _check_area(blocks: list[_Block]) -> None:
    """Before anything is unpacked, since each block unpacks to no more than it declares."""
    if any(min(block.width, block.height) < 1 for block in blocks):
        raise broken("A layer of this map has a width or height of less than 1.")
    cells = sum(block.width * block.height for block in blocks)
    if cells > MOST_CELLS or len(blocks) > MOST_BLOCKS:
        raise too_large(
            f"A map may be at most {limits.MAP_SIDE} by {limits.MAP_SIDE} hexes, with "
            f"{MOST_CELLS:,} cells in {MOST_BLOCKS:,} layers or chunks. This one declares "
            f"{cells:,} cells in {len(blocks):,}."
        )


def _tiles(block: _Block, tilesets: Tilesets, sketch: Sketch) -> Iterator[tuple[Hex, str]]:
    cells = read_cells(block.data, block.layer, block.width * block.height)
    tiles = {}
    for number in sorted(set(cells) - {0}):
        if str(number) not in sketch.aliases:
            tile = sketch.aliases[str(number)] = tilesets.name(number)
            check_variety(len(sketch.aliases))
            sketch.add_tile(tile, guess(tile))
        tiles[number] = sketch.aliases[str(number)]
    left, top = block.corner
    for index, number in enumerate(cells):
        if number:
            yield Hex(left + index % block.width, top + index // block.width), tiles[number]
