"""Describe challenges. They are public in every fog (C25)."""

from campaign.core.events.stakes import stake_title
from campaign.core.viewer import Viewer
from campaign.models import Campaign, Challenge
from campaign.state.documents.engagements import ChallengeDocument
from rulebook.refusal import Malformed, Missing
from rulebook.strategy.settings import Settings
from rulebook.strategy.stakes.challenges import STANDING


def describe(challenge: Challenge, viewer: Viewer) -> ChallengeDocument:
    is_running = viewer.campaign.status == Campaign.Status.RUNNING
    actions = []
    if is_running and challenge.status == Challenge.Status.OPEN:
        actions += ["accept", "decline"] if viewer.owns(challenge.defender_id) else []
    if is_running and challenge.status in STANDING and viewer.owns(challenge.challenger_id):
        actions.append("withdraw")
    is_scheduled = challenge.status == Challenge.Status.SCHEDULED
    return {
        "id": challenge.id,
        "challenger": challenge.challenger_id,
        "player": challenge.defender_id,
        "stake": challenge.stake or None,
        "stake_name": stake_title(viewer.game, challenge.staked_place),
        "turn": challenge.turn,
        "status": challenge.status,
        "due": challenge.due if is_running else None,
        "engagement": challenge.game_id if is_scheduled else None,
        "actions": actions,
    }


def find(viewer: Viewer, challenge_id: str) -> ChallengeDocument:
    challenge = viewer.campaign.challenges.filter(id=challenge_id).first()
    if challenge is None:
        raise Missing
    return describe(challenge, viewer)


def standing(viewer: Viewer) -> list[ChallengeDocument]:
    return [describe(each, viewer) for each in viewer.campaign.challenges.standing()]


def newest_first(viewer: Viewer, after: str | None, limit: int) -> list[ChallengeDocument]:
    rows = viewer.campaign.challenges.order_by("-ordinal")
    if after is not None:
        cursor = rows.filter(id=after).values_list("ordinal", flat=True).first()
        if cursor is None:
            raise Malformed("after", "There is no such challenge.")
        rows = rows.filter(ordinal__lt=cursor)
    return [describe(each, viewer) for each in rows[:limit]]


def what_to_do(settings: Settings) -> str:
    """Tell a defender their choices, and the default."""
    if settings.declining == "forfeit":
        return "Accept, or decline and forfeit. With no answer it is accepted, unless you are away."
    return "Accept or decline. With no answer it lapses, and costs you nothing."
