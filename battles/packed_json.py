"""A column that holds JSON compressed. The database cannot look inside it."""

import json
from typing import Any, TypeVar

import orjson
import zstandard
from django.db import models

T = TypeVar("T")

# A higher level saves a twentieth of a report, and takes three to ten times as long.
_LEVEL = 12


def pack(value: object) -> bytes:
    text = json.dumps(value, separators=(",", ":")).encode()
    return zstandard.ZstdCompressor(_LEVEL, write_checksum=True).compress(text)


def unpack(packed: bytes | memoryview) -> Any:
    return orjson.loads(zstandard.decompress(packed))


class PackedJsonField(models.BinaryField[T | bytes, T]):
    """Reads and saves as a JSONField does. It also takes the bytes that `pack` made."""

    def from_db_value(self, value: bytes | memoryview | None, *_: object) -> Any:
        return None if value is None else unpack(value)

    def get_prep_value(self, value: Any) -> Any:
        return value if value is None or isinstance(value, bytes | memoryview) else pack(value)
