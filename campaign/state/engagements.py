"""Describe an engagement to a viewer. Most of it is public to members; the lists are not (C10)."""

import re

from django.db.models import QuerySet

from campaign.core.events.stakes import stake_title
from campaign.core.viewer import Viewer
from campaign.models import Campaign, Engagement
from campaign.models.json_types import StoredClaim, StoredReport, StoredResult, graded
from campaign.state import unplayed
from campaign.state.documents.engagements import (
    AftermathDocument,
    CellDocument,
    ClaimDocument,
    DisputeDocument,
    EarlierClaimDocument,
    EarlierResultDocument,
    EngagementDocument,
    RollDocument,
)
from rulebook.refusal import Missing
from rulebook.strategy.engagement import battle_results, engagement_stages, mission_table
from rulebook.strategy.engagement.battle_results import BattleResult
from rulebook.strategy.engagement.engagement_stages import EngagementAction, Stage
from rulebook.strategy.fog import knowledge
from rulebook.strategy.waiting import waits_until_closing

# Release 0.1.0 stored where a target fled to in the result that all read, whatever the fog.
_WHERE_TO = re.compile(r" to [A-Z]+\d+(?=\.$)")


def of_campaign(campaign: Campaign) -> QuerySet[Engagement]:
    return campaign.engagements.select_related("mover_seat", "target_seat")


def find(campaign: Campaign, engagement_id: str) -> Engagement:
    engagement = of_campaign(campaign).filter(id=engagement_id).first()
    if engagement is None:
        raise Missing
    return engagement


def may_see_lists(engagement: Engagement, viewer: Viewer) -> bool:
    """Whether the viewer is on one of its two sides, or fights in it as an ally (C10, C28)."""
    plays = viewer.seat is not None and viewer.seat.id in engagement.seat_ids
    return viewer.sees_all or plays or viewer.side in engagement.sides


def may_see_way_in(engagement: Engagement, viewer: Viewer) -> bool:
    """Whether the viewer knows `came_from`, which also says where a retreat leads (C10)."""
    is_public = engagement.arranged or bool(knowledge(viewer.game.settings.fog))
    return is_public or may_see_lists(engagement, viewer)


def can_be_ruled_on(engagement: Engagement) -> bool:
    """Whether it is open, or has a result that the GM could still correct."""
    fled = engagement.result is not None and engagement.result["outcome"] == "disengaged"
    return not (fled or engagement.abandoned)


def report_version(report: StoredReport) -> int:
    """Number a report from 1. Each amendment raises it."""
    return len(report.get("earlier", [])) + 1


