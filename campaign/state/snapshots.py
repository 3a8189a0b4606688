"""A snapshot: the campaign at a turn's start, stored as compressed JSON. Fog is not applied.

History, rewinds and exports read it. A row lacks any column that is newer than its snapshot, so
make a model of the row, which gives that column its default.
"""

import json
import zlib
from collections.abc import Mapping
from typing import Annotated, NotRequired, TypedDict

from campaign.core.game import Game, board_of, edition
from campaign.models import Army, Engagement, Turn
from campaign.models.base import columns_of
from campaign.models.mark import MarkGroup
from campaign.models.survey import SeenOwner
from rulebook.fields import Format
from rulebook.hexmap.document import write_map
from rulebook.packs.changing import board_under
from rulebook.schema import Document, parse

FORMAT = 1


class SeatRow(TypedDict):
    """The columns of a seat that a rewind puts back."""

    id: str
    team: str
    home: str
    credits: int
    score: int
    victories: int
    tally: dict[str, int]
    refund_due: NotRequired[int]
    points_added: NotRequired[int | None]


class HoldingRow(TypedDict):
    """The columns of a `Holding`."""

    hex: str
    seat_id: str
    taken_in_turn: int


class SightingRow(TypedDict):
    """The columns of a `Sighting`."""

    side: str
    army_id: str
    seat_id: str
    current: bool
    hex: str
    points: int
    turn: int


class SurveyRow(TypedDict):
    """The columns of a `Survey`."""

    side: str
    hexes: dict[str, SeenOwner]


class OfferRow(TypedDict):
    """The columns of an `Offer`, but for its id and its clock."""

    seat_id: str
    ordinal: int
    action: str
    cause: str
    taken_by_default: bool
    context: dict[str, str]
    engagement_id: str | None
    moment: str
    turn: int


class ArmyRow(TypedDict):
    """The keys that are read without making an `Army`. The row has all of `ARMY_COLUMNS`."""

    id: str
    seat_id: str
    status: str
    engagement_id: str | None
    moved: NotRequired[bool]


class EngagementRow(TypedDict):
    """The keys that are read without making an `Engagement`. It has all `ENGAGEMENT_COLUMNS`."""

    id: str
    mover_seat_id: str
    target_seat_id: str


class Snapshot(TypedDict):
    """A whole snapshot. `map`, `catalogue` and `pack` are digests. Engagements are open ones."""

    format: int
    fog: str
    map: str
    catalogue: str
    engagements_begun: int
    seats: list[SeatRow]
    armies: list[ArmyRow]
    holdings: list[HoldingRow]
    engagements: list[EngagementRow]
    sightings: list[SightingRow]
    surveys: NotRequired[list[SurveyRow]]
    offers: NotRequired[list[OfferRow]]
    pack: NotRequired[str]
    marks: NotRequired[list[MarkGroup]]


SEAT_COLUMNS = tuple(SeatRow.__annotations__)
# At a turn's start no army has an order, and none that is gone is listed. A pack may halt one.
ARMY_COLUMNS = columns_of(
    Army, without=("campaign_id", "format", "raised_at", "order", "gone_in_turn")
)
# A rewind starts clocks and workers afresh, and an open engagement has no result to mention in.
ENGAGEMENT_COLUMNS = columns_of(
    Engagement,
    without=(
        "campaign_id",
        "mentions",
        "due",
        "battle_id",
        "handed_over_in_id",
        "awaited_commander",
    ),
)
COLUMNS = {
    "seats": SEAT_COLUMNS,
    "armies": ARMY_COLUMNS,
    "holdings": tuple(HoldingRow.__annotations__),
    "engagements": ENGAGEMENT_COLUMNS,
    "sightings": tuple(SightingRow.__annotations__),
    "surveys": tuple(SurveyRow.__annotations__),
    "offers": tuple(OfferRow.__annotations__),
}


def pack(contents: Mapping[str, object]) -> bytes:
    """Number and compress a snapshot, given all its other keys."""
    return zlib.compress(json.dumps({"format": FORMAT, **contents}).encode())


def snapshot_of(turn: Turn) -> Snapshot:
    snapshot: Snapshot = json.loads(zlib.decompress(turn.snapshot))
    parse(Annotated[int, Format(FORMAT)], snapshot["format"], "snapshot.format")
    return snapshot


def map_of(then: Snapshot, game: Game) -> Document:
    """Return a snapshot's map, in the letters of the pack that the campaign has now."""
    if then.get("pack") == game.campaign.pack_id:
        return edition(then["map"])
    return write_map(board_under(board_of(then["map"], then.get("pack")), game.pack))
