"""The present, read once per change and shared by every viewer's picture. Not for showing as is."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from django.db.models import Q

from campaign.models import Army, Engagement, Seat
from campaign.selectors import armies
from campaign.selectors.documents import ArmyDocument, StandingDocument
from campaign.selectors.game import Game
from campaign.selectors.standings import standings
from rulebook.strategy.fog import Knowledge


@dataclass(frozen=True)
class ArmyFacts:
    id: str
    side: str
    engaged: bool
    known_as: Mapping[Knowledge, ArmyDocument]


@dataclass(frozen=True)
class World:
    revision: str
    seats: list[Seat]
    armies: list[ArmyFacts]
    holdings: dict[str, str]
    engagements: list[Engagement]
    standings: list[StandingDocument]
    # By `Viewer.standpoint`: the ETag of the state that was made from these facts.
    etags: dict[Hashable, str] = field(default_factory=dict)


@dataclass
class _Latest:
    world: World | None = None


@lru_cache(maxsize=32)
def _latest(campaign_id: str) -> _Latest:
    """One slot a campaign, so that a busy one does not fill memory with its past revisions."""
    return _Latest()


def of(game: Game) -> World:
    slot = _latest(game.campaign.id)
    world = slot.world
    if world is None or world.revision != game.campaign.revision:
        world = slot.world = _read(game)
    return world


def _read(game: Game) -> World:
    campaign = game.campaign
    seats = list(campaign.seats.present())
    holdings = dict(campaign.holdings.order_by("hex").values_list("hex", "seat_id"))
    listed = Q(status__in=[Army.Status.ACTIVE, Army.Status.SCATTERED]) | Q(
        status=Army.Status.GONE, gone_in_turn=campaign.turn
    )
    return World(
        revision=campaign.revision,
        seats=seats,
        armies=[
            ArmyFacts(
                army.id,
                army.seat.side,
                army.engagement_id is not None,
                {level: armies.describe(army, level) for level in Knowledge if level},
            )
            for army in campaign.armies.filter(listed).select_related("seat")
        ],
        holdings=holdings,
        engagements=list(campaign.engagements.open().select_related("mover_seat", "target_seat")),
        standings=standings(seats, holdings, game.board),
    )
