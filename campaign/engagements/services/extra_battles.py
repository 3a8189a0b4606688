"""The battles that the draw leaves off the sheet, and a player's choice to play one (C31)."""

from datetime import datetime, timedelta

from campaign.core.events.fair_play import EngagementChosen, EngagementLeftOffSheet
from campaign.core.locking import Caller, Change
from campaign.engagements.services import stages, timeouts
from campaign.models import Engagement
from rulebook.refusal import NotYours
from rulebook.strategy.engagement.engagement_stages import BEFORE_THE_BATTLE, Stage
from rulebook.strategy.engagement.unplayed import hours_to_choose


def time_extra_battles(change: Change) -> None:
    """After the draw, set when each battle off the sheet is settled. It is safe to repeat."""
    campaign, settings = change.campaign, change.game.settings
    if not (settings.pairing and change.turn.drawn_at):
        return
    waiting = campaign.engagements.filter(
        stage__in=[*BEFORE_THE_BATTLE, Stage.BATTLE], awaits_choice=False
    )
    waiting.filter(stage=Stage.BATTLE).exclude(table_turn=None).update(due=None)
    extra = waiting.filter(table_turn=None, extra_turns=0, arranged=False)
    for engagement in map(stages.load, list(extra.values_list("id", flat=True))):
        timeouts.skip_choices(change, engagement)
        if engagement.stage == Stage.BATTLE and not (engagement.due or _both_chose(engagement)):
            stages.enter(change, engagement, Stage.BATTLE)
            engagement.due = _time_to_choose_ends(change)
            engagement.save(update_fields=["due"])
            change.log.add(EngagementLeftOffSheet(engagement=engagement, board=change.game.board))


def _time_to_choose_ends(change: Change) -> datetime:
    since, deadline = change.campaign.paused_at or change.now, change.campaign.deadline
    hours_left = (deadline - since) / timedelta(hours=1) if deadline else None
    return since + timedelta(hours=hours_to_choose(hours_left, change.game.settings))


def choose_to_play(caller: Caller, engagement_id: str) -> None:
    """Say that the caller wants this battle on the table. Once both have, it waits for them."""
    with stages.lock_engagement(engagement_id, caller) as (change, engagement):
        stages.require_player(change, engagement, "play")
        seat = change.require_seat()
        if seat.id not in engagement.leader_ids:
            detail = "Only the player who leads your side can choose to play this battle."
            raise NotYours("not_your_answer", detail, rule="C31")
        if seat.id in engagement.play_consents:
            return
        engagement.play_consents.append(seat.id)
        both = _both_chose(engagement)
        change.log.add(EngagementChosen(engagement=engagement, player=seat, both=both))
        if both:
            stages.enter(change, engagement, Stage.BATTLE)
        else:
            engagement.save(update_fields=["play_consents"])


def _both_chose(engagement: Engagement) -> bool:
    return set(engagement.leader_ids) <= set(engagement.play_consents)
