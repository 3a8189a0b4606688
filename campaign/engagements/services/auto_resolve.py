"""Give a battle to the workers to fight, or take it back (C7)."""

from functools import lru_cache
from typing import NamedTuple

from battles.models import Command
from battles.services import cancel, submit
from battles.services.jobs import new_command
from campaign.core.events.command import EngagementCommanded
from campaign.core.events.engagements import EngagementFailed, EngagementHandedOver
from campaign.core.game import edition
from campaign.core.locking import Change
from campaign.engagements.selectors.battle_input import battle_document, roles
from campaign.engagements.services import stages
from campaign.engagements.services.engagement_dice import dice_for
from campaign.models import Engagement
from rulebook.armies.catalogue import Catalogue
from rulebook.command import clock
from rulebook.refusal import Refusal
from rulebook.schema import Document
from rulebook.strategy.engagement.engagement_stages import Stage

# A draw hands over many battles at once. Each only copies this into its own row.
_stored_catalogue = lru_cache(maxsize=4)(edition)


class BattleSoFar(NamedTuple):
    """A commanded battle from an export: its document with no seed, its answers and its dice."""

    document: Document
    answers: list[Document]
    past_dice: Document


def hand_over(
    change: Change, engagement: Engagement, why: str = "", so_far: BattleSoFar | None = None
) -> None:
    """Queue the battle, for its players to command if they have agreed to (C36).

    `why` ends the event's sentence: ", as both players agreed".
    It never refuses: a battle that the workers cannot take must not hold up a turn's end.
    """
    seed = dice_for(change, engagement).battle_seed()
    catalogue, as_read = _stored_catalogue(change.campaign.catalogue_id), change.game.catalogue
    document = battle_document(change.game, engagement, with_bonuses=True) | {
        "catalogue": catalogue
    }
    for role, army in roles(engagement).items():
        document[role] |= {"plan": army.plan} if army.plan else {}
    if engagement.stage != Stage.RESOLVING:
        engagement.command_consents = engagement.willing_commanders
    command = _command(change, engagement, so_far)
    try:
        engagement.battle = submit(
            (so_far.document if so_far else document) | {"seed": seed},
            catalogue=as_read if isinstance(as_read, Catalogue) and not so_far else None,
            command=command,
        )
    except Refusal:
        give_to_gm(change, engagement)
        return
    engagement.handed_over_in = change.turn
    board, people = change.game.board, engagement.commanded_by
    if people:
        seats = [engagement.leader_for(seat).seat for seat in people]
        change.log.add(EngagementCommanded(engagement=engagement, commanders=seats, board=board))
    else:
        change.log.add(EngagementHandedOver(engagement=engagement, why=why, board=board))
    stages.enter(change, engagement, Stage.RESOLVING)


def _command(change: Change, engagement: Engagement, so_far: BattleSoFar | None) -> Command | None:
    leaders = {role: army.seat for role, army in roles(engagement).items()}
    sides = [role for role, seat in leaders.items() if seat.id in engagement.command_consents]
    if not sides:
        return None
    campaign, settings = change.campaign, change.game.settings
    seconds = clock.seconds_for_each_side(
        (campaign.deadline - change.now).total_seconds() if campaign.deadline else None,
        settings.answer_hours,
        is_last_turn=engagement.last_turn_to_play(settings) <= campaign.turn,
    )
    command = new_command(sides, seconds)
    command.seconds_left |= {side: 0 for side in sides if leaders[side].computer}
    command.is_closed = campaign.last_call
    if so_far:
        command.answers, command.past_dice = so_far.answers, so_far.past_dice
    return command


def cancel_battle(engagement: Engagement) -> None:
    """Cancel the worker's battle, since the GM settles the engagement instead."""
    if engagement.stage == Stage.RESOLVING and engagement.battle:
        cancel(engagement.battle)
        engagement.battle = None


def give_to_gm(change: Change, engagement: Engagement) -> None:
    """Leave a battle that the workers could not fight for the GM to rule on."""
    engagement.battle, engagement.command_consents = None, []
    engagement.dispute = {"by": None, "reason": "The computer could not fight this battle."}
    change.log.add(EngagementFailed(engagement=engagement))
    stages.enter(change, engagement, Stage.DISPUTED)
