"""Declares what is shown of the map, past turns and events."""

from datetime import datetime
from typing import Any, NotRequired

from typing_extensions import TypedDict

from campaign.state.documents.armies import ArmyDocument, SightingDocument
from campaign.state.documents.campaign import MarksDocument


class TurnDocument(TypedDict):
    """A turn. `scores`, by player, are as it began."""

    id: str
    turn: int
    line: int
    began_at: datetime
    scores: dict[str, int]


class MapDocument(TypedDict):
    """The map, with one string a row, and one letter a hex (M2)."""

    format: int
    layout: str
    rows: list[str]
    roads: list[str]
    ports: list[str]
    names: dict[str, str]
    homes: list[str]


class PastDocument(TurnDocument):
    """A turn's start, as the caller knew it. `map` is there only if it has changed since.

    `teams` are by player, for those who were in one. So are `sources`, as in a standing.
    With a pack, `players` and `hexes` have their counters and tags.
    """

    teams: dict[str, str]
    sources: dict[str, dict[str, int]]
    armies: list[ArmyDocument]
    holdings: dict[str, str]
    sightings: list[SightingDocument]
    last_seen: NotRequired[dict[str, int]]
    map: NotRequired[MapDocument]
    players: NotRequired[dict[str, MarksDocument]]
    hexes: NotRequired[dict[str, MarksDocument]]


class EventDocument(TypedDict):
    """An entry in the campaign's log. The keys of `data` depend on `type`."""

    id: str
    line: int
    turn: int
    at: datetime
    type: str
    text: str
    data: dict[str, Any]