def describe(engagement: Engagement, viewer: Viewer) -> EngagementDocument:
    private = may_see_lists(engagement, viewer)
    picking = engagement.cell if engagement.stage == Stage.MISSION else None
    roles = mission_table.roles_on_offer(amphibious=engagement.amphibious)
    result = engagement.result
    sees_the_way_in = may_see_way_in(engagement, viewer)
    last_turn = engagement.last_turn_to_play(viewer.game.settings)
    closing = viewer.campaign.status == Campaign.Status.CLOSING
    document: EngagementDocument = {
        "id": engagement.id,
        "hex": engagement.hex,
        "place": viewer.game.board.title(engagement.place),
        "terrain": viewer.game.board.terrain(engagement.place).value,
        "came_from": engagement.came_from if sees_the_way_in else engagement.hex,
        "turn": engagement.turn,
        "stage": engagement.stage,
        "mover": engagement.mover_id,
        "target": engagement.target_id,
        "players": {"mover": engagement.mover_seat_id, "target": engagement.target_seat_id},
        "sides": list(engagement.player_ids_by_side),
        "allies": [
            {"army": ally["army"], "player": ally["player"], "helps": ally["helps"]}
            for ally in engagement.allies
        ],
        "amphibious": engagement.amphibious,
        "arranged": engagement.arranged,
        "origin": engagement.origin,
        "size": engagement.size,
        "stake": engagement.stake or None,
        "stake_name": None
        if engagement.on_the_map
        else stake_title(viewer.game, engagement.staked_place),
        "abandoned": engagement.abandoned,
        "waiting_for": engagement.waiting_for,
        "due": engagement.due,
        "last_turn_to_play": last_turn,
        "until_closing": waits_until_closing(last_turn, viewer.game.settings, closing=closing),
        "if_unplayed": unplayed.settlement_of(engagement, viewer.game.settings).value,
        "has_spotted": {
            "mover": engagement.mover_has_spotted,
            "target": engagement.target_has_spotted,
        },
        "cell": _cell(engagement, viewer),
        "choices": picking["missions"] if picking else [],
        "roles": list(roles) if picking else [],
        "mission": engagement.mission or None,
        "mission_name": viewer.game.mission_name_of(engagement) if engagement.mission else None,
        "attacker": engagement.attacker_id,
        "rolls": _rolls(engagement, viewer, private=private),
        "consents": _consents(engagement),
        "report": _claim(engagement, viewer, private=private),
        "dispute": _dispute(engagement, private=private or viewer.is_gm),
        "battle": engagement.battle_id,
        "result": {"outcome": result["outcome"], "winner": result["winner"]} if result else None,
        "aftermath": _aftermath(engagement, viewer, private=private),
        "actions": _actions(engagement, viewer),
    }
    if (word := viewer.game.board.terrain_word(engagement.place)) != document["terrain"]:
        document["terrain_name"] = word
    if engagement.awaits_choice:
        document["awaits_choice"] = True
    if engagement.commanded_by:
        document["commanded_by"] = engagement.commanded_by
    if private and engagement.forces:
        document["forces"] = engagement.forces
        document["setup_rolls"] = [made["kind"] for made in engagement.setup_rolls]
        if engagement.bonuses:
            document["bonuses"] = engagement.bonuses
            document["points_with_bonuses"] = engagement.points_with_bonuses
    return document


def _rolls(engagement: Engagement, viewer: Viewer, *, private: bool) -> list[RollDocument]:
    """In fog, keep from others what a roll for the battle needed: it tells the armies' sizes."""
    if private or viewer.game.settings.fog == "off":
        return engagement.rolls
    return [
        {**each, "need": None} if each["for"] == "battle" else each for each in engagement.rolls
    ]


def _cell(engagement: Engagement, viewer: Viewer) -> CellDocument | None:
    if (cell := engagement.cell) is None:
        return None
    names = {id_: viewer.game.mission_name(id_) for id_ in cell["missions"]}
    names[engagement.mission] = viewer.game.mission_name_of(engagement)
    return {
        "ground": cell["ground"],
        "spotted": cell["spotted"],
        "missions": [{"id": id_, "name": names[id_]} for id_ in cell["missions"]],
    }


def _claim(engagement: Engagement, viewer: Viewer, *, private: bool) -> ClaimDocument | None:
    if (report := engagement.report) is None:
        return None
    claim: ClaimDocument = {
        "by": report["by"],
        "version": report_version(report),
        "winner": report["winner"],
        "victory_points": _victory_points(report, viewer, private=private),
        "story": report["story"],
        "earlier": [
            _earlier_claim(each, viewer, private=private) for each in report.get("earlier", [])
        ],
    }
    if private:
        claim["losses"] = report["losses"]
    return graded(claim, _grade_claimed(engagement, report, viewer))


def _grade_claimed(engagement: Engagement, report: StoredReport, viewer: Viewer) -> str | None:
    """The grade that an open report would get now, since the GM may have changed the grades."""
    if engagement.result:
        return report.get("grade")
    claimed = BattleResult(report["winner"], report["victory_points"], grade=report.get("grade"))
    return claimed.graded(viewer.game.settings.grades).grade


def _earlier_claim(report: StoredClaim, viewer: Viewer, *, private: bool) -> EarlierClaimDocument:
    claim: EarlierClaimDocument = {
        "winner": report["winner"],
        "victory_points": _victory_points(report, viewer, private=private),
        "story": report["story"],
    }
    if private:
        claim["losses"] = report["losses"]
    return graded(claim, report.get("grade"))


