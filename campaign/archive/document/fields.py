"""The kinds of value that the parts of an export share."""

import base64
from datetime import UTC, datetime
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, Field, PlainSerializer, PlainValidator

from campaign.archive.document.ids import PlayerId, WithNewIds
from campaign.archive.document.parts import BlankAsNull, HasKeys, Part, SomeKeys
from rulebook import limits
from rulebook.armies.units import UnitId
from rulebook.fields import AtMost, Member, Name, Whole
from rulebook.hexmap.grid import Hex
from rulebook.refusal import Malformed
from rulebook.schema import Document, Invalid
from rulebook.table.kinds import Kind, Role

K = TypeVar("K")
T = TypeVar("T")

_YEARS = range(2000, 2200)
# Far above any real tally, and far enough below a column's limit to go on counting.
_LARGEST_TALLY = 10**15


def _time(value: object) -> datetime:
    try:
        moment = datetime.fromisoformat(value) if isinstance(value, str) else None
    except ValueError:
        moment = None
    if moment is None or moment.tzinfo is None or moment.year not in _YEARS:
        raise Invalid("Expected a time with its offset, such as 2030-01-31T20:00:00Z.")
    return moment.astimezone(UTC)


def _place(name: object) -> Hex:
    try:
        place = Hex.named(name)
    except Malformed as refusal:
        raise Invalid(refusal.problem) from None
    if max(place) >= limits.MAP_SIDE:
        raise Invalid(f"{place} is beyond the largest map.")
    return place


ListOf = Annotated[list[T], Field(fail_fast=True)]
MapOf = Annotated[dict[K, T], Field(fail_fast=True)]
Count = Annotated[int, Whole()]
FromOne = Annotated[int, Whole(1)]
Credits = Annotated[int, Whole(0, _LARGEST_TALLY)]
Score = Annotated[int, Whole(-_LARGEST_TALLY, _LARGEST_TALLY)]
DieNumber = Annotated[int, Whole(1, 1000)]
DieModifier = Annotated[int, Whole(-1000, 1000)]
DieLabel = Annotated[str, Field(max_length=255)]
NameOrNull = Annotated[Name | None, BlankAsNull]
MissionIds = Annotated[ListOf[Name], Field(min_length=1), AtMost(100)]
Story = Annotated[str, Field(max_length=limits.STORY)]
# What the server wrote, which may quote a story and name every player.
ServerText = Annotated[str, Field(max_length=10 * limits.STORY)]
Time = Annotated[datetime, PlainValidator(_time)]
Place = Annotated[Hex, PlainValidator(_place), PlainSerializer(tuple)]
HexName = Annotated[str, AfterValidator(lambda name: str(_place(name)))]


class UnitKeys(SomeKeys):
    """A unit of any battle system. A list still in play is also read against its catalogue."""

    id: UnitId
    name: ServerText
    count: Count
    models: Count
    points: Count
    kind: Member[Kind]
    role: Member[Role]
    seats: Count


Units = Annotated[ListOf[Annotated[Document, HasKeys(UnitKeys)]], AtMost(limits.UNITS_IN_ARMY)]


class ExportedMention(Part):
    """Where a row's text names somebody. Release 0.1.0 recorded none."""

    path: Annotated[ListOf[str | int], WithNewIds]
    start: Count
    end: Count
    player: PlayerId | None


def _from_base64(text: Any) -> bytes:
    try:
        return base64.b64decode(text, validate=True)
    except (TypeError, ValueError):
        raise Invalid("Expected base64.") from None


Base64 = Annotated[bytes, PlainValidator(_from_base64)]
