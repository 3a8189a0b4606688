"""A position in an export: its players, armies, holdings, sightings and engagements."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field

from campaign.archive.document.fields import (
    Count,
    Credits,
    FromOne,
    HexName,
    ListOf,
    MapOf,
    NameOrNull,
    Place,
    Score,
    Time,
    Units,
)
from campaign.archive.document.ids import ArmyId, EngagementId, PlayerId, SideId
from campaign.archive.document.later_columns import later_columns
from campaign.archive.document.parts import ABSENT, BlankAsNull, Part
from campaign.models import Army, Engagement, Holding, Offer, Seat, Sighting, Survey
from campaign.state import snapshots
from rulebook.fields import AtMost, Name, check_choice
from rulebook.packs.definitions import Id
from rulebook.refusal import Malformed
from rulebook.schema import Document, Invalid
from rulebook.strategy.score_sources import Source
from rulebook.table.state.plan import stored_plan

_Source = Annotated[str, AfterValidator(lambda name: check_choice(name, [*Source]))]


class PlayerAtTurnStart(Part):
    """A seat, with the columns that a snapshot keeps."""

    id: PlayerId
    team: NameOrNull
    home: HexName
    credits: Credits
    score: Score
    victories: Count
    tally: MapOf[_Source, Score] = Field(default_factory=dict)
    refund_due: Credits = 0
    points_added: Count | None = None


class ExportedPlayer(PlayerAtTurnStart):
    """A seat as it is now. Whose account it belongs to is not exported."""

    number: Count
    name: Name
    faction: NameOrNull
    sentries: NameOrNull = ""
    computer: bool
    ready: bool
    acted: bool
    turns_missed: Count
    removed: bool
    coming: bool = ABSENT
    usually_comes: bool = True
    won: bool = False
    actions_taken: MapOf[Id, Count] = Field(default_factory=dict)


def _check_plan(plan: Document) -> Document:
    try:
        return stored_plan(plan)
    except Malformed as refusal:
        raise Invalid(refusal.detail) from None


class _DeclaredArmyKeys(Part):
    id: ArmyId
    seat_id: PlayerId = Field(validation_alias="player")
    name: Name
    status: Literal["active", "scattered", "gone", "removed", "off_map"]
    place: Place | None = Field(validation_alias="hex")
    engagement_id: EngagementId | None = Field(validation_alias="engagement")
    points: Count
    mounted: bool
    scouts: bool
    stance: Literal["ask", "stand", "evade"]
    arrives_at: Annotated[HexName | None, BlankAsNull] = ""
    units: Units
    plan: Annotated[Document, AfterValidator(_check_plan)] = Field(default_factory=dict)


if TYPE_CHECKING:
    _LaterArmyKeys = Part
else:
    _DECLARED = {*_DeclaredArmyKeys.model_fields, "column", "row"}
    _LaterArmyKeys = later_columns(Army, [c for c in snapshots.ARMY_COLUMNS if c not in _DECLARED])


class ArmyAtTurnStart(_DeclaredArmyKeys, _LaterArmyKeys):
    """An army. Each column that `Army` gains becomes an optional key, with no change here."""


class SealedOrder(Part):
    """An army's order in a sealed turn (C5)."""

    to: HexName | None
    path: Annotated[ListOf[HexName], AtMost(1000)]
    steered: bool
    pursue: ArmyId | None
    rank: FromOne
    attacks: ArmyId = ABSENT


class ExportedArmy(ArmyAtTurnStart):
    """An army as it is now."""

    raised_at: Time
    moved: bool
    order: SealedOrder | None
    gone_in_turn: Count | None


class ExportedHolding(Part):
    """A holding, and who has it."""

    hex: HexName
    seat_id: PlayerId = Field(validation_alias="player")
    taken_in_turn: Count


class ExportedSighting(Part):
    """What a side sees, or last saw, of an enemy army."""

    side: SideId
    army_id: ArmyId = Field(validation_alias="army")
    seat_id: PlayerId = Field(validation_alias="player")
    current: bool = Field(validation_alias="in_sight")
    hex: HexName
    points: Count
    turn: Count


class ExportedSeenOwner(Part):
    """Who owned a hex when it was last seen, and in which turn."""

    player: PlayerId
    turn: Count


class ExportedSurvey(Part):
    """What a side remembers of others' ground, under full fog."""

    side: SideId
    hexes: MapOf[HexName, ExportedSeenOwner]


class OfferContext(Part):
    """Who and what an offered action speaks of."""

    here: HexName = ABSENT
    army: ArmyId = ABSENT
    enemy_army: ArmyId = ABSENT
    opponent: PlayerId = ABSENT
    winner: PlayerId = ABSENT
    loser: PlayerId = ABSENT


class ExportedOffer(Part):
    """An offer that waits for its answer. An import gives it a new time to answer."""

    seat_id: PlayerId = Field(validation_alias="player")
    ordinal: FromOne
    action: Id
    cause: Name
    taken_by_default: bool
    context: OfferContext
    engagement_id: EngagementId | None = Field(validation_alias="engagement")
    moment: Literal["", "battle_made", "battle_settled"] = ""
    turn: FromOne


@dataclass
class Position:
    """Who is where, now or at a turn's start, as rows that are not saved."""

    seats: list[Seat]
    armies: list[Army]
    holdings: list[Holding]
    sightings: list[Sighting]
    engagements: list[Engagement]
    offers: list[Offer]
    surveys: list[Survey]

    @classmethod
    def from_stored(cls, stored: Mapping[str, Any]) -> Self:
        """Make the rows from lists of their columns' values, as a snapshot has them."""
        return cls(
            [Seat(**row) for row in stored["seats"]],
            [Army(**row) for row in stored["armies"]],
            [Holding(**row) for row in stored["holdings"]],
            [Sighting(**row) for row in stored["sightings"]],
            [Engagement(**row) for row in stored["engagements"]],
            [Offer(**row) for row in stored.get("offers", [])],
            [Survey(**row) for row in stored.get("surveys", [])],
        )
