"""Agree to a City Fight (M14), or not to play a battle (C7, C31): both players, or the GM."""

from campaign.core.events.engagements import EngagementProposed
from campaign.core.locking import Caller, Change
from campaign.core.wording import say
from campaign.engagements.selectors.battle_input import require_battle_system
from campaign.engagements.services import stages, timeouts, unplayed
from campaign.engagements.services.missions import settle_mission
from campaign.models import Engagement
from campaign.state.unplayed import WORDS, settlement_of
from rulebook.refusal import Illegal
from rulebook.strategy.engagement.engagement_stages import EngagementAction, Stage
from rulebook.strategy.engagement.mission_table import CITY_FIGHT
from rulebook.strategy.waiting import may_hand_over_alone


def agree_to_city_fight(caller: Caller, engagement_id: str) -> None:
    with stages.lock_engagement(engagement_id, caller) as (change, engagement):
        by_gm = _acts_as_gm(change, engagement, "city-fight")
        require_battle_system(change.game)
        if not engagement.city_fight_on_offer:
            detail = "City Fight can be agreed only in a city or sprawl where both have spotted."
            raise Illegal("city_fight_not_offered", detail, rule="M14")
        consents = engagement.city_fight_consents
        if (
            by_gm
            or engagement.has_computer_player
            or _add_consent(change, engagement, consents, "a City Fight")
        ):
            engagement.city_fight_on_offer = False
            chooser = "The GM set" if by_gm else "Both players agreed on"
            settle_mission(change, engagement, CITY_FIGHT, engagement.mover, chooser)


def agree_to_auto_resolve(caller: Caller, engagement_id: str) -> None:
    with stages.lock_engagement(engagement_id, caller) as (change, engagement):
        if _acts_as_gm(change, engagement, "auto-resolve"):
            timeouts.skip_choices(change, engagement)
            if engagement.stage not in (Stage.RESOLVING, Stage.CLOSED):
                unplayed.settle(change, engagement, ", by the GM's word")
            return
        seat = change.require_seat()
        owed = change.campaign.engagements.of_seat(seat).filter(stage=Stage.BATTLE)
        proposal = WORDS[settlement_of(engagement, change.game.settings)].proposal
        if engagement.has_computer_player:
            unplayed.settle(change, engagement, ", since it plays one of the sides")
        elif engagement.awaits_choice:  # Commanding takes both, so one can decline for both.
            unplayed.settle(change, engagement, say(", as {} chose", seat))
        elif may_hand_over_alone(
            owed.filter(ordinal__lt=engagement.ordinal).count(), change.game.settings
        ):
            unplayed.settle(change, engagement, say(", since {} owes enough games", seat))
        elif _add_consent(change, engagement, engagement.auto_resolve_consents, proposal):
            unplayed.settle(change, engagement, ", as both players agreed")


def _acts_as_gm(change: Change, engagement: Engagement, action: EngagementAction) -> bool:
    """Check the caller, and say if they act as GM: in their own battle, only in full view (C12)."""
    plays = change.seat is not None and change.seat.id in engagement.seat_ids
    if change.speaks_as_gm or (change.viewer.is_gm and not plays):
        stages.require_gm(change, engagement, action)
        return True
    stages.require_player(change, engagement, action)
    return False


def _add_consent(change: Change, engagement: Engagement, consents: list[str], what: str) -> bool:
    """Add the caller's consent, and say whether both players have now given theirs."""
    seat = change.require_seat()
    if seat.id not in consents:
        consents.append(seat.id)
        engagement.save()
        if len(consents) == 1:
            change.log.add(EngagementProposed(engagement=engagement, proposer=seat, proposal=what))
    return set(consents) == set(engagement.leader_ids)
