"""Writes JSON a piece at a time, so that a large document is never in memory."""

import base64
from collections.abc import Iterable, Iterator

import orjson

# A multiple of three, so that no piece but the last is padded.
_BYTES_AT_ONCE = 3 * 2**16


def object_pieces(entries: Iterable[tuple[str, object]]) -> Iterator[bytes]:
    """Write an object. In it, an iterator becomes a list, and bytes become base64 text."""
    yield b"{"
    for at, (key, value) in enumerate(entries):
        yield b"," * bool(at) + orjson.dumps(key) + b":"
        yield from _pieces(value)
    yield b"}"


def _pieces(value: object) -> Iterator[bytes]:
    if isinstance(value, Iterator):
        yield b"["
        for at, item in enumerate(value):
            yield b"," * bool(at)
            yield from _pieces(item)
        yield b"]"
    elif isinstance(value, bytes | memoryview):
        yield b'"'
        for start in range(0, len(value), _BYTES_AT_ONCE):
            yield base64.b64encode(value[start : start + _BYTES_AT_ONCE])
        yield b'"'
    elif isinstance(value, dict) and not {bytes, memoryview}.isdisjoint(map(type, value.values())):
        yield from object_pieces(value.items())
    else:
        yield orjson.dumps(value)
