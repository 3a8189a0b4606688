"""Exports a whole campaign, while play goes on."""

from contextlib import ExitStack
from tempfile import TemporaryFile
from typing import IO

from campaign.archive.document.writing import write_campaign
from campaign.archive.long_work import give_way, long_work
from campaign.archive.progress import Progress
from campaign.core.events.access import GmExported
from campaign.core.locking import Caller, Change, Status, lock_campaign
from campaign.core.transactions import read_snapshot
from campaign.models import Campaign
from rulebook.refusal import Missing


def export_campaign(caller: Caller, campaign_id: str, progress: Progress) -> IO[bytes]:
    """Export a campaign as JSON. It lifts the fog, so a playing GM's is announced (C12).

    Returns a temporary file, so that a slow download does not keep the database's moment open.
    """
    with lock_campaign(campaign_id, caller) as change:
        if caller.user:
            change.require_gm()
        _announce_export(change)
    with ExitStack() as on_failure:
        file = on_failure.enter_context(TemporaryFile())
        with long_work(), read_snapshot():
            campaign = Campaign.objects.get(id=campaign_id)
            if campaign.deleted:
                raise Missing
            for piece in write_campaign(campaign, progress):
                file.write(piece)
                give_way()
        file.seek(0)
        on_failure.pop_all()
    return file


def _announce_export(change: Change) -> None:
    campaign, seat = change.campaign, change.seat
    if campaign.status == Status.ENDED:
        return
    if seat:
        change.log.add(GmExported(player=seat))
    elif change.caller.user is None and campaign.seats.filter(user__in=campaign.gms.all()).exists():
        change.log.add(GmExported(player=None))
