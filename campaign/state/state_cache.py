"""Caches a campaign's state, read once a change and shared by all viewers. Fog is not applied."""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from threading import Lock

from campaign.core.game import Game
from campaign.core.sight import Sight
from campaign.core.transactions import read_snapshot
from campaign.core.writes import Written, written_since
from campaign.models import Campaign, Seat
from campaign.state.club_night import Week, read_week
from campaign.state.documents.armies import ArmyDocument
from campaign.state.documents.campaign import PlayerDocument
from campaign.state.documents.engagements import EngagementDocument
from campaign.state.documents.state import StandingDocument
from campaign.state.land import only_holdings
from campaign.state.standings import are_ranked_alike, standings
from campaign.state.stored_rows import RowReader, StoredRows
from campaign.state.supply import SupplyCache
from rulebook.strategy.fog import Knowledge, knowledge

# A request that began just before a change still asks for the revision before it.
_REVISIONS_KEPT = 3


@dataclass(frozen=True)
class CachedState:
    """One revision of a campaign, from which `VisibleState` picks what its viewer knows."""

    revision: str
    rows: StoredRows
    # Those that have not been removed.
    seats: list[Seat]
    # Each army as the public knows it, in order; the ids of each side's own; each seat's side.
    public: dict[str, ArmyDocument | None]
    sides: Mapping[str, list[str]]
    side_of: Mapping[str, str]
    standings: list[StandingDocument]
    week: Week | None
    supply: SupplyCache
    # By `Viewer.cache_key`: the ETag, and the version, of the state that was made from these facts.
    etags: dict[Hashable, str] = field(default_factory=dict)
    versions: dict[Hashable, str] = field(default_factory=dict)
    # Each of `seats` as the public knows it, once somebody has asked.
    public_players: list[PlayerDocument] = field(default_factory=list)
    # Each engagement for those who may not see its lists, by its id and whether they are a GM.
    onlookers: dict[tuple[str, bool], EngagementDocument] = field(default_factory=dict)

    def knowledge(self, army_id: str, sight: Sight) -> Knowledge:
        if army := self.rows.armies.get(army_id):
            return sight.knowledge(army_id, self.side_of[army.seat], engaged=army.engaged)
        return Knowledge.NOTHING

    def armies_known_to(self, sight: Sight) -> list[ArmyDocument]:
        known = dict(self.public)
        own = self.sides.get(sight.side or "", [])
        for id_ in self.rows.armies if sight.sees_all else (*own, *sight.spotted):
            if level := self.knowledge(id_, sight):
                known[id_] = self.rows.armies[id_].known_as[level]
        return list(filter(None, known.values()))


@dataclass
class _CampaignCache:
    states: dict[str, CachedState] = field(default_factory=dict)
    reader: RowReader = field(default_factory=RowReader)
    supply: SupplyCache = field(default_factory=SupplyCache)
    reading: Lock = field(default_factory=Lock)


@lru_cache(maxsize=32)
def _cache_of(campaign_id: str) -> _CampaignCache:
    return _CampaignCache()


def get(game: Game) -> CachedState:
    """Return the state at the campaign's revision, or at a later one that has just landed."""
    cache, revision = _cache_of(game.campaign.id), game.campaign.revision
    if state := cache.states.get(revision):
        return state
    with cache.reading:
        if state := cache.states.get(revision):
            return state
        with read_snapshot():
            revision = game.revision_now()
            if revision != game.campaign.revision:  # that change may have been to the fog
                game = Game(Campaign.objects.get(id=game.campaign.id))
            state = cache.states.get(revision) or _read(game, cache)
        cache.states = dict([*(cache.states | {revision: state}).items()][-_REVISIONS_KEPT:])
    return state


def _read(game: Game, cache: _CampaignCache) -> CachedState:
    earlier, written = _nearest(game.campaign, cache)
    rows = (
        cache.reader.read_again(game, earlier.rows, written) if earlier else cache.reader.read(game)
    )
    present = [seat for seat in rows.seats if not seat.removed]
    holdings, listed = rows.holdings, rows.armies.values()
    side_of = {seat.id: seat.side for seat in rows.seats}
    sides: defaultdict[str, list[str]] = defaultdict(list)
    for army in listed:
        sides[side_of[army.seat]].append(army.id)
    fog = game.settings.fog
    shown = {engaged: knowledge(fog, engaged=engaged) for engaged in (False, True)}
    cache.supply = cache.supply.for_revision(game, present, holdings, rows.marks)
    return CachedState(
        revision=game.campaign.revision,
        rows=rows,
        seats=present,
        public={army.id: army.known_as.get(shown[army.engaged]) for army in listed},
        sides=dict(sides),
        side_of=side_of,
        week=read_week(game),
        supply=cache.supply,
        standings=_standings(game, present, holdings, earlier),
    )


def _nearest(campaign: Campaign, cache: _CampaignCache) -> tuple[CachedState | None, Written]:
    """Find a cached revision after which all that has been written is known."""
    for revision, state in reversed(cache.states.items()):
        if (written := written_since(campaign, revision)) is not None:
            return state, written
    return None, {}


def _standings(
    game: Game, seats: list[Seat], holdings: dict[str, str], earlier: CachedState | None
) -> list[StandingDocument]:
    """Rank the sides, unless nothing that counts has changed since the earlier revision."""
    if earlier and earlier.rows.holdings is holdings and are_ranked_alike(earlier.seats, seats):
        return earlier.standings
    counted = only_holdings(holdings, game.board) if game.hides_ground else holdings
    return standings(seats, counted, game.board)
