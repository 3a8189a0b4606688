"""Ending a campaign (C17)."""

from django.db.models import F

from campaign.core import order_log
from campaign.core.events.campaigns import CampaignEnded
from campaign.core.locking import Change, Status
from campaign.core.signals import campaign_ending
from campaign.core.wording import join, say, together
from campaign.models import Seat
from campaign.pack_rules import offer_defaults, turn_moments
from campaign.state.standings import standings
from campaign.territory.services.holdings import held_by_seat
from rulebook.strategy.scoring import limited_holdings_score


def end_if_settled(change: Change) -> None:
    """End a closing campaign if its last battle is over. Its holdings score once more."""
    campaign, game = change.campaign, change.game
    if campaign.status != Status.CLOSING or campaign.engagements.open().exists():
        return
    for seat_id, places in held_by_seat(game).items():
        score = limited_holdings_score(places, game.board, game.settings, game.rules.scoring)
        Seat.objects.filter(id=seat_id).update(score=F("score") + score)
    end(change, "The last battle is settled, and holdings have scored once more.")


def end(change: Change, why: str) -> None:
    """End the campaign, and announce `why` and who wins."""
    campaign = change.campaign
    campaign_ending.send(Change, change=change)
    offer_defaults.end_campaign(change)
    turn_moments.end_campaign(change, change.win)
    if change.win:
        rules = together(f"\u201c{rule}\u201d" for rule in change.win.rules)
        why = f"{why} It is decided by {rules}." if why else f"The campaign is decided by {rules}."
    order_log.lapse_all(change, "had not marched when the campaign ended")
    campaign.status, campaign.deadline, campaign.paused_at = Status.ENDED, None, None
    campaign.turns.filter(ended_at=None).update(ended_at=change.now)
    holdings = dict(campaign.holdings.values_list("hex", "seat_id"))
    sides = standings(campaign.seats.present(), holdings, change.game.board)
    first = [side for side in sides if side["rank"] == 1]
    if len(by_rule := [side["name"] for side in sides if "won_by_rule" in side]) > len(first):
        shared = say("{} each did enough to win, so the standings decide.", together(by_rule))
        why = join(" ", filter(None, [why, shared]))
    names = [side["name"] for side in first]
    winners = [player for side in first for player in side["players"]]
    change.log.add(CampaignEnded(why=why, winning_sides=names, winners=winners))
