"""Declares format 1 of an export. A row's column may be renamed, but these keys may not.

A key that is added later must be optional, so that every older export still reads.
"""

from typing import Annotated, Literal

from pydantic import Field

from campaign.archive.document.album import ExportedNote, ExportedPhoto
from campaign.archive.document.battles import BattleInProgress, ExportedBattle
from campaign.archive.document.challenges import ExportedChallenge, ExportedGift
from campaign.archive.document.engagements import ExportedEngagement
from campaign.archive.document.fields import (
    Base64,
    Count,
    FromOne,
    ListOf,
    Time,
)
from campaign.archive.document.history import ExportedEvent, ExportedMessage, ExportedTurn
from campaign.archive.document.ids import CatalogueDigest, MapDigest, PackDigest
from campaign.archive.document.marks import ExportedMarks
from campaign.archive.document.parts import ABSENT, Part, SomeKeys
from campaign.archive.document.positions import (
    ExportedArmy,
    ExportedHolding,
    ExportedOffer,
    ExportedPlayer,
    ExportedSighting,
    ExportedSurvey,
)
from rulebook.fields import Format, Name, Number
from rulebook.hexmap.ruleset import Ruleset
from rulebook.references import Id
from rulebook.schema import Document

FORMAT = 1
KIND = "hexfront-campaign"

FormatNumber = Annotated[int, Format(FORMAT)]


class ExportedCampaign(Part):
    """The campaign's own row."""

    name: Name
    status: Literal["lobby", "running", "paused", "closing", "ended"]
    turn: Count
    line: FromOne
    settings: Document
    map_id: MapDigest = Field(validation_alias="map")
    catalogue_id: CatalogueDigest = Field(validation_alias="catalogue")
    pack_id: PackDigest = Field(ABSENT, validation_alias="pack")
    created_at: Time
    started_at: Time | None
    paused_at: Time | None
    deadline: Time | None
    held_deadline: Time = ABSENT
    last_call: bool
    person_acted: bool
    engagements_begun: Count


class ExportedPicture(Part):
    """The GM's picture, and its box: in hex sides, right and down from the centre of A1."""

    webp: Base64
    left: Annotated[float, Number(-2000, 2000)]
    top: Annotated[float, Number(-2000, 2000)]
    width: Annotated[float, Number(1, 2000)]
    height: Annotated[float, Number(1, 2000)]


class ExportedMissionPicture(Part):
    """The picture of one of the club's own missions."""

    mission: Id
    webp: Base64


class Export(Part):
    """The whole document. The rulebook checks its maps, catalogues, packs and settings."""

    format: FormatNumber
    kind: str
    campaign: ExportedCampaign
    rules: Ruleset
    seats: ListOf[ExportedPlayer] = Field(validation_alias="players")
    armies: ListOf[ExportedArmy]
    holdings: ListOf[ExportedHolding]
    sightings: ListOf[ExportedSighting]
    engagements: ListOf[ExportedEngagement]
    surveys: ListOf[ExportedSurvey] = Field(default_factory=list)
    offers: ListOf[ExportedOffer] = Field(default_factory=list)
    marks: ListOf[ExportedMarks] = ABSENT
    battles: ListOf[ExportedBattle]
    battles_in_progress: ListOf[BattleInProgress] = ABSENT
    turns: ListOf[ExportedTurn]
    events: ListOf[ExportedEvent]
    messages: ListOf[ExportedMessage]
    challenges: ListOf[ExportedChallenge] = Field(default_factory=list)
    gifts: ListOf[ExportedGift] = Field(default_factory=list)
    # Each by its digest.
    maps: Document
    catalogues: Document
    packs: Document = ABSENT
    picture: ExportedPicture | None = Field(default_factory=lambda: None)
    mission_pictures: ListOf[ExportedMissionPicture] = Field(default_factory=list)
    photos: ListOf[ExportedPhoto] = ABSENT
    notes: ListOf[ExportedNote] = ABSENT


class _WithId(SomeKeys):
    id: str


class Contents(SomeKeys):
    """All that an export can refer to. It is read first, so that references can be checked."""

    players: ListOf[_WithId]
    armies: ListOf[_WithId]
    engagements: ListOf[_WithId]
    battles: ListOf[_WithId]
    challenges: ListOf[_WithId] = Field(default_factory=list)
    maps: Document
    catalogues: Document
    packs: Document = Field(default_factory=dict)