def _dispute(engagement: Engagement, *, private: bool) -> DisputeDocument | None:
    if (dispute := engagement.dispute) is None:
        return None
    return {"by": dispute["by"], "reason": dispute["reason"]} if private else {"by": dispute["by"]}


def _aftermath(
    engagement: Engagement, viewer: Viewer, *, private: bool
) -> AftermathDocument | None:
    if (result := engagement.result) is None:
        return None
    aftermath: AftermathDocument = {
        "settled_by": result["settled_by"],
        "reason": result["reason"],
        "victory_points": _victory_points(result, viewer, private=private),
        "story": result["story"],
        "summary": _summary(engagement, result, viewer),
        "earlier": _earlier_results(engagement, result, viewer),
    }
    if private:
        aftermath["losses"] = result["losses"]
        aftermath["lasting_losses"] = result["lasting_losses"]
    return graded(aftermath, result.get("grade"))


def _victory_points(claim: StoredClaim, viewer: Viewer, *, private: bool) -> dict[str, float]:
    """Hide victory points under full fog: a unit scores its cost, so they tell an army's size."""
    return dict(claim["victory_points"]) if private or knowledge(viewer.game.settings.fog) else {}


def _earlier_results(
    engagement: Engagement, result: StoredResult, viewer: Viewer
) -> list[EarlierResultDocument]:
    earlier: list[EarlierResultDocument] = []
    while correction := result.get("correction"):
        result = correction["of"]
        replaced: EarlierResultDocument = {
            "outcome": result["outcome"],
            "winner": result["winner"],
            "summary": _summary(engagement, result, viewer),
            "corrected_in_turn": correction["turn"],
        }
        earlier.append(graded(replaced, result.get("grade")))
    return earlier[::-1]


def _summary(engagement: Engagement, result: StoredResult, viewer: Viewer) -> list[str]:
    headline, *rest = result["summary"]
    knows = viewer.sees_all or viewer.side == engagement.target_seat.side
    if result["outcome"] == "disengaged" and not (knows or knowledge(viewer.game.settings.fog)):
        headline = _WHERE_TO.sub("", headline)
    return [headline, *rest]


def _consents(engagement: Engagement) -> dict[str, list[str]]:
    """The players who have agreed to each action that takes them both."""
    consents = {
        "city-fight": engagement.city_fight_consents,
        "auto-resolve": engagement.auto_resolve_consents,
    }
    later = {"play": engagement.play_consents, "command": engagement.command_consents}
    return consents | {action: seats for action, seats in later.items() if seats}


def _may_amend(report: StoredReport | None, seat: str) -> bool:
    if report is None or report["by"] != seat:
        return False
    return battle_results.may_amend(len(report.get("earlier", [])))


def _actions(engagement: Engagement, viewer: Viewer) -> list[str]:
    """List what the viewer may do to the engagement now."""
    stage = Stage(engagement.stage)
    seat = viewer.seat.id if viewer.seat and viewer.seat.id in engagement.seat_ids else None
    actions: list[EngagementAction] = []
    if seat and viewer.campaign.status != Campaign.Status.PAUSED:
        is_awaited, leads = seat in engagement.waiting_for, seat in engagement.leader_ids
        actions = [
            action
            for action in engagement_stages.player_actions(
                stage, is_awaited=is_awaited, leads=leads
            )
            if seat not in _consents(engagement).get(action, ())
            and (action != "amend" or _may_amend(engagement.report, seat))
        ]
    if viewer.is_gm and can_be_ruled_on(engagement):
        actions += engagement_stages.gm_actions(stage, as_player=bool(seat) and not viewer.sees_all)
    settings = viewer.game.settings
    barred = {
        "play": not unplayed.may_choose_to_play(engagement, seat, settings),
        "report": engagement.awaits_choice,
        "city-fight": not engagement.city_fight_on_offer,
        "command": not settings.computer_can_fight,
        "plan": not settings.computer_can_fight,
    }
    return [action for action in dict.fromkeys(actions) if not barred.get(action)]
