"""Exports a whole campaign, and imports one that another server exported."""

import json
import secrets
import zlib
from collections.abc import Sequence
from typing import cast

from django.db import models, transaction
from django.utils import timezone

from accounts.ids import new_id
from accounts.json_text import MEGABYTE, read_json
from accounts.models import User
from battles.models import Battle
from campaign.archive.document.history import TurnStart
from campaign.archive.document.positions import Position
from campaign.archive.document.reading import CheckedExport, read_campaign
from campaign.archive.document.writing import write_campaign
from campaign.challenges.services import upkeep as challenges
from campaign.club_night.services import timing
from campaign.core import editions
from campaign.core.events.access import GmExported
from campaign.core.events.campaigns import CampaignImported
from campaign.core.locking import SERVER, Caller, Change, Status, lock_campaign
from campaign.engagements.services import auto_resolve, stages
from campaign.engagements.services.auto_resolve import BattleSoFar
from campaign.engagements.services.extra_battles import time_extra_battles
from campaign.maps.services import backdrops
from campaign.models import Campaign, Event, Message, Pairing, Roll, Turn
from campaign.pack_rules import offers, upkeep
from campaign.rules.services import mission_pictures
from campaign.state import old_scores, snapshots
from campaign.turns.services import deadlines
from rulebook.battle.report_document import Report
from rulebook.refusal import Malformed, TooLarge
from rulebook.schema import Document
from rulebook.strategy.engagement.engagement_stages import Stage

MOST_BYTES = 100 * MEGABYTE
_GZIP = b"\x1f\x8b"
_BATCH = 200


def export_campaign(caller: Caller, campaign_id: str) -> bytes:
    """Export a campaign as JSON. It lifts the fog, so a playing GM's is announced (C12)."""
    with lock_campaign(campaign_id, caller) as change:
        if caller.user:
            change.require_gm()
        _announce_export(change)
    with lock_campaign(campaign_id, SERVER) as change:
        document = write_campaign(change.viewer)
    return json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode()


def _announce_export(change: Change) -> None:
    campaign, seat = change.campaign, change.seat
    if campaign.status == Status.ENDED:
        return
    if seat:
        change.log.add(GmExported(player=seat))
    elif change.caller.user is None and campaign.seats.filter(user__in=campaign.gms.all()).exists():
        change.log.add(GmExported(player=None))


def unpack(raw: bytes, most_bytes: int = MOST_BYTES) -> Document:
    """Read an export's JSON from a file that is plain or gzipped."""
    if raw.startswith(_GZIP) and len(raw) <= most_bytes:
        inflater = zlib.decompressobj(zlib.MAX_WBITS | 16)
        try:
            raw = inflater.decompress(raw, most_bytes + 1)
        except zlib.error:
            raise Malformed("", "This gzip file is damaged.", code="invalid_gzip") from None
        if len(raw) <= most_bytes and not inflater.eof:
            raise Malformed("", "This gzip file is cut short.", code="invalid_gzip")
    if len(raw) > most_bytes:
        detail = (
            f"A campaign may be at most {most_bytes // MEGABYTE} MB unpacked. Whoever runs the "
            "server can import a larger one, with `hexfront import-campaign`."
        )
        raise TooLarge("too_large", detail)
    return read_json(raw, most_bytes=most_bytes)


def import_campaign(gm: User, document: Document) -> Campaign:
    """Make a new campaign from an export, with `gm` as its GM and every player's seat vacant."""
    export = read_campaign(document)
    export.campaign.creator = gm
    with transaction.atomic():
        _store_present(export)
        _store_history(export)
        if not any(seat.tally for seat in export.present.seats):
            old_scores.recount(export.campaign)
        export.campaign.gms.add(gm)
        with lock_campaign(export.campaign.id, SERVER) as change:
            _restart_play(change, _battles_so_far(export))
    return change.campaign


