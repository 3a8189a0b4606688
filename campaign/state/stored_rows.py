"""Reads the rows that a campaign's state is made from: all of them, or those that were written."""

import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from operator import attrgetter
from typing import Any, NamedTuple

from django.db.models import JSONField, Q, QuerySet, TextField
from django.db.models.functions import Cast

from campaign.core.game import Game
from campaign.core.viewer import Viewer
from campaign.core.writes import ARMIES, ENGAGEMENTS, HOLDINGS, MARKS, SEATS, SIGHTINGS, Written
from campaign.models import Army, Campaign, Engagement, Seat
from campaign.models.base import columns_of
from campaign.state import armies
from campaign.state.documents.armies import ArmyDocument, SightingDocument
from campaign.state.marks import Marks
from rulebook.strategy.fog import Knowledge

_COLUMNS = columns_of(Army, without=("campaign_id", "format", "raised_at", "gone_in_turn"))
# These are read as text, so that a row can be a key, and an unchanged one is not parsed again.
_JSON = tuple(field.name for field in Army._meta.concrete_fields if isinstance(field, JSONField))
_PLAIN = tuple(name for name in _COLUMNS if name not in _JSON)

Row = tuple[Any, ...]


@dataclass(frozen=True)
class ArmyFacts:
    """An army's document at each level of knowledge, and what decides who has which."""

    id: str
    seat: str
    engaged: bool
    known_as: Mapping[Knowledge, ArmyDocument]


class Sightings(NamedTuple):
    """The ids of the enemy armies that a side has in sight, and where it last saw others."""

    current: Collection[str]
    earlier: list[SightingDocument]


@dataclass(frozen=True)
class StoredRows:
    """One revision's rows, each kind in its order. Revisions share them, so change none."""

    armies: dict[str, ArmyFacts]
    seats: list[Seat]
    holdings: dict[str, str]
    marks: Marks | None
    engagements: list[Engagement]
    _sightings: dict[str, Sightings] = field(default_factory=dict)

    def sightings_of(self, viewer: Viewer) -> Sightings:
        """Read a side's when they are first wanted. Call it in a snapshot at this revision."""
        if (side := viewer.side) is None:
            return Sightings((), [])
        if side not in self._sightings:
            remembered = viewer.campaign.sightings.remembered(viewer.game.settings.fog)
            earlier = remembered.filter(side=side, current=False).values()
            self._sightings[side] = Sightings(
                viewer.sight.spotted, list(map(armies.last_seen, earlier))
            )
        return self._sightings[side]


class RowReader:
    """Reads one campaign's rows. Call it in a snapshot of the database, one thread at a time."""

    def __init__(self) -> None:
        # Most armies are as they were, so their documents serve again.
        self._described: dict[Row, ArmyFacts] = {}

    def read(self, game: Game) -> StoredRows:
        campaign = game.campaign
        return StoredRows(
            armies=self._all_armies(campaign),
            seats=list(campaign.seats.all()),
            holdings=_all_holdings(campaign),
            marks=Marks.read(game),
            engagements=_open_engagements(campaign),
        )

    def read_again(self, game: Game, rows: StoredRows, written: Written) -> StoredRows:
        """Return what `read` would, given an earlier revision's rows and what was written since."""
        campaign, before = game.campaign, rows
        if ARMIES in written:
            rows = replace(rows, armies=self._armies(campaign, rows.armies, written[ARMIES]))
        if SEATS in written:
            rows = replace(rows, seats=_seats(campaign, rows.seats, written[SEATS]))
        if HOLDINGS in written:
            rows = replace(rows, holdings=_holdings(campaign, rows.holdings, written[HOLDINGS]))
        if MARKS in written:
            rows = replace(rows, marks=Marks.read(game))
        if ENGAGEMENTS in written or _leaders_are_among(rows.engagements, written.get(SEATS, [])):
            rows = replace(rows, engagements=_open_engagements(campaign))
        if SIGHTINGS in written or not (
            _all_remain(before, written) and _all_remain(rows, written)
        ):
            rows = replace(rows, _sightings={})
        return rows

    def _all_armies(self, campaign: Campaign) -> dict[str, ArmyFacts]:
        before = self._described
        rows = _army_rows(_listed(campaign))
        self._described = {row: before.get(row) or _facts(row) for row in rows}
        return {army.id: army for army in self._described.values()}

    def _armies(
        self, campaign: Campaign, before: dict[str, ArmyFacts], ids: list[str] | None
    ) -> dict[str, ArmyFacts]:
        if ids is not None:
            found = map(_facts, _army_rows(_listed(campaign).filter(id__in=ids)))
            changed = {army.id: army for army in found}
            if changed.keys() == before.keys() & ids:  # none has joined the list, or left it
                return before | changed
        return self._all_armies(campaign)


def _listed(campaign: Campaign) -> QuerySet[Army]:
    return campaign.armies.filter(
        Q(status__in=[Army.Status.ACTIVE, Army.Status.SCATTERED])
        | Q(status=Army.Status.GONE, gone_in_turn=campaign.turn)
    )


def _army_rows(listed: QuerySet[Army]) -> list[Row]:
    return list(listed.values_list(*_PLAIN, *(Cast(name, TextField()) for name in _JSON)))


def _facts(row: Row) -> ArmyFacts:
    fields = dict(zip((*_PLAIN, *_JSON), row, strict=True))
    army = Army(**fields | {name: json.loads(fields[name] or "null") for name in _JSON})
    known_as = {level: armies.describe(army, level) for level in Knowledge if level}
    return ArmyFacts(army.id, army.seat_id, army.engagement_id is not None, known_as)


def _seats(campaign: Campaign, before: list[Seat], ids: list[str] | None) -> list[Seat]:
    if ids is None:
        return list(campaign.seats.all())
    unchanged = (seat for seat in before if seat.id not in ids)
    return sorted([*unchanged, *campaign.seats.filter(id__in=ids)], key=attrgetter("number"))


def _all_holdings(campaign: Campaign) -> dict[str, str]:
    # Sorted here too, so that no database's collation can differ from the order of `_holdings`.
    return dict(sorted(campaign.holdings.order_by("hex").values_list("hex", "seat_id")))


def _holdings(
    campaign: Campaign, before: dict[str, str], hexes: list[str] | None
) -> dict[str, str]:
    if hexes is None:
        return _all_holdings(campaign)
    owners = before | dict(campaign.holdings.filter(hex__in=hexes).values_list("hex", "seat_id"))
    return owners if len(owners) == len(before) else dict(sorted(owners.items()))


def _open_engagements(campaign: Campaign) -> list[Engagement]:
    return list(campaign.engagements.open().select_related("mover_seat", "target_seat"))


def _leaders_are_among(open_ones: list[Engagement], seat_ids: list[str] | None) -> bool:
    """Whether any of these seats was read with an engagement. None stands for all seats."""
    leaders = {seat for engagement in open_ones for seat in engagement.leader_ids}
    return bool(leaders) if seat_ids is None else not leaders.isdisjoint(seat_ids)


def _all_remain(rows: StoredRows, written: Written) -> bool:
    """Whether each written army and seat is in play. Sightings of any other may be forgotten."""
    army_ids, seat_ids = written.get(ARMIES, []), written.get(SEATS, [])
    if army_ids is None or seat_ids is None:
        return False
    if any(seat.removed for seat in rows.seats if seat.id in seat_ids):
        return False
    return all(
        id_ in rows.armies
        and rows.armies[id_].known_as[Knowledge.MARKER]["status"] != Army.Status.GONE
        for id_ in army_ids
    )
