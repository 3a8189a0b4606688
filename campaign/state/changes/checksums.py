"""Checksums from which the changed items of a long list can be found without the old list.

A table has four rows of cells. An item's key picks one cell in each row, and its digest is XORed
into all four. Where two tables differ in all four of an item's cells, it may have changed, and
otherwise it has not. A digest covers the key of the item before, so the order counts too.
"""

import struct
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from hashlib import blake2b
from itertools import chain, compress, count
from operator import is_not, itemgetter, ne
from typing import Any
from zlib import crc32

import orjson
from django.utils.crypto import salted_hmac

from campaign.state.changes.parts import DIGESTED, ITEM_KEYS, Path

DIGEST_BYTES = 6
ROWS = 4
WIDEST = 128
# A table is one integer, with each column's four cells of 32 bits side by side.
COLUMN_BYTES = ROWS * 4
_CELL_MASK = 2**32 - 1

# An item, with the key of the item before it and its own.
_Linked = tuple[str | None, str, Any]


@cache
def _secret() -> bytes:
    """Keeps a player from crafting two states with one checksum. Other parts give another."""
    return salted_hmac(__name__, repr((DIGESTED, ITEM_KEYS)), algorithm="sha256").digest()


def digest(content: bytes) -> bytes:
    return blake2b(content, digest_size=DIGEST_BYTES, key=_secret()).digest()


def digest_of(value: object) -> int:
    return int.from_bytes(digest(orjson.dumps(value, option=orjson.OPT_SORT_KEYS)))


def narrowed(table: int, width: int) -> int:
    """Fold the widest table in half until it has `width` columns."""
    columns = WIDEST
    while columns > width:
        columns //= 2
        bits = columns * COLUMN_BYTES * 8
        table = (table >> bits) ^ (table & ((1 << bits) - 1))
    return table


@dataclass(frozen=True)
class ItemSums:
    """The checksums of one part's items. `total` is the XOR of all their digests."""

    path: Path
    source: object = None
    keys: list[str] = field(default_factory=list)
    values: list[Any] = field(default_factory=list)
    # For each item, a byte for each row, which picks its column there.
    columns: bytes = b""
    table: int = 0
    total: int = 0

    def changed_to(self, source: list[Any] | dict[str, Any]) -> "ItemSums | None":
        """Return the sums of other items, hashing only those that differ. None, if keys repeat."""
        if source is self.source:
            return self
        keys, values = _keys_and_values(source, ITEM_KEYS[self.path])
        if keys == self.keys:
            keys, columns = self.keys, self.columns
            others = compress(count(), map(is_not, values, self.values))
            changed = [at for at in others if values[at] != self.values[at]]
            differing: Iterable[_Linked] = (
                (keys[at - 1] if at else None, keys[at], each[at])
                for at in changed
                for each in (values, self.values)
            )
        else:
            old, new = _by_key(self.keys, self.values), _by_key(keys, values)
            if len(new) < len(keys):
                return None
            columns = struct.pack(f"<{len(keys)}I", *self._hashes(keys))
            differing = chain(_not_in(old, new), _not_in(new, old))
        table, total = self._sums(differing)
        return ItemSums(
            self.path, source, keys, values, columns, self.table ^ table, self.total ^ total
        )

    def suspects(self, difference: int, width: int) -> list[int]:
        """List the places of the items whose cells all differ, given the XOR of two tables."""
        cells = struct.unpack(
            f"<{width * ROWS}I", difference.to_bytes(width * COLUMN_BYTES, "little")
        )
        suspected = -1
        for row in range(ROWS):
            differs = bytes(map(bool, cells[row::ROWS])) * (256 // width)
            suspected &= int.from_bytes(self.columns[row::ROWS].translate(differs))
        return list(compress(count(), suspected.to_bytes(len(self.keys))))

    def items(self, start: int, end: int) -> list[Any]:
        """Return some items as they are sent. An object's are its pairs."""
        values = self.values[start:end]
        if isinstance(self.source, dict):
            return list(zip(self.keys[start:end], values, strict=True))
        return values

    def _hashes(self, keys: Iterable[str]) -> list[int]:
        seed = crc32(repr(self.path).encode())
        return [crc32(key.encode(), seed) for key in keys]

    def _sums(self, items: Iterable[_Linked]) -> tuple[int, int]:
        cells, total = [0] * (WIDEST * ROWS), 0
        listed = list(items)
        for item, columns in zip(listed, self._hashes(map(itemgetter(1), listed)), strict=True):
            whole = digest_of((self.path, item))
            total ^= whole
            for row, column in enumerate(columns.to_bytes(ROWS, "little")):
                cells[column % WIDEST * ROWS + row] ^= whole & _CELL_MASK
        return int.from_bytes(struct.pack(f"<{len(cells)}I", *cells), "little"), total


def _keys_and_values(
    source: list[Any] | dict[str, Any], key: str | None
) -> tuple[list[str], list[Any]]:
    if isinstance(source, dict):
        keys = sorted(source)
        return keys, list(map(source.__getitem__, keys))
    return list(map(itemgetter(key), source)) if key else source, source


def _by_key(keys: Sequence[str], values: Sequence[Any]) -> dict[str, _Linked]:
    return dict(zip(keys, zip(chain([None], keys), keys, values, strict=False), strict=True))


def _not_in(other: dict[str, _Linked], items: dict[str, _Linked]) -> Iterator[_Linked]:
    return compress(items.values(), map(ne, items.values(), map(other.get, items)))
