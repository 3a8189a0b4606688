"""The cells of a Tiled layer or chunk, in each of its encodings."""

import base64
import struct

from campaign.imports.packing import inflate
from campaign.imports.trees import words
from campaign.imports.uploads import broken
from rulebook.documents import Document, quoted
from rulebook.refusal import Malformed

_WORD_BYTES = 4
_LARGEST_WORD = 0xFFFFFFFF
# The top four bits flip and turn the tile.
_TILE_BITS = 0x0FFFFFFF


def read_cells(data: object, layer: Document, size: int) -> list[int]:
    """Tile numbers, row by row. Zero is no hex."""
    encoding = words(layer, "encoding").lower()
    if isinstance(data, list):
        cells = [cell if type(cell) is int else _as_number(cell) for cell in data]
    elif not isinstance(data, str) or encoding not in ("", "csv", "base64"):
        raise _fault(layer, "is not encoded as CSV or base64")
    elif encoding == "base64":
        cells = _from_base64(data, layer, size)
    else:
        cells = _from_csv(data, layer, size)
    if len(cells) != size:
        raise _fault(layer, f"has {len(cells):,} cells where its size calls for {size:,}")
    if not 0 <= min(cells) <= max(cells) <= _LARGEST_WORD:
        raise _fault(layer, "has a cell that is not a tile number")
    return [cell & _TILE_BITS for cell in cells]


def _from_csv(data: str, layer: Document, size: int) -> list[int]:
    cells = data.replace(",", " ").split(maxsplit=size)
    if len(cells) > size:
        raise _overfull(layer, size)
    numbers = {cell: _as_number(cell) for cell in set(cells)}
    return [numbers[cell] for cell in cells]


def _as_number(cell: object) -> int:
    """Scripts write 7 as 7.0 or "7". Anything else gives -1, which is no tile."""
    digits = str(cell).removesuffix(".0")
    return int(digits) if digits.isdecimal() and len(digits) <= len(str(_LARGEST_WORD)) else -1


def _from_base64(data: str, layer: Document, size: int) -> list[int]:
    try:
        packed = base64.b64decode(data)
    except ValueError:
        raise _fault(layer, "is not valid base64") from None
    most, compression = size * _WORD_BYTES, words(layer, "compression").lower()
    content = inflate(packed, compression, most) if compression else packed
    if content is None or len(content) > most:
        raise _overfull(layer, size)
    return list(struct.unpack_from(f"<{len(content) // _WORD_BYTES}I", content))


def _overfull(layer: Document, size: int) -> Malformed:
    return _fault(layer, f"holds more than the {size:,} cells that its size calls for")


def _fault(layer: Document, problem: str) -> Malformed:
    return broken(f"The layer {quoted(words(layer, 'name'))} {problem}.")
