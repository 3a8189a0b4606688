"""A campaign's past in an export: its turns, dice, events and public messages."""

from typing import Annotated, Literal

from pydantic import Field

from campaign.archive.document.engagements import EngagementAtTurnStart
from campaign.archive.document.fields import (
    Count,
    DieLabel,
    DieModifier,
    DieNumber,
    ExportedMention,
    FromOne,
    HexName,
    ListOf,
    MapOf,
    Score,
    ServerText,
    Story,
    Time,
)
from campaign.archive.document.ids import (
    ArmyId,
    CatalogueDigest,
    EngagementId,
    MapDigest,
    PackDigest,
    PlayerId,
    SideId,
    WithNewIds,
)
from campaign.archive.document.marks import ExportedMarks
from campaign.archive.document.parts import ABSENT, BlankAsNull, HasKeys, Part, SomeKeys
from campaign.archive.document.positions import (
    ArmyAtTurnStart,
    ExportedHolding,
    ExportedOffer,
    ExportedSighting,
    ExportedSurvey,
    PlayerAtTurnStart,
)
from rulebook.fields import Name, RefusedAs
from rulebook.schema import Document

_Hash = Annotated[
    str, Field(pattern="^[0-9a-f]{64}$"), RefusedAs("Expected 64 hexadecimal digits.")
]
_EventType = Annotated[
    str, Field(pattern="^[a-z_.-]{1,40}$"), RefusedAs("Expected a type such as army.moved.")
]


class TurnStart(Part):
    """A turn's snapshot."""

    fog: Literal["off", "markers", "full"]
    map: MapDigest
    catalogue: CatalogueDigest
    engagements_begun: Count
    seats: ListOf[PlayerAtTurnStart] = Field(validation_alias="players")
    armies: ListOf[ArmyAtTurnStart]
    holdings: ListOf[ExportedHolding]
    sightings: ListOf[ExportedSighting]
    engagements: ListOf[EngagementAtTurnStart]
    surveys: ListOf[ExportedSurvey] = Field(default_factory=list)
    offers: ListOf[ExportedOffer] = Field(default_factory=list)
    pack: PackDigest = ABSENT
    marks: ListOf[ExportedMarks] = ABSENT


class ExportedRoll(Part):
    """A die in the ledger (C18)."""

    label: DieLabel
    purpose: Annotated[str, Field(max_length=20, validation_alias="for")]
    secret: bool
    side: Annotated[SideId | None, BlankAsNull]
    seat_id: PlayerId | None = Field(validation_alias="player")
    engagement_id: EngagementId | None = Field(validation_alias="engagement")
    sides: DieNumber = Field(validation_alias="die")
    value: DieNumber = Field(validation_alias="roll")
    modifier: DieModifier
    earlier_seed: bool


class EarlierHashes(Part):
    """The hashes of the seeds that a turn had before an import."""

    hash: _Hash
    spotting_hash: _Hash


class ExportedPairing(Part):
    """A player's game on a turn's sheet, or their bye."""

    seat_id: PlayerId = Field(validation_alias="player")
    engagement_id: EngagementId | None = Field(validation_alias="engagement")
    with_mover: bool
    odd: bool


class ExportedCompromise(Part):
    """A preference that a turn's draw gave up."""

    what: Literal["rematch", "not_at_table", "no_game", "odd_again", "computer"]
    players: ListOf[PlayerId]


class ExportedTurn(Part):
    """A turn. A seed is null until it is published (C18)."""

    line: FromOne
    number: Count = Field(validation_alias="turn")
    began_at: Time
    ended_at: Time | None
    abandoned: bool
    seed_hash: _Hash = Field(validation_alias="hash")
    spotting_hash: _Hash
    seed: Annotated[_Hash | None, BlankAsNull]
    spotting_seed: Annotated[_Hash | None, BlankAsNull]
    earlier_hashes: ListOf[EarlierHashes]
    scores: MapOf[PlayerId, Score]
    snapshot: TurnStart = Field(validation_alias="start")
    rolls: ListOf[ExportedRoll]
    club_night: Time = ABSENT
    draw_at: Time = ABSENT
    drawn_at: Time = ABSENT
    given_up: ListOf[ExportedCompromise] = Field(default_factory=list)
    pairings: ListOf[ExportedPairing] = Field(default_factory=list)
    editorial: Story = ABSENT


class _LinkedKeys(SomeKeys):
    """The keys of an event's data that pages make links of. Each type of event has others."""

    engagement: EngagementId = ABSENT
    army: ArmyId | None = None
    player: PlayerId | None = None
    hex: HexName = ABSENT


_EventData = Annotated[Document, HasKeys(_LinkedKeys), WithNewIds]


class ExportedEvent(Part):
    """An entry in the log, with its private words and its public ones."""

    line: FromOne
    turn: Count
    at: Time
    type: _EventType
    recipients: ListOf[PlayerId] = Field(validation_alias="told_to")
    text: ServerText
    data: _EventData
    public_text: Annotated[ServerText | None, BlankAsNull]
    public_data: _EventData
    mentions: ListOf[ExportedMention] | None = ABSENT


class ExportedMessage(Part):
    """A message to everybody. Private ones are not exported."""

    turn: Count
    at: Time
    author: Name
    seat_id: PlayerId | None = Field(validation_alias="player")
    text: Story