def _store_present(export: CheckedExport) -> None:
    campaign, present = export.campaign, export.present
    for document in export.editions.values():
        editions.store(document)
    if export.picture:
        backdrops.store(campaign, *export.picture)
    campaign.save()
    for mission, image in export.mission_pictures.items():
        mission_pictures.store(campaign, mission, image)
    for seat in present.seats:
        waits = not (seat.computer or seat.removed or campaign.status == Status.ENDED)
        seat.invite = new_id() if waits else None
    for battle in export.battles:
        Battle.objects.create(
            id=battle.id,
            status=Battle.Status.DONE,
            settled=True,
            created=battle.created,
            document=battle.document | {"catalogue": export.editions[battle.catalogue]},
            report=cast(Report, battle.report),
        )
    for rows in (*vars(present).values(), export.challenges, export.gifts, export.photos):
        _insert(rows, campaign=campaign)
    _insert(export.notes)
    upkeep.insert(campaign, export.marks)


def _store_history(export: CheckedExport) -> None:
    campaign = export.campaign
    for given, start in zip(export.turns, export.starts, strict=True):
        turn = Turn.objects.create(
            campaign=campaign,
            snapshot=_snapshot(given.snapshot, start),
            **given.stored(without=["snapshot", "rolls", "pairings"]),
        )
        _insert([Roll(**roll.stored()) for roll in given.rolls], turn=turn)
        _insert([Pairing(**each.stored()) for each in given.pairings], turn=turn)
    for battle in export.battles:
        if when := battle.seeded_in:
            fought = campaign.engagements.filter(battle=battle.id)
            fought.update(handed_over_in=campaign.turns.get(**when.stored()))
    events = [Event(**event.stored(without=["recipients"])) for event in export.events]
    _insert(events, campaign=campaign)
    _insert(
        [
            Event.recipients.through(event_id=event.sequence, seat_id=seat_id)
            for event, given in zip(events, export.events, strict=True)
            for seat_id in set(given.recipients)
        ]
    )
    messages = [Message(**message.stored()) for message in export.messages]
    _insert(messages, campaign=campaign, to=Message.To.ALL)


def _insert(rows: Sequence[models.Model], **shared: object) -> None:
    for row in rows:
        for name, value in shared.items():
            setattr(row, name, value)
    if rows:
        type(rows[0])._default_manager.bulk_create(rows, batch_size=_BATCH)


def _snapshot(given: TurnStart, start: Position) -> bytes:
    rows = {
        name: [{column: getattr(row, column) for column in columns} for row in getattr(start, name)]
        for name, columns in snapshots.COLUMNS.items()
    }
    return snapshots.pack(given.stored(without=rows) | rows)


def _battles_so_far(export: CheckedExport) -> dict[str, BattleSoFar]:
    """By engagement, the battles that people were commanding."""
    return {
        each.engagement: BattleSoFar(
            each.document | {"catalogue": export.editions[each.catalogue]},
            [answer.model_dump(mode="json", exclude_defaults=True) for answer in each.answers],
            each.past_dice.model_dump(),
        )
        for each in export.battles_in_progress
    }


def _restart_play(change: Change, so_far: dict[str, BattleSoFar]) -> None:
    """Start every clock afresh, since the players have yet to claim their seats."""
    campaign = change.campaign
    if campaign.status in (Status.LOBBY, Status.ENDED):
        campaign.deadline = None
        change.log.add(CampaignImported())
        return
    _reseed(change.turn)
    change.log.add(CampaignImported(turn=change.turn))
    if campaign.paused_at:
        campaign.paused_at = timezone.now()
    promised, campaign.deadline = campaign.deadline, None
    deadlines.reset(change)
    if promised and campaign.deadline:
        campaign.deadline = max(promised, campaign.deadline)
    timing.plan_again(change)
    for engagement in campaign.engagements.open().with_armies():
        if engagement.stage == Stage.RESOLVING:
            auto_resolve.hand_over(change, engagement, " again", so_far.get(engagement.id))
        else:
            stages.enter(change, engagement, Stage(engagement.stage))
    challenges.restart_clocks(change)
    offers.review(change)
    offers.restart_clocks(change)
    time_extra_battles(change)
    change.wakes_computers = campaign.seats.filter(computer=True).exists()


def _reseed(turn: Turn) -> None:
    """Give the turn new seeds, and keep the hashes that its earlier rolls answer to (C18)."""
    turn.earlier_hashes.append(turn.hashes)
    turn.seed, turn.spotting_seed = secrets.token_hex(32), secrets.token_hex(32)
    turn.seed_hash = turn.spotting_hash = ""
    turn.save()
    Roll.objects.filter(turn=turn).update(earlier_seed=True)
