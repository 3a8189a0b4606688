"""A battle that its players command in the browser: choosing to, and following it (C36)."""

from datetime import timedelta

from accounts.models import User
from battles.models import Battle, Command
from battles.services import commanding
from campaign.core.events.command import EngagementAwaitsChoice, EngagementStepMissed
from campaign.core.events.engagements import EngagementProposed
from campaign.core.locking import SERVER, Caller, Change, lock_campaign
from campaign.engagements.selectors.battle_input import require_battle_system, roles
from campaign.engagements.services import auto_resolve, stages
from campaign.models import Engagement, Seat
from rulebook.schema import Document
from rulebook.strategy.engagement.engagement_stages import Stage
from rulebook.table.state.plan import stored_plan


def wait_for_choice(change: Change, engagement: Engagement) -> None:
    """Hold a battle that would go straight to a worker, for its people to choose to command it."""
    engagement.awaits_choice = True
    stages.enter(change, engagement, Stage.BATTLE)
    change.log.add(EngagementAwaitsChoice(engagement=engagement, board=change.game.board))


def agree_to_command(caller: Caller, engagement_id: str) -> None:
    """Agree to command the battle. It begins once every person who leads a side has."""
    with stages.lock_engagement(engagement_id, caller) as (change, engagement):
        stages.require_player(change, engagement, "command")
        require_battle_system(change.game)
        seat = change.require_seat()
        if seat.id in engagement.command_consents:
            return
        engagement.command_consents.append(seat.id)
        if engagement.willing_commanders:
            auto_resolve.hand_over(change, engagement)
            return
        engagement.save(update_fields=["command_consents"])
        proposal = "commanding the battle in the browser"
        change.log.add(EngagementProposed(engagement=engagement, proposer=seat, proposal=proposal))


def set_plan(caller: Caller, engagement_id: str, *, plan: Document) -> None:
    """Give the caller's leading army its plan. A force off the map has no other place for one."""
    with stages.lock_engagement(engagement_id, caller) as (change, engagement):
        army = stages.require_player(change, engagement, "plan")
        require_battle_system(change.game)
        army.plan = stored_plan(plan, "plan")
        army.save(update_fields=["plan"])


def close_commands(change: Change, *, all_of_them: bool) -> None:
    """Have the computer finish the commanded battles whose time to be played is up (B5)."""
    settings, turn = change.game.settings, change.campaign.turn
    for engagement in _commanded(change):
        if all_of_them or engagement.last_turn_to_play(settings) <= turn:
            commanding.hand_to_computer(str(engagement.battle_id))
            if engagement.awaited_commander:
                stages.enter(change, engagement, Stage.RESOLVING)
            for seat in engagement.commanded_by:
                change.log.add(_missed(change, engagement, seat, for_good=True))


def give_to_computer(change: Change, seat: Seat) -> None:
    """Stop waiting for a seat that the computer has taken. It agrees, and takes each step (C36)."""
    for engagement in change.campaign.engagements.open().of_seat(seat).with_armies():
        if engagement.stage == Stage.BATTLE and engagement.willing_commanders:
            auto_resolve.hand_over(change, engagement)
        elif seat.id in engagement.commanded_by:
            [side] = (role for role, army in roles(engagement).items() if army.seat_id == seat.id)
            commanding.use_up_clock(str(engagement.battle_id), side)


def note_orders(user: User, battle_id: str) -> None:
    """Count a step's orders as acting in the turn (C8, C9), which taking the lock does."""
    idle = Seat.objects.filter(user=user, acted=False, campaign__engagements__battle=battle_id)
    if campaign_id := idle.values_list("campaign_id", flat=True).first():
        with lock_campaign(campaign_id, Caller(user)):
            pass


def put_off(change: Change, pause: timedelta) -> None:
    commanding.put_off([str(each.battle_id) for each in _commanded(change)], pause)


def follow(battle_id: str, missed_by: str | None, *, for_good: bool) -> None:
    """Show whom a commanded battle is waiting for, and tell a side that has missed its step."""
    waiting = Engagement.objects.filter(battle_id=battle_id, stage=Stage.RESOLVING)
    if (engagement_id := waiting.values_list("id", flat=True).first()) is None:
        return
    with stages.lock_engagement(engagement_id, SERVER) as (change, engagement):
        if engagement.stage != Stage.RESOLVING or engagement.battle_id != battle_id:
            return
        leaders = {role: army.seat_id for role, army in roles(engagement).items()}
        stages.enter(change, engagement, Stage.RESOLVING)
        if missed_by:
            change.log.add(_missed(change, engagement, leaders[missed_by], for_good=for_good))
        slow = Command.objects.filter(pk=battle_id, told=True, battle__status=Battle.Status.WAITING)
        if command := slow.exclude(due=None).only("prompt", "due").first():
            engagement.awaited_commander, engagement.due = (
                leaders[command.asked["side"]],
                command.due,
            )
            engagement.save(update_fields=["awaited_commander", "due"])


def _commanded(change: Change) -> list[Engagement]:
    resolving = change.campaign.engagements.filter(stage=Stage.RESOLVING)
    return list(resolving.filter(battle__command__is_closed=False).with_armies())


def _missed(
    change: Change, engagement: Engagement, seat_id: str, *, for_good: bool
) -> EngagementStepMissed:
    seat, board = engagement.leader_for(seat_id).seat, change.game.board
    return EngagementStepMissed(engagement=engagement, player=seat, for_good=for_good, board=board)
