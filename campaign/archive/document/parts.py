"""The base classes of an export's parts, which say how each is read and how it is written.

A field is named as it is stored. Where the export's key differs, that is its `validation_alias`.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache, partial
from itertools import islice
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from pydantic import AfterValidator, ConfigDict, GetCoreSchemaHandler, model_validator
from pydantic_core import CoreSchema, core_schema

from rulebook.hexmap.grid import Hex
from rulebook.schema import Document, Schema

# The default of a key that is left out when there is no value.
ABSENT: Any = None
# Marks text that is stored as "" where the export has null.
BlankAsNull = AfterValidator(lambda text: text or "")
_MORE_KEYS_THAN_ANY_PART = 200

_Writer = Callable[[Any], Any]


class Part(Schema):
    """An object in an export. A key that is added after release 0.1.0 must have a default."""

    @model_validator(mode="before")
    @classmethod
    def _first_keys(cls, value: object) -> object:
        """Keep pydantic from making an error of each of a million unknown keys."""
        if isinstance(value, dict) and len(value) > _MORE_KEYS_THAN_ANY_PART:
            return dict(islice(value.items(), _MORE_KEYS_THAN_ANY_PART))
        return value

    def stored(self, *, only: Iterable[str] = (), without: Iterable[str] = ()) -> Document:
        """Return the values as they are stored. A key that was left out stays out."""
        include, exclude = set(only) or None, set(without) or None
        return self.model_dump(by_alias=True, exclude_unset=True, include=include, exclude=exclude)

    @classmethod
    def write(cls, source: object) -> Document:
        """Write a row, or an object from a JSON column, as this part of an export.

        Nothing is checked: a GM can always take their campaign away.
        """
        read = source.get if isinstance(source, dict) else partial(getattr, source)
        return dict(cls.entries(read))

    @classmethod
    def entries(cls, read: Callable[[str], object]) -> Iterator[tuple[str, Any]]:
        """Write each key in turn, with what `read` gives for its stored name.

        A list that is given as an iterator is written as one.
        """
        for stored, key, may_be_absent, write in _writers(cls):
            value = read(stored)
            if value is not None or not may_be_absent:
                yield key, None if value is None else write(value)


class SomeKeys(Schema):
    """The keys that pages rely on, in an object whose format is not the export's to declare."""

    model_config = ConfigDict(extra="ignore")


@dataclass(frozen=True)
class HasKeys:
    """Checks that an object has these keys, and keeps it exactly as it came."""

    keys: type[SomeKeys]

    def __get_pydantic_core_schema__(self, source: Any, of: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_wrap_validator_function(
            self._check,
            of.generate_schema(self.keys),
            serialization=core_schema.simple_ser_schema("any"),
        )

    @staticmethod
    def _check(value: object, check: Callable[[object], object]) -> object:
        check(value)
        return value


@cache
def _writers(part: type[Part]) -> list[tuple[str, str, bool, _Writer]]:
    """List each field's stored name, its key, whether it may be left out, and its writer."""
    part.model_rebuild()
    return [
        (
            field.serialization_alias or name,
            str(field.validation_alias or name),
            field.default is ABSENT,
            _writer(field.rebuild_annotation()),
        )
        for name, field in part.model_fields.items()
    ]


def _writer(type_: Any) -> _Writer:
    """Return the function that turns a stored value of this type, not None, into JSON."""
    origin, arguments = get_origin(type_), get_args(type_)
    if origin is Annotated and BlankAsNull in arguments:
        return lambda text: text or None
    if origin in (Annotated, Union, UnionType):
        return _writer(arguments[0])
    if origin is list:
        return partial(_write_list, _writer(arguments[0]))
    if origin is dict and type_ != Document:
        write_value = _writer(arguments[1])
        return lambda items: {key: write_value(items[key]) for key in sorted(items)}
    if type_ is datetime:
        return lambda moment: moment.astimezone(UTC).isoformat()
    if type_ is Hex:
        return str
    if isinstance(type_, type) and issubclass(type_, Part):
        return type_.write
    return lambda value: value


def _write_list(write_item: _Writer, items: Iterable[object]) -> Iterable[object]:
    written = map(write_item, items)
    return written if isinstance(items, Iterator) else list(written)
