"""Strict reading of JSON documents: every fault is a refusal that names its field."""

import math
import unicodedata
from collections.abc import Collection
from typing import Any

from rulebook import limits
from rulebook.refusal import Malformed

Document = dict[str, Any]


def path(parent: str, key: str | int) -> str:
    """The name of a field inside another, such as `units[2].count`."""
    if isinstance(key, int):
        return f"{parent}[{key}]"
    return f"{parent}.{key}" if parent else key


def quoted(value: object) -> str:
    """Somebody's input, made short and printable enough to repeat in a refusal."""
    text = str(value)
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:40])
    return f'"{shown}…"' if len(text) > 40 else f'"{shown}"'


def read_object(
    value: object,
    field: str,
    *,
    required: Collection[str] = (),
    optional: Collection[str] = (),
) -> Document:
    """An object that has each required key, and no key that is not listed."""
    document = read_mapping(value, field)
    for key in document:
        if key not in required and key not in optional:
            name = path(field, quoted(key)[1:-1])
            raise Malformed(name, "There is no such field.", code="unknown_field")
    for key in required:
        if key not in document:
            raise Malformed(path(field, key), "This field is required.")
    return document


def read_mapping(value: object, field: str) -> Document:
    if not isinstance(value, dict):
        raise Malformed(field, "Expected an object.")
    return value


def read_list(value: object, field: str) -> list[Any]:
    if not isinstance(value, list | tuple):
        raise Malformed(field, "Expected a list.")
    return list(value)


def read_whole(value: object, field: str, least: int = 0, most: int = limits.POINTS) -> int:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
        raise Malformed(field, f"Expected a whole number from {least:,} to {most:,}.")
    return value


def read_number(value: object, field: str, least: float = 0, most: float = limits.POINTS) -> float:
    if (
        isinstance(value, bool)
        or not isinstance(value, int | float)
        or not least <= value <= most
        or not math.isfinite(value)
    ):
        raise Malformed(field, f"Expected a number from {least:,} to {most:,}.")
    return value


def read_flag(value: object, field: str) -> bool:
    if not isinstance(value, bool):
        raise Malformed(field, "Expected true or false.")
    return value


def read_choice(value: object, field: str, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise Malformed(field, f"{quoted(value)} is not one of: {', '.join(choices)}.")
    return value


def read_name(value: object, field: str, most: int = limits.NAME) -> str:
    """One line of text, with its outer spaces dropped and inner ones folded."""
    if not isinstance(value, str):
        raise Malformed(field, "Expected text.")
    name = " ".join(value.split())
    if not name:
        raise Malformed(field, "This may not be blank.")
    if len(name) > most:
        raise Malformed(field, f"This may have at most {most:,} characters.")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise Malformed(field, "This holds a control character.")
    return name


def read_format(document: Document, field: str, newest: int) -> None:
    """Refuse a document that a newer Hexfront wrote. One with no number is taken as current."""
    name = path(field, "format")
    if read_whole(document.get("format", newest), name, 1) > newest:
        raise Malformed(name, f"This Hexfront reads formats up to {newest}.", code="newer_format")
