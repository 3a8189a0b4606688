"""Readers for the parts of a catalogue, shared by the missions and by every system."""

import re
from collections.abc import Callable, Collection, Mapping
from types import MappingProxyType
from typing import TypeVar

from rulebook.documents import path, quoted, read_choice, read_list, read_mapping
from rulebook.refusal import Malformed

T = TypeVar("T")

MOST_ENTRIES = 500
_ID = re.compile(r"[a-z0-9][a-z0-9-]{0,39}")


def read_id(value: object, field: str) -> str:
    if not isinstance(value, str) or not _ID.fullmatch(value):
        problem = "An id is up to 40 small letters, digits and hyphens"
        raise Malformed(field, f"{problem}, and {quoted(value)} is not.")
    return value


def read_section(
    value: object, field: str, read: Callable[[str, object, str], T], most: int = MOST_ENTRIES
) -> Mapping[str, T]:
    """Entries by id, sorted, because a database may hand back an object's keys in any order."""
    section = read_mapping(value, field)
    if len(section) > most:
        raise Malformed(field, f"This may have at most {most} entries.")
    ids = sorted(read_id(key, field) for key in section)
    return MappingProxyType({key: read(key, section[key], path(field, key)) for key in ids})


def read_choices(
    value: object, field: str, choices: Collection[str], *, most: int = 20, repeats: bool = False
) -> tuple[str, ...]:
    items = read_list(value, field)
    if len(items) > most:
        raise Malformed(field, f"This may have at most {most} entries.")
    if items and not choices:
        raise Malformed(field, "There is nothing to choose here.")
    chosen = [read_choice(item, path(field, at), choices) for at, item in enumerate(items)]
    if not repeats and len(set(chosen)) < len(chosen):
        raise Malformed(field, "Each may be chosen only once.")
    return tuple(chosen)
