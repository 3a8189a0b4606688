"""Imports a campaign that another server exported, while play in the others goes on."""

import logging
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from tempfile import TemporaryFile
from typing import IO

from django.db import DatabaseError, transaction
from django.utils import timezone

from accounts.models import User
from campaign.archive.document.reading import CheckedExport, read_campaign
from campaign.archive.document.unpacking import FOR_UPLOADS, Limits, Readable, unpack
from campaign.archive.long_work import long_work
from campaign.archive.progress import Progress
from campaign.archive.services import unfinished
from campaign.archive.services.storing import store_hidden
from campaign.challenges.services import upkeep as challenges
from campaign.club_night.services import timing
from campaign.core.events.campaigns import CampaignImported
from campaign.core.locking import SERVER, Change, Status, lock_campaign
from campaign.engagements.services import auto_resolve, stages
from campaign.engagements.services.auto_resolve import BattleSoFar
from campaign.engagements.services.extra_battles import time_extra_battles
from campaign.models import Campaign, Roll, Turn
from campaign.pack_rules import offers
from campaign.turns.services import deadlines
from rulebook.strategy.engagement.engagement_stages import Stage

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class PreparedImport:
    """An export that is checked and stored, as a campaign that nobody can see yet."""

    export: CheckedExport
    fingerprint: object

    @transaction.atomic
    def finish(self, gm: User) -> Campaign:
        """Reveal the campaign, with `gm` as its GM and every player's seat vacant."""
        campaign = self.export.campaign
        unfinished.renew(campaign)
        campaign.creator = gm
        campaign.save(force_update=True)
        campaign.gms.add(gm)
        with lock_campaign(campaign.id, SERVER) as change:
            _restart_play(change, _battles_so_far(self.export))
        return change.campaign


@contextmanager
def prepare_import(
    file: Readable, size: int, progress: Progress, limits: Limits = FOR_UPLOADS
) -> Iterator[PreparedImport]:
    """Check and store the export in a file. It is deleted again unless the block finishes it.

    Call it outside any transaction, which on SQLite would hold up every other write.
    """
    limits.check_whole(size)
    with long_work(), TemporaryFile() as spare:
        prepared = _check(file, size, spare, progress, limits)
        try:
            store_hidden(prepared.export, progress)
            yield prepared
        finally:
            try:
                unfinished.discard(prepared.export.campaign.id)
            except DatabaseError:
                logger.exception("A failed import is not removed yet. The sweep will remove it.")


def _check(
    file: Readable, size: int, spare: IO[bytes], progress: Progress, limits: Limits
) -> PreparedImport:
    progress.begin("Reading the file", size)
    unpacked = unpack(file, spare, limits, progress)
    return PreparedImport(read_campaign(unpacked.document, progress), unpacked.fingerprint)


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
