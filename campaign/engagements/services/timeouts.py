"""Take the default of a choice that nobody made, so that silence blocks no one (C6)."""

from campaign.core.events.engagements import EngagementStood
from campaign.core.locking import Change
from campaign.engagements.services import missions, results, start, unplayed
from campaign.models import Engagement
from campaign.state.unplayed import is_settled_early
from rulebook.strategy.engagement.engagement_stages import (
    BEFORE_THE_BATTLE,
    DEFAULTS,
    Default,
    Stage,
)


def take_default(change: Change, engagement: Engagement) -> None:
    """Answer what the engagement waits for now. What that leads to gets its own time."""
    match DEFAULTS.get(Stage(engagement.stage)):
        case Default.STAND:
            change.log.add(EngagementStood(engagement=engagement))
            start.stand_or_flee(change, engagement, flee=False)
        case Default.ROLL_FOR_MISSION:
            missions.roll_unpicked_mission(change, engagement)
        case Default.ACCEPT_REPORT:
            results.accept_report(change, engagement, settled_by="default")
        case None if engagement.awaits_choice:
            unplayed.settle(change, engagement, ", since its players did not choose to command it")
        case None if is_settled_early(engagement):
            unplayed.settle(change, engagement, ", since it was not on the sheet")


def skip_choices(change: Change, engagement: Engagement) -> None:
    """Take defaults until the mission is settled."""
    while engagement.stage in BEFORE_THE_BATTLE:
        take_default(change, engagement)
