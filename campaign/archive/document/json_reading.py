"""Reads a large JSON object a piece at a time, with the checks and refusals of `read_json`."""

import codecs
import json
import re
from collections.abc import Callable, Iterator
from typing import Any

from accounts import json_text

_SPACE = re.compile(r"[ \t\n\r]*")
# A number, word or escape that ends this near to the end of the text in hand may be cut short.
_LONGEST_TOKEN = 64
_LOOK_AHEAD = 2**18


class JsonReader:
    """Walks through the JSON in `chunks`. `check_length` may refuse how many characters it has."""

    def __init__(self, chunks: Iterator[bytes], check_length: Callable[[int], None]) -> None:
        self._chunks, self._check_length = chunks, check_length
        self._decoder: codecs.IncrementalDecoder | None = None
        self._text, self._at, self._is_last = "", 0, False
        self._bytes_read = 0
        # Of the text before `_text`: its length, its line ends, and the length of its last line.
        self._passed = self._lines = self._columns = 0

    @property
    def position(self) -> int:
        """The number of characters that have been read."""
        return self._passed + self._at

    def keys(self) -> Iterator[str]:
        """Yield each key of the whole document. Read its value before asking for the next."""
        if self._peek() != "{":
            self.value([])
            self._expect_end()
            raise json_text.not_an_object()
        seen = set()
        for _ in self._members("}"):
            if self._peek() != '"':
                raise self._fault("Expecting property name enclosed in double quotes", self._at)
            key = self.value([])
            if key in seen:
                raise json_text.given_twice(key)
            seen.add(key)
            self._expect(":")
            yield key
        self._expect_end()

    def is_at_list(self) -> bool:
        return self._peek() == "["

    def indexes(self) -> Iterator[int]:
        """Yield each index of the list that is next. Read its value before asking for the next."""
        return (index for index, _ in enumerate(self._members("]")))

    def value(self, trail: list[str | int]) -> Any:
        """Read the value that is next, whole. `trail` leads to it from the top."""
        self._peek()
        if len(self._text) - self._at < _LOOK_AHEAD:
            self._read_more(_LOOK_AHEAD)
        while (found := self._value_in_hand()) is None:
            self._check_length(self._passed + len(self._text))
            self._read_more(len(self._text) - self._at)
        value, self._at = found
        json_text.check_values(value, trail)
        self._check_length(self.position)
        return value

    def _value_in_hand(self) -> tuple[Any, int] | None:
        """Return the next value and its end, or None if more text may complete it."""
        try:
            return json_text.DECODER.raw_decode(self._text, self._at)
        except RecursionError:
            raise json_text.too_deep() from None
        except json.JSONDecodeError as error:
            is_near_end = error.pos > len(self._text) - _LONGEST_TOKEN
            if not self._is_last and (is_near_end or error.msg.startswith("Unterminated string")):
                return None
            raise self._fault(error.msg, error.pos) from None

    def _members(self, closer: str) -> Iterator[None]:
        """Step into an object or list, and stop before each of its members."""
        self._at += 1
        if self._peek() != closer:
            yield
            while self._peek() != closer:
                self._expect(",")
                yield
        self._at += 1

    def _expect(self, delimiter: str) -> None:
        if self._peek() != delimiter:
            raise self._fault(f"Expecting '{delimiter}' delimiter", self._at)
        self._at += 1

    def _expect_end(self) -> None:
        if self._peek():
            raise self._fault("Extra data", self._at)

    def _peek(self) -> str:
        """Skip white space, and return the next character, or "" at the end."""
        while True:
            space = _SPACE.match(self._text, self._at)
            self._at = space.end() if space else self._at
            self._check_length(self.position)
            if self._at < len(self._text) or self._is_last:
                return self._text[self._at : self._at + 1]
            self._read_more(1)

    def _read_more(self, characters: int) -> None:
        """Drop the text that has been read, and add at least so many characters, if there are."""
        if self._is_last:
            return
        self._lines, self._columns = self._lines_and_columns(self._at)
        self._passed += self._at
        pieces = [self._text[self._at :]]
        while characters > 0 and not self._is_last:
            pieces.append(self._decode(next(self._chunks, b"")))
            characters -= len(pieces[-1])
        self._text, self._at = "".join(pieces), 0

    def _decode(self, chunk: bytes) -> str:
        if self._decoder is None:
            self._decoder = codecs.getincrementaldecoder(json.detect_encoding(chunk))(
                "surrogatepass"
            )
        self._bytes_read += len(chunk)
        self._is_last = not chunk
        try:
            return self._decoder.decode(chunk, self._is_last)
        except UnicodeDecodeError as error:
            raise json_text.not_text(self._bytes_read - len(error.object) + error.start) from None

    def _lines_and_columns(self, at: int) -> tuple[int, int]:
        """Count the line ends before this place in the text, and the characters since the last."""
        ends = self._text.count("\n", 0, at)
        since = at - self._text.rfind("\n", 0, at) - 1
        return self._lines + ends, since if ends else self._columns + since

    def _fault(self, problem: str, at: int) -> Exception:
        lines, columns = self._lines_and_columns(at)
        return json_text.not_json(problem, lines + 1, columns + 1)
