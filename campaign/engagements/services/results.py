"""The players settle a battle: they report, amend, confirm, dispute or concede it (C13)."""

from campaign.core.events.engagements import (
    EngagementAmended,
    EngagementDisputed,
    EngagementReported,
)
from campaign.core.locking import Caller, Change
from campaign.engagements.selectors.reported_results import checked_result, combatant
from campaign.engagements.services import stages, start
from campaign.engagements.services.closing import aftermath
from campaign.models import Army, Engagement
from campaign.models.json_types import StoredClaim, StoredReport, graded
from campaign.state.engagements import report_version
from rulebook.refusal import NotNow, NotYours
from rulebook.strategy.engagement import battle_results
from rulebook.strategy.engagement.battle_results import BattleResult
from rulebook.strategy.engagement.engagement_stages import Stage
from rulebook.strategy.engagement.settled_by import SettledBy


def report(
    caller: Caller,
    engagement_id: str,
    *,
    winner: str | stages.SideOf | None,
    victory_points: object = None,
    losses: object = None,
    story: str = "",
    grade: str | None = None,
) -> None:
    """Report a tabletop game's result, for the other player to confirm."""
    with stages.lock_engagement(engagement_id, caller) as (change, engagement):
        seat = stages.require_player(change, engagement, "report").seat
        victor = stages.named_winner(engagement, winner)
        result = checked_result(
            change.game, engagement, victor, victory_points, losses, story, grade
        )
        engagement.report = _as_report(result, seat.id)
        change.log.add(
            EngagementReported(
                engagement=engagement,
                reporter=seat,
                winner=victor.seat if victor else None,
                grade=result.grade,
            )
        )
        stages.enter(change, engagement, Stage.CONFIRM)


def amend(
    caller: Caller,
    engagement_id: str,
    *,
    winner: str | stages.SideOf | None,
    victory_points: object = None,
    losses: object = None,
    story: str = "",
    grade: str | None = None,
) -> None:
    """Replace the caller's own report. The other player's time to answer starts again."""
    with stages.lock_engagement(engagement_id, caller) as (change, engagement):
        seat, stored = stages.require_player(change, engagement, "amend").seat, engagement.report
        if stored is None or stored["by"] != seat.id:
            detail = "Only whoever made the report can amend it. You can dispute it."
            raise NotYours("not_your_report", detail, rule="C13")
        victor = stages.named_winner(engagement, winner)
        new = checked_result(change.game, engagement, victor, victory_points, losses, story, grade)
        old, earlier = _as_result(stored), stored.get("earlier", [])
        battle_results.check_amendment(old, new, len(earlier))
        engagement.report = {**_as_report(new, seat.id), "earlier": [*earlier, _as_claim(old)]}
        old_victor = engagement.army(old.winner)
        change.log.add(
            EngagementAmended(
                engagement=engagement,
                reporter=seat,
                parts=battle_results.amended_parts(old, new),
                old_winner=old_victor.seat if old_victor else None,
                winner=victor.seat if victor else None,
                old_grade=old.grade,
                grade=new.grade,
            )
        )
        stages.enter(change, engagement, Stage.CONFIRM)


def confirm(caller: Caller, engagement_id: str, *, version: int | None = None) -> None:
    """Accept the other player's report, unless it has been amended since `version`."""
    with stages.lock_engagement(engagement_id, caller) as (change, engagement):
        stages.require_player(change, engagement, "confirm")
        _check_version(engagement, version)
        accept_report(change, engagement, settled_by="players")


def accept_report(change: Change, engagement: Engagement, *, settled_by: SettledBy) -> None:
    """Close the engagement with the result that was reported."""
    assert engagement.report is not None
    aftermath.close_as_fought(change, engagement, _as_result(engagement.report), settled_by)


def dispute(caller: Caller, engagement_id: str, *, reason: str, version: int | None = None) -> None:
    """Send the other player's report to the GM, unless it has been amended since `version`."""
    with stages.lock_engagement(engagement_id, caller) as (change, engagement):
        seat = stages.require_player(change, engagement, "dispute").seat
        _check_version(engagement, version)
        engagement.dispute = {"by": seat.id, "reason": reason}
        change.log.add(EngagementDisputed(engagement=engagement, disputer=seat))
        stages.enter(change, engagement, Stage.DISPUTED)


def concede(caller: Caller, engagement_id: str) -> None:
    """Give the battle to the other player."""
    with stages.lock_engagement(engagement_id, caller) as (change, engagement):
        loser = stages.require_player(change, engagement, "concede")
        start.use_up_targets_move(change, engagement)
        loser.moved |= battle_results.concession_uses_move(
            is_mover=loser is engagement.mover, arranged=engagement.arranged
        )
        result = _conceded(change, engagement, loser)
        aftermath.close_as_fought(change, engagement, result, "concession")


def _conceded(change: Change, engagement: Engagement, loser: Army) -> BattleResult:
    winner, stored = engagement.opponent_of(loser), engagement.report
    if stored is None:
        return BattleResult(winner.id)
    return battle_results.after_concession(
        _as_result(stored),
        winner.id,
        *(
            combatant(change.game, army)
            for army in engagement.all_armies
            if engagement.leader_of(army.id) == loser.id
        ),
        reported_by_loser=engagement.leader_for(stored["by"]) == loser,
    )


def _check_version(engagement: Engagement, version: int | None) -> None:
    if engagement.report and version not in (None, report_version(engagement.report)):
        detail = "The report has been amended since you read it. Read it again, and then answer."
        raise NotNow("stale_report", detail, rule="C13")


def _as_result(stored: StoredReport) -> BattleResult:
    return BattleResult(
        winner=stored["winner"],
        victory_points=stored["victory_points"],
        losses=stored["losses"],
        story=stored["story"],
        wiped_out=stored["wiped_out"],
        grade=stored.get("grade"),
    )


def _as_claim(result: BattleResult) -> StoredClaim:
    claim: StoredClaim = {
        "winner": result.winner,
        "victory_points": dict(result.victory_points),
        "losses": dict(result.losses),
        "story": result.story,
    }
    return graded(claim, result.grade)


def _as_report(result: BattleResult, reporter_id: str) -> StoredReport:
    report: StoredReport = {
        "by": reporter_id,
        "winner": result.winner,
        "victory_points": dict(result.victory_points),
        "losses": dict(result.losses),
        "story": result.story,
        "wiped_out": list(result.wiped_out),
    }
    return graded(report, result.grade)
