"""Ending a campaign's turns, pausing it and closing it (C6, C17)."""

from collections.abc import Iterator

from django.db.models import F

from campaign.challenges.services import upkeep as challenges
from campaign.club_night.services import drawing
from campaign.core.events.campaigns import (
    CampaignClosing,
    CampaignLastCall,
    CampaignStalled,
    GmEndedCampaign,
)
from campaign.core.events.players import PlayerPaid
from campaign.core.events.turns import GmEndedTurn, GmPaused, GmResumed, TurnEnded
from campaign.core.locking import SERVER, Caller, Change, Status, lock_campaign
from campaign.engagements.services import command, stages, timeouts, unplayed
from campaign.engagements.services.closing import aftermath, rewards
from campaign.models import Engagement, Seat
from campaign.movement.services.order_execution import run_orders
from campaign.pack_rules import offer_defaults, offers, turn_moments
from campaign.territory.services import sightings
from campaign.territory.services.holdings import held_by_seat, holders
from campaign.turns.services import absence, deadlines, finish
from campaign.turns.services.start import begin_turn
from rulebook.strategy import scoring
from rulebook.strategy.engagement.engagement_stages import Stage, counts_at_sudden_end
from rulebook.strategy.score_sources import Source


def set_ready(caller: Caller, campaign_id: str, *, ready: bool = True) -> Seat:
    with lock_campaign(campaign_id, caller) as change:
        seat = change.require_seat()
        change.require_status(Status.RUNNING, Status.CLOSING)
        seat.ready = ready
        seat.save(update_fields=["ready"])
        end_if_all_are_ready(change)
        return seat


def end_if_all_are_ready(change: Change) -> None:
    in_play = change.campaign.status in (Status.RUNNING, Status.CLOSING)
    if change.game.settings.end_when_ready and in_play and absence.all_are_ready(change):
        end_turn(change)


def end_turn_at_deadline(campaign_id: str) -> None:
    """End an overdue turn, or pause if nobody acted. An outage ends only one turn (C8)."""
    with lock_campaign(campaign_id, SERVER) as change:
        campaign = change.campaign
        if campaign.deadline is None or campaign.deadline > change.now:
            return
        is_alive = campaign.person_acted or drawing.had_table_games(change)
        if is_alive or campaign.status == Status.CLOSING:
            end_turn(change)
        else:
            stop_clocks(change)
            change.log.add(CampaignStalled(turn=campaign.turn))


def end_turn_by_hand(caller: Caller, campaign_id: str, *, reason: str = "") -> None:
    with lock_campaign(campaign_id, caller) as change:
        change.require_gm()
        change.require_status(Status.RUNNING, Status.CLOSING)
        closing = change.campaign.status == Status.CLOSING
        change.log.add(GmEndedTurn(closing=closing, reason=reason))
        offer_defaults.answer_all(change)
        challenges.take_defaults(change)
        for engagement in _open_engagements(change):
            timeouts.take_default(change, engagement)
            if closing:
                timeouts.skip_choices(change, engagement)
        if change.campaign.status != Status.ENDED:
            end_turn(change)


def end_turn(change: Change) -> None:
    """Run the orders and score the turn, then begin the next or close the campaign."""
    campaign, settings = change.campaign, change.game.settings
    if campaign.status == Status.CLOSING:
        _settle_last_battles(change)
        return
    offer_defaults.end_turn(change)
    drawing.close_week(change)
    if settings.pairing:  # first, so that an unplayed game shields no army from the orders (C31)
        _settle_overdue_battles(change)
    run_orders(change)
    _settle_overdue_battles(change)
    if end_if_won(change):
        return
    _score_holdings(change)
    turn_moments.end_turn(change)
    if end_if_won(change):
        return
    sightings.note_last_seen(change)
    absence.note_missed_turn(change)
    challenges.end_turn(change)
    if scoring.conqueror(holders(change.game), change.game.board, change.game.rules.scoring):
        _end_now(change, "One side has every holding.")
    elif settings.turn_limit is not None and campaign.turn >= settings.turn_limit:
        campaign.status = Status.CLOSING
        campaign.seats.update(ready=False)
        campaign.armies.exclude(order=None).update(order=None)
        deadlines.reset(change)
        challenges.lapse_all(change, "the last turn is over")
        change.log.add(CampaignClosing())
        if settings.pairing:  # no draw follows, so there is no game to wait for (C31)
            if campaign.engagements.open().exists():
                _settle_last_battles(change)
            for engagement in _open_engagements(change):
                timeouts.skip_choices(change, engagement)
        finish.end_if_settled(change)
    else:
        campaign.turns.filter(ended_at=None).update(ended_at=change.now)
        begin_turn(change)


