"""Reads untrusted JSON within limits. What passes can be stored in either database."""

import json
import math
import re
from typing import Any

from rulebook.refusal import Malformed, TooLarge
from rulebook.schema import Document, path, quoted

MEGABYTE = 1024 * 1024
MOST_BYTES = 2 * MEGABYTE
MOST_NESTING = 50
MOST_DIGITS = 40
LARGEST_WHOLE = 2**63 - 1

UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def read_json(raw: bytes, *, most_bytes: int = MOST_BYTES) -> Document:
    """Read one JSON object, in UTF-8, UTF-16 or UTF-32, with or without a byte order mark."""
    if len(raw) > most_bytes:
        raise TooLarge("too_large", f"JSON may be at most {most_bytes // MEGABYTE} MB.")
    try:
        document = json.loads(raw, object_pairs_hook=_object, parse_int=_whole)
    except UnicodeDecodeError as error:
        raise not_text(error.start) from None
    except json.JSONDecodeError as error:
        raise not_json(error.msg, error.lineno, error.colno) from None
    except RecursionError:
        raise too_deep() from None
    if not isinstance(document, dict):
        raise not_an_object()
    check_values(document, [])
    return document


def _object(pairs: list[tuple[str, Any]]) -> Document:
    document: Document = {}
    for key, value in pairs:
        if key in document:
            raise given_twice(key)
        document[key] = value
    return document


def _whole(digits: str) -> int | float:
    """Parse an integer. One too long becomes infinity, so that `check_values` names its field."""
    return int(digits) if len(digits) <= MOST_DIGITS else math.inf


DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_int=_whole)


def check_values(value: object, trail: list[str | int]) -> None:
    """Refuse a value that cannot be stored. `trail` leads to it from the top of its document."""
    if isinstance(value, dict | list):
        if len(trail) >= MOST_NESTING:
            raise too_deep()
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            trail.append(key)
            check_values(key, trail)
            check_values(inner, trail)
            trail.pop()
    elif isinstance(value, str):
        if UNSTORABLE.search(value):
            raise Malformed(_field(trail), "This holds a NUL or half of a surrogate pair.")
    elif isinstance(value, int | float) and not abs(value) <= LARGEST_WHOLE:
        raise Malformed(_field(trail), "This number is too large, or is not a number.")


def _field(trail: list[str | int]) -> str:
    name = ""
    for key in trail:
        name = path(name, key if isinstance(key, int) else quoted(key)[1:-1])
    return name


def not_text(byte: int) -> Malformed:
    return _unreadable(f"This is not UTF-8 text: see byte {byte + 1:,}.")


def not_json(problem: str, line: int, column: int) -> Malformed:
    return _unreadable(f"This is not valid JSON. {problem}: line {line}, column {column}.")


def not_an_object() -> Malformed:
    return _unreadable("Expected a JSON object, in { and }.")


def given_twice(key: str) -> Malformed:
    return _unreadable(f"The field {quoted(key)} is given twice.")


def _unreadable(problem: str) -> Malformed:
    return Malformed("", problem, code="invalid_json")


def too_deep() -> Malformed:
    return Malformed("", f"JSON may be nested at most {MOST_NESTING} deep.", code="too_deep")
