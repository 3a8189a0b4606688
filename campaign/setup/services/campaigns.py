"""Making a campaign, and changing its name and settings."""

from django.db import transaction

from accounts.models import User
from campaign.core import editions
from campaign.core.events.campaigns import GmRenamedCampaign
from campaign.core.locking import Caller, lock_campaign
from campaign.models import Campaign
from campaign.players.services import gms
from campaign.previews.recording import recorded
from campaign.rules.services.settings import change_settings
from campaign.turns.services import progress
from rulebook.hexmap.board import Board
from rulebook.hexmap.document import write_map
from rulebook.packs.campaign_setup import Editions, Setup, inside
from rulebook.packs.reading import read_pack
from rulebook.schema import Document
from rulebook.strategy.settings import Settings, read_settings


@transaction.atomic
def create_campaign(
    user: User, name: str, board: Board, settings: Settings, pack: Document | None = None
) -> Campaign:
    """Make a campaign. Of a `pack`, the caller has already applied the settings and map."""
    given = Editions.usual(settings.system)
    if pack:
        with inside("pack"):
            given = read_pack(pack).editions_after(Setup(), given)
    campaign = Campaign.objects.create(
        name=name,
        creator=user,
        settings=settings.document(),
        map=editions.store(write_map(board)),
        ruleset=editions.store(given.rules),
        catalogue=editions.store(given.catalogue),
        pack=editions.store(pack) if pack else None,
    )
    campaign.gms.add(user)
    return campaign


def update_campaign(
    caller: Caller,
    campaign_id: str,
    *,
    name: str | None = None,
    settings: Document | None = None,
    reason: str = "",
) -> None:
    with lock_campaign(campaign_id, caller) as change, recorded(change):
        change.require_gm()
        if name not in (None, change.campaign.name) or set(settings or ()) != {"map_theme"}:
            change.require_not_ended()  # The Chronicle can still be given another look.
        if name is not None and name != change.campaign.name:
            change.campaign.name = name
            change.log.add(GmRenamedCampaign(name=name, reason=reason))
        if settings is not None:
            new = read_settings(settings, change.game.settings)
            if new.creator_stays != change.game.settings.creator_stays:
                field = "settings.creator_stays"
                gms.require_creator(change, "change whether they stay", field=field)
            if change_settings(change, new, reason):
                progress.end_if_all_are_ready(change)
