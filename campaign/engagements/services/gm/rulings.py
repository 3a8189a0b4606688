"""The GM rules on an engagement: its result, its mission, or that it is void (C13)."""

from dataclasses import replace
from typing import TypedDict, Unpack

from campaign.core.events.engagements import GmRuled
from campaign.core.locking import Caller, Change
from campaign.engagements.selectors.reported_results import (
    checked_result,
    checked_victory_points,
    with_grade,
)
from campaign.engagements.services import auto_resolve, missions, stages, start
from campaign.engagements.services.closing import aftermath
from campaign.engagements.services.gm import corrections
from campaign.models import Engagement
from campaign.previews.recording import recorded
from campaign.state.engagements import can_be_ruled_on
from rulebook.refusal import Malformed, NotNow
from rulebook.strategy.engagement.battle_results import BattleResult
from rulebook.strategy.engagement.engagement_stages import Stage


class Ruling(TypedDict, total=False):
    """A GM's ruling on an engagement.

    It has `winner` (with its figures and `grade`), or `mission` and `attacker`, or `void`.
    """

    winner: str | stages.SideOf | None
    victory_points: object
    losses: object
    grade: str | None
    mission: str
    attacker: str
    void: bool
    # In a correction: the hex and its earnings follow the new result.
    ground: bool


def give_ruling(
    caller: Caller, engagement_id: str, *, reason: str, **ruling: Unpack[Ruling]
) -> None:
    """Settle an open engagement, or correct the result of a closed one."""
    with stages.lock_engagement(engagement_id, caller) as (change, engagement):
        stages.require_gm(change, engagement, "ruling")
        if ("winner" in ruling) + ("mission" in ruling) + bool(ruling.get("void")) != 1:
            raise Malformed("winner", "A ruling gives one of winner, mission and void.")
        if ruling.get("grade") and "winner" not in ruling:
            raise Malformed("grade", "A grade goes with a winner.")
        decide = _correct if engagement.stage == Stage.CLOSED else _settle
        with recorded(change):
            decide(change, engagement, ruling, reason)


def _settle(change: Change, engagement: Engagement, ruling: Ruling, reason: str) -> None:
    auto_resolve.cancel_battle(engagement)
    start.use_up_targets_move(change, engagement)
    if "mission" in ruling:
        _set_mission(change, engagement, ruling, reason)
    elif "winner" in ruling:
        winner = stages.named_winner(engagement, ruling["winner"])
        points, losses = ruling.get("victory_points"), ruling.get("losses")
        story = engagement.report["story"] if engagement.report else ""
        result = checked_result(
            change.game, engagement, winner, points, losses, story, ruling.get("grade")
        )
        aftermath.close_as_fought(change, engagement, result, "gm", reason)
    else:
        aftermath.void(change, engagement, reason)


def _correct(change: Change, engagement: Engagement, ruling: Ruling, reason: str) -> None:
    if not can_be_ruled_on(engagement) or "mission" in ruling or ruling.get("losses"):
        detail = "This engagement is over. Only who won a battle can still be corrected."
        raise NotNow("wrong_stage", detail)
    result = _corrected(change, engagement, ruling) if "winner" in ruling else None
    corrections.correct(change, engagement, result, reason, with_ground=ruling.get("ground", False))


def _corrected(change: Change, engagement: Engagement, ruling: Ruling) -> BattleResult:
    old, grade = engagement.result, ruling.get("grade")
    assert old is not None
    winner = stages.named_winner(engagement, ruling["winner"])
    points = checked_victory_points(engagement, ruling.get("victory_points"))
    result = BattleResult(winner.id if winner else None, points)
    if result.winner == old["winner"] and not points:
        # Correcting the ground leaves the grade, and correcting the grade leaves the figures.
        if not grade:
            return replace(result, grade=old.get("grade"))
        result = replace(result, victory_points=old["victory_points"])
    return with_grade(change.game, result, grade)


def _set_mission(change: Change, engagement: Engagement, ruling: Ruling, reason: str) -> None:
    missions.check_known(change, ruling["mission"])
    if "attacker" not in ruling:
        raise Malformed("attacker", "Say which army attacks.")
    attacker = stages.named_army(engagement, ruling["attacker"], "attacker")
    engagement.report = engagement.dispute = None
    engagement.city_fight_on_offer, engagement.auto_resolve_consents = False, []
    engagement.command_consents = []
    change.log.add(GmRuled(engagement=engagement, reason=reason))
    missions.settle_mission(change, engagement, ruling["mission"], attacker, "The GM set")