def end_if_won(change: Change) -> bool:
    """End the campaign if somebody has won by a rule of its pack (P8), and say whether so."""
    if change.win and change.campaign.status != Status.ENDED:
        _end_now(change, "")
    return change.win is not None


def pause(caller: Caller, campaign_id: str, *, reason: str = "") -> None:
    with lock_campaign(campaign_id, caller) as change:
        change.require_gm()
        change.require_status(Status.RUNNING)
        stop_clocks(change)
        change.log.add(GmPaused(reason=reason))


def resume(caller: Caller, campaign_id: str, *, reason: str = "") -> None:
    with lock_campaign(campaign_id, caller) as change:
        change.require_gm()
        change.require_status(Status.PAUSED)
        campaign = change.campaign
        paused_at = campaign.paused_at or change.now
        pause = change.now - paused_at
        campaign.engagements.exclude(due=None).update(due=F("due") + pause)
        challenges.put_off(change, pause)
        offers.put_off(change, pause)
        command.put_off(change, pause)
        campaign.status, campaign.paused_at = Status.RUNNING, None
        deadlines.resume_clock(change, paused_at)
        campaign.put_away = False
        change.log.add(GmResumed(reason=reason))
        end_if_all_are_ready(change)


def end_campaign_by_hand(caller: Caller, campaign_id: str, *, reason: str = "") -> None:
    """End the campaign as the GM. A closing one ends once its last battles are fought."""
    with lock_campaign(campaign_id, caller) as change:
        change.require_gm()
        change.require_not_ended()
        change.log.add(GmEndedCampaign(reason=reason))
        if change.campaign.status != Status.CLOSING:
            _end_now(change, "The campaign is over.")
            return
        for engagement in _open_engagements(change):
            timeouts.take_default(change, engagement)
            timeouts.skip_choices(change, engagement)
            if engagement.stage == Stage.DISPUTED:
                aftermath.void(change, engagement, "The campaign ended.")
        _settle_last_battles(change)


def stop_clocks(change: Change) -> None:
    """Pause the campaign."""
    change.campaign.status, change.campaign.paused_at = Status.PAUSED, change.now
    deadlines.pause_clock(change)


def _settle_overdue_battles(change: Change) -> None:
    for engagement in _open_engagements(change, stage=Stage.BATTLE):
        if engagement.last_turn_to_play(change.game.settings) <= change.campaign.turn:
            unplayed.settle(change, engagement, ", since it was not played in time")
    command.close_commands(change, all_of_them=False)


def _settle_last_battles(change: Change) -> None:
    if not change.campaign.last_call and change.campaign.status == Status.CLOSING:
        change.log.add(CampaignLastCall())
    change.campaign.last_call = True
    deadlines.reset(change)
    for engagement in _open_engagements(change, stage=Stage.BATTLE):
        unplayed.settle(change, engagement, ", since the campaign is closing")
    command.close_commands(change, all_of_them=True)


def _end_now(change: Change, why: str) -> None:
    """End the campaign at once, closing each open engagement as reported or as void."""
    challenges.lapse_all(change, "the campaign has ended")
    for engagement in _open_engagements(change):
        if counts_at_sudden_end(Stage(engagement.stage)):
            timeouts.take_default(change, engagement)
        else:
            aftermath.void(change, engagement, "The campaign ended.")
    if change.campaign.status != Status.ENDED:  # a closing one ends with its last battle
        finish.end(change, why)


def _score_holdings(change: Change) -> None:
    campaign = change.campaign
    scored = {}
    held = held_by_seat(change.game)
    for seat in campaign.seats.present():
        taken_in = held[seat.id]
        reward = scoring.holdings_reward(
            taken_in,
            campaign.turn,
            change.game.board,
            change.game.settings,
            change.game.rules.scoring,
        )
        rewards.pay(seat.id, reward, Source.HOLDINGS)
        scored[seat.id] = reward.score
        if taken_in and (reward.credits or reward.score or change.game.pack is None):
            change.log.add(PlayerPaid(player=seat, credits=reward.credits, score=reward.score))
    change.log.add(TurnEnded(turn=campaign.turn, scored=scored))


def _open_engagements(change: Change, **where: str) -> Iterator[Engagement]:
    """The open engagements, oldest first. Each is read only when it is reached."""
    ids = list(change.campaign.engagements.open().filter(**where).values_list("id", flat=True))
    return map(stages.load, ids)
