"""Lock an engagement, check who may act on it, and save it at a stage."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import NamedTuple

from campaign.core.events.engagements import GmDecidedOwnBattle
from campaign.core.locking import Caller, Change, Status, lock_campaign_of
from campaign.models import Army, Engagement
from rulebook.refusal import Illegal, NotNow, NotYours
from rulebook.strategy.engagement import engagement_stages
from rulebook.strategy.engagement.engagement_stages import EngagementAction, Stage


class SideOf(NamedTuple):
    """A winner that a request names by one of its players, in place of an army."""

    player: str


@contextmanager
def lock_engagement(engagement_id: str, caller: Caller) -> Iterator[tuple[Change, Engagement]]:
    """Lock the engagement's campaign, and then read the engagement."""
    with lock_campaign_of(Engagement, engagement_id, caller) as change:
        yield change, load(engagement_id)


def load(engagement_id: str) -> Engagement:
    return Engagement.objects.with_armies().get(id=engagement_id)


def require_player(change: Change, engagement: Engagement, action: EngagementAction) -> Army:
    """Return the caller's army in the engagement, if `action` is theirs to take now."""
    if change.seat is None or change.seat.id not in engagement.seat_ids:
        raise NotYours("not_your_battle", "Only the players in this engagement can do this.")
    change.require_status(Status.RUNNING, Status.CLOSING)
    is_awaited = change.seat.id in engagement.waiting_for
    leads = change.seat.id in engagement.leader_ids
    engagement_stages.check_player_action(
        Stage(engagement.stage), action, is_awaited=is_awaited, leads=leads
    )
    if engagement.awaits_choice and action in engagement_stages.NOT_WITHOUT_A_TABLE:
        detail = "This battle is not for the table: command it, or let the computer fight it."
        raise NotNow("wrong_stage", detail, rule="C36")
    if leads:
        return engagement.leader_for(change.seat.id)
    return next(army for army in engagement.all_armies[2:] if army.seat_id == change.seat.id)


def require_gm(change: Change, engagement: Engagement, action: EngagementAction) -> None:
    """Check that the GM may take `action` now, and tell all if the battle is their own (C12)."""
    change.require_gm()
    if action != "ruling":  # a result can still be corrected once the campaign has ended (C13)
        change.require_not_ended()
    engagement_stages.check_gm_action(Stage(engagement.stage), action)
    if change.seat and change.seat.id in engagement.seat_ids:
        change.log.add(GmDecidedOwnBattle(engagement=engagement, gm=change.seat))


def named_army(engagement: Engagement, army_id: str, field: str) -> Army:
    """Find the army that leads the side of the one whose id a request gave in `field`."""
    if leader := engagement.army(engagement.leader_of(army_id)):
        return leader
    raise Illegal("not_in_this_battle", "That army is not in this battle.", field=field)


def named_winner(engagement: Engagement, winner: str | SideOf | None) -> Army | None:
    """Find the leading army of the side that a request names as the winner. None is a draw."""
    if not isinstance(winner, SideOf):
        return None if winner is None else named_army(engagement, winner, "winner")
    if winner.player not in engagement.seat_ids:
        detail = "That player is not in this battle."
        raise Illegal("not_in_this_battle", detail, field="winning_player")
    return engagement.leader_for(winner.player)


def enter(change: Change, engagement: Engagement, stage: Stage) -> None:
    """Save the engagement at a stage, and start that stage's clock if it has one (C6)."""
    assert engagement_stages.may_follow(Stage(engagement.stage), stage)
    engagement.stage, engagement.awaited_commander = stage, ""
    engagement.awaits_choice &= stage == Stage.BATTLE
    # No clock runs while paused: resuming adds the whole pause to each of these.
    since = change.campaign.paused_at or change.now
    settings, is_timed = change.game.settings, engagement_stages.is_timed(stage)
    wait = timedelta(hours=settings.answer_hours if is_timed else settings.command_hours)
    engagement.due = since + wait if is_timed or engagement.awaits_choice else None
    engagement.save()
    change.advanced.add(engagement.id)
    change.wakes_computers |= engagement.has_computer_player
