"""Reads an export's file, plain or gzipped, without holding its reports or photos in memory."""

import hashlib
import sys
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import IO, Any, Protocol

import orjson

from accounts.json_text import MEGABYTE
from campaign.archive.document.json_reading import JsonReader
from campaign.archive.document.set_aside import SetAside
from campaign.archive.progress import Progress
from rulebook.refusal import Malformed, TooLarge
from rulebook.schema import Document

_GZIP = b"\x1f\x8b"
_CHUNK = 2**18
# By list, the key of each item whose value is set aside.
_BULK = {"battles": "report", "photos": "webp"}


class Readable(Protocol):
    """A file or a request's body."""

    def read(self, size: int, /) -> bytes: ...


@dataclass(frozen=True)
class Limits:
    """The most bytes that an export may have unpacked: in all, and besides its bulk."""

    whole: int
    besides_bulk: int

    @property
    def whole_in_words(self) -> str:
        return f"{self.whole // MEGABYTE:,} MB unpacked"

    @property
    def refusal_of_whole(self) -> TooLarge:
        return _too_large(self.whole_in_words)

    def check_whole(self, size: int) -> None:
        if size > self.whole:
            raise self.refusal_of_whole

    def check_besides_bulk(self, size: int) -> None:
        if size > self.besides_bulk:
            most = self.besides_bulk // MEGABYTE
            raise _too_large(f"{most:,} MB unpacked, besides its battle reports and photos")


FOR_UPLOADS = Limits(1000 * MEGABYTE, 100 * MEGABYTE)
NO_LIMITS = Limits(sys.maxsize, sys.maxsize)


@dataclass(frozen=True)
class Unpacked:
    """An export's JSON, with a `SetAside` for each report and photo.

    `fingerprint` is the same however the file is packed, spaced or ordered.
    """

    document: Document
    fingerprint: dict[str, str]


def unpack(file: Readable, spare: IO[bytes], limits: Limits, progress: Progress) -> Unpacked:
    """Read a file, and set its bulk aside in `spare`. `progress` counts the file's bytes."""
    chunks = _limited(_plain_chunks(file, progress), limits)
    try:
        return _Unpacker(chunks, spare, limits).read()
    except Malformed:
        with suppress(TooLarge):
            for _ in chunks:  # A damaged gzip file may say so only at its end.
                pass
        raise


class _Unpacker:
    def __init__(self, chunks: Iterator[bytes], spare: IO[bytes], limits: Limits) -> None:
        self._spare = spare
        self._bulk_length = 0
        self._reader = JsonReader(
            chunks, lambda length: limits.check_besides_bulk(length - self._bulk_length)
        )
        self._hash = hashlib.sha256()

    def read(self) -> Unpacked:
        reader, unpacked = self._reader, Unpacked({}, {})
        for key in reader.keys():  # noqa: SIM118
            self._hash = hashlib.sha256()
            if reader.is_at_list():
                unpacked.document[key] = [self._item(key, index) for index in reader.indexes()]
            else:
                unpacked.document[key] = self._value([key])
            unpacked.fingerprint[key] = self._hash.hexdigest()
        return unpacked

    def _value(self, trail: list[str | int]) -> Any:
        value = self._reader.value(trail)
        self._hash.update(orjson.dumps([value], option=orjson.OPT_SORT_KEYS))
        return value

    def _item(self, key: str, index: int) -> Any:
        start = self._reader.position
        item, bulk = self._value([key, index]), _BULK.get(key)
        if isinstance(item, dict) and bulk in item:
            content = orjson.dumps(item.pop(bulk))
            self._bulk_length += self._reader.position - start - len(orjson.dumps(item))
            item[bulk] = SetAside.at_end_of(self._spare, content)
        return item


def _plain_chunks(file: Readable, progress: Progress) -> Iterator[bytes]:
    def read() -> bytes:
        chunk = file.read(_CHUNK)
        progress.advance(len(chunk))
        return chunk

    chunk = read()
    if not chunk.startswith(_GZIP):
        yield chunk
        yield from iter(read, b"")
        return
    inflater = zlib.decompressobj(zlib.MAX_WBITS | 16)
    while not inflater.eof:
        try:
            plain = inflater.decompress(chunk, _CHUNK)
        except zlib.error:
            raise Malformed("", "This gzip file is damaged.", code="invalid_gzip") from None
        if plain:
            yield plain
        elif not chunk:
            raise Malformed("", "This gzip file is cut short.", code="invalid_gzip")
        chunk = inflater.unconsumed_tail or read()


def _limited(chunks: Iterator[bytes], limits: Limits) -> Iterator[bytes]:
    size = 0
    for chunk in chunks:
        size += len(chunk)
        limits.check_whole(size)
        yield chunk


def _too_large(most: str) -> TooLarge:
    advice = "Whoever runs the server can import a larger one, with `hexfront import-campaign`."
    return TooLarge("too_large", f"A campaign may be at most {most}. {advice}")
