"""The GM gives a campaign a pack, changes it or takes it away, at any time before the end (P12)."""

from campaign.armies.services import gm_armies
from campaign.challenges.services import upkeep as challenges
from campaign.core import editions
from campaign.core.events.rule_changes import GmChangedMap, GmChangedPack
from campaign.core.game import edition
from campaign.core.locking import Caller, Change, Status, lock_campaign
from campaign.maps.services import redrawing
from campaign.pack_rules import offers, upkeep
from campaign.previews.recording import recorded
from campaign.rules.services import catalogues, house_rules, own_missions
from campaign.rules.services.settings import change_settings
from campaign.turns.services import progress
from rulebook.armies.own_game import OWN
from rulebook.hexmap.board import Board
from rulebook.hexmap.document import write_map
from rulebook.packs.campaign_setup import Editions, Setup
from rulebook.packs.changing import board_under
from rulebook.packs.comparison import compare_packs
from rulebook.packs.document import Pack
from rulebook.packs.reading import read_pack
from rulebook.refusal import NotNow
from rulebook.schema import Document


def save_pack(
    caller: Caller,
    campaign_id: str,
    document: Document | None,
    *,
    reason: str = "",
    pack_version: str | None = None,
) -> None:
    """Replace the campaign's pack, and remove whatever the new one has no place for.

    None takes the pack away. `pack_version` is the one that was edited, or "" for none.
    """
    with lock_campaign(campaign_id, caller) as change, recorded(change):
        change.require_gm()
        change.require_not_ended()
        campaign = change.campaign
        new = None if document is None else read_pack(document)
        stored = None if document is None else editions.store(document)
        if (stored.digest if stored else None) == campaign.pack_id:
            return
        if pack_version not in (None, campaign.pack_id or ""):
            detail = "The pack has been changed since you began to edit it."
            raise NotNow("stale_pack", detail, field="pack_version")
        old, old_board = change.game.pack, change.game.board
        parts, name = list(compare_packs(old, new)), new.name if new else None
        change.log.add(GmChangedPack(name=name, is_first=old is None, parts=parts, reason=reason))
        if new and new.armies == "absent":
            _remove_armies(change)
        if old and new and campaign.status != Status.LOBBY:
            upkeep.keep_old_starts(change, old, new)
        campaign.pack = stored
        upkeep.fit_to_pack(change)
        _change_map(change, old_board, old, new)
        _change_setup(change, old or Setup(), new or Setup())
        challenges.review(change)
        offers.review(change)
        progress.end_if_all_are_ready(change)


def _remove_armies(change: Change) -> None:
    armies = change.campaign.armies.surviving().select_related("seat")
    # Read afresh, since voiding an engagement moves armies, and may bring one back.
    while army := armies.first():
        gm_armies.remove(change, army, "The campaign's new pack has no armies on the map.")


def _change_map(change: Change, old_board: Board, old: Pack | None, new: Pack | None) -> None:
    """Give the map the new pack's terrain, or replace it if the pack brings another."""
    campaign = change.campaign
    campaign.map = editions.store(write_map(board_under(old_board, new)))
    if new and new.map and not (old and old.map == new.map):
        brought = editions.store(write_map(new.map.board("map", new.own_terrain)))
        if brought.digest != campaign.map_id:
            campaign.map = brought
            change.log.add(GmChangedMap(reason="It came with the pack."))
            redrawing.follow_map(change, old_board)
            return
    redrawing.release_holdings(change, old_board)


def _change_setup(change: Change, old: Setup, new: Setup) -> None:
    """Change each setting, house rule and entry of the catalogue that the new pack changes."""
    campaign, system = change.campaign, change.game.settings.system
    change_settings(change, new.settings_after(old, change.game.settings), "")
    if change.game.settings.system != system:  # that brought a fresh catalogue
        old = old.model_copy(update={"catalogue": {}})
    before = Editions(edition(campaign.ruleset_id), edition(campaign.catalogue_id))
    after = new.editions_after(old, before)
    campaign.ruleset = editions.store(after.rules)
    if after.catalogue != before.catalogue:
        feature = own_missions if change.game.settings.system == OWN else catalogues
        feature.replace_catalogue(change, after.catalogue)
    house_rules.announce(change, before.rules, "")
