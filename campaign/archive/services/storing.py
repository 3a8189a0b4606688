"""Stores a checked export as a hidden campaign, each row after those that it refers to."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from django.db import models

from accounts.ids import new_id
from battles import packed_json
from battles.models import Battle
from campaign.archive.document.history import ExportedEvent, TurnStart
from campaign.archive.document.positions import Position
from campaign.archive.document.reading import CheckedExport
from campaign.archive.progress import Progress
from campaign.archive.services import unfinished
from campaign.core import editions
from campaign.maps.services import backdrops
from campaign.models import Army, Campaign, Engagement, Event, Message, Pairing, Roll, Turn
from campaign.models.mark import MarkGroup
from campaign.pack_rules import upkeep
from campaign.rules.services import mission_pictures
from campaign.state import old_scores, snapshots

T = TypeVar("T")

_MARKS_AT_ONCE = 50
# In the progress that is shown, a battle or a photo counts as much as this many events.
_WEIGHT = 20


def store_hidden(export: CheckedExport, progress: Progress) -> None:
    bulk = len(export.present.engagements) + len(export.photos)
    progress.begin("Storing the campaign", _WEIGHT * bulk + len(export.events))
    for document in export.editions.values():
        with unfinished.short_transaction():
            editions.store(document)
    unfinished.create_hidden(export.campaign)
    _Storing(export, progress).store()
    if not any(seat.tally for seat in export.present.seats):
        old_scores.recount(export.campaign)


class _Storing:
    def __init__(self, export: CheckedExport, progress: Progress) -> None:
        self._export, self._campaign, self._progress = export, export.campaign, progress

    def store(self) -> None:
        export, campaign, present = self._export, self._campaign, self._export.present
        for seat in present.seats:
            waits = not (seat.computer or seat.removed or campaign.status == Campaign.Status.ENDED)
            seat.invite = new_id() if waits else None
        self._insert(present.seats)
        self._insert(army for army in present.armies if not army.engagement_id)
        turns = self._store_turns()
        self._store_engagements({(turn.line, turn.number): turn for turn in turns})
        for rows in (present.holdings, present.sightings, present.offers, present.surveys):
            self._insert(rows)
        for others in (export.challenges, export.gifts, export.notes):
            self._insert(others)
        self._in_steps(_in_small_groups(export.marks), lambda some: upkeep.insert(campaign, some))
        self._store_pictures()
        self._store_history(turns)

    def _store_turns(self) -> list[Turn]:
        turns = [
            Turn(
                snapshot=_snapshot(given.snapshot, start),
                **given.stored(without=["snapshot", "rolls", "pairings"]),
            )
            for given, start in zip(self._export.turns, self._export.starts, strict=True)
        ]
        self._insert(turns)
        return turns

    def _store_engagements(self, turns: dict[tuple[int, int], Turn]) -> None:
        """Store each with its battle and the armies that are in it, the open ones first."""
        export = self._export
        battles = {battle.id: battle for battle in export.battles}
        armies: defaultdict[str | None, list[Army]] = defaultdict(list)
        for army in export.present.armies:
            armies[army.engagement_id].append(army)

        def rows_of(engagement: Engagement) -> list[models.Model]:
            given = battles.get(engagement.battle_id or "")
            if given is None:
                return [engagement, *armies[engagement.id]]
            if when := given.seeded_in:
                engagement.handed_over_in = turns[when.line, when.number]
            document = given.document | {"catalogue": export.editions[given.catalogue]}
            battle = Battle(
                id=given.id,
                status=Battle.Status.DONE,
                settled=True,
                created=given.created,
                document=packed_json.pack(document),
                report=packed_json.pack(given.report.json()),
            )
            return [battle, engagement]

        ordered = sorted(export.present.engagements, key=lambda each: not armies[each.id])
        self._in_steps(
            map(rows_of, ordered),
            lambda groups: self._create([row for group in groups for row in group]),
            _WEIGHT,
        )

    def _store_pictures(self) -> None:
        export, campaign = self._export, self._campaign
        if export.picture:
            with unfinished.short_transaction():
                backdrops.store(campaign, *export.picture)
        for mission, image in export.mission_pictures.items():
            with unfinished.short_transaction():
                mission_pictures.store(campaign, mission, image)
        self._in_steps((photo.row() for photo in export.photos), self._create, _WEIGHT)

    def _store_history(self, turns: list[Turn]) -> None:
        pairs = list(zip(self._export.turns, turns, strict=True))
        self._insert(Roll(turn=turn, **r.stored()) for given, turn in pairs for r in given.rolls)
        self._insert(
            Pairing(turn=turn, **each.stored()) for given, turn in pairs for each in given.pairings
        )
        self._in_steps(self._export.events, self._create_events, 1)
        self._insert(Message(to=Message.To.ALL, **each.stored()) for each in self._export.messages)

    def _create_events(self, some: list[ExportedEvent]) -> None:
        events = [Event(**given.stored(without=["recipients"])) for given in some]
        self._create(events)
        self._create(
            Event.recipients.through(event_id=event.sequence, seat_id=seat_id)
            for event, given in zip(events, some, strict=True)
            for seat_id in set(given.recipients)
        )

    def _insert(self, rows: Iterable[models.Model]) -> None:
        self._in_steps(rows, self._create)

    def _create(self, rows: Iterable[Any]) -> None:
        by_model: defaultdict[Any, list[models.Model]] = defaultdict(list)
        for row in rows:
            if hasattr(type(row), "campaign"):
                row.campaign = self._campaign
            by_model[type(row)].append(row)
        for model, alike in by_model.items():
            model.objects.bulk_create(alike)

    def _in_steps(
        self, items: Iterable[T], write: Callable[[list[T]], object], weight: int = 0
    ) -> None:
        def step(some: list[T]) -> None:
            unfinished.renew(self._campaign)
            write(some)

        unfinished.in_steps(self._progress.counting(items, weight), step)


def _in_small_groups(groups: list[MarkGroup]) -> Iterable[MarkGroup]:
    for group in groups:
        values = list(group["values"].items())
        for start in range(0, len(values), _MARKS_AT_ONCE):
            yield group | {"values": dict(values[start : start + _MARKS_AT_ONCE])}


def _snapshot(given: TurnStart, start: Position) -> bytes:
    rows = {
        name: [{column: getattr(row, column) for column in columns} for row in getattr(start, name)]
        for name, columns in snapshots.COLUMNS.items()
    }
    return snapshots.pack(given.stored(without=rows) | rows)
