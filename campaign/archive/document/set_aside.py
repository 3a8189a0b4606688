"""Keeps the bulk of an import, its reports and photos, in a temporary file until it is stored."""

import os
from dataclasses import dataclass
from typing import IO, Any

import orjson


@dataclass(frozen=True)
class SetAside:
    """Some bytes in a temporary file."""

    file: IO[bytes]
    start: int
    length: int

    @classmethod
    def at_end_of(cls, file: IO[bytes], content: bytes) -> "SetAside":
        return cls(file, file.seek(0, os.SEEK_END), file.write(content))

    def read(self) -> bytes:
        self.file.seek(self.start)
        return self.file.read(self.length)

    def json(self) -> Any:
        return orjson.loads(self.read())
