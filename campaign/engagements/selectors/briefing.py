"""What the two sides, and nobody else, need to play a battle on a real table and score it."""

from typing import Any, NotRequired

from typing_extensions import TypedDict

from campaign.core.viewer import Viewer
from campaign.engagements.selectors.battle_input import role_of, roles, tabletop_battle
from campaign.models import Army, Engagement
from campaign.state import engagements
from campaign.state.documents.engagements import AllyDocument, BonusDocument, ForceDocument
from rulebook.battle.document import Battle
from rulebook.briefing import briefing, tabletop_score
from rulebook.briefing.captions import CaptionedDie, captioned_dice
from rulebook.briefing.document import Instructions
from rulebook.briefing.roll_order import ScheduledRoll, out_of_order
from rulebook.briefing.rolls import roll_kinds
from rulebook.refusal import NotNow, NotYours, Refusal
from rulebook.strategy.engagement.engagement_stages import ON_THE_TABLE, Stage, may_roll_setup_dice
from rulebook.table.sides import BattleSide


class SetupRollDocument(ScheduledRoll):
    """One kind of set-up dice.

    `lines` and `rolls` are there once it is rolled, unless it is the other side's secret.
    `is_due` is whether you may roll it with `in_order`; if not, `waits_for` may say why.
    """

    rolled: bool
    may_roll: bool
    is_due: bool
    waits_for: NotRequired[str]
    lines: NotRequired[list[str]]
    rolls: NotRequired[list[CaptionedDie]]


class BriefedAllyDocument(AllyDocument, ForceDocument):
    """An ally, with what it brings into battle."""


class BriefedSideDocument(ForceDocument):
    """A leading army as it goes into battle, with its id, its player's, and its allies."""

    army: str
    player: str
    allies: list[BriefedAllyDocument]
    # If a pack gave this side any: its bonuses, and all its points after them.
    bonuses: NotRequired[list[BonusDocument]]
    points_with_bonuses: NotRequired[int]


class BriefingDocument(Instructions):
    """How to set up and play the battle on a real table.

    `table` is as in a battle's Report, and `questions` are those of `victory-points/`.
    """

    rolls: list[SetupRollDocument]
    sides: dict[str, BriefedSideDocument]
    questions: list[tabletop_score.FateQuestion]


class TallyDocument(TypedDict):
    """A tabletop game's victory points, by army id (R9).

    Only what is scored against a list can be worked out.
    Once both armies have `victory_points`, a null `leader` is a draw.
    """

    victory_points: dict[str, float]
    leader: str | None
    losses: dict[str, int]
    lines: list[dict[str, Any]]


def find_tabletop_game(viewer: Viewer, engagement_id: str) -> Engagement:
    """Find an engagement whose game is for a real table, if the viewer may see its lists (C10)."""
    engagement = engagements.find(viewer.campaign, engagement_id)
    if not engagements.may_see_lists(engagement, viewer):
        detail = "This is for the two sides of the battle, and for the GM's full view."
        raise NotYours("not_your_battle", detail, rule="C10")
    if engagement.stage not in ON_THE_TABLE or not engagement.mission:
        raise NotNow("wrong_stage", "This engagement has no battle waiting to be played.")
    return engagement


def describe(viewer: Viewer, engagement_id: str) -> BriefingDocument:
    engagement = find_tabletop_game(viewer, engagement_id)
    battle = tabletop_battle(viewer.game, engagement)
    written = briefing(battle)
    return {
        **written,
        "rolls": [_setup_roll(viewer, engagement, battle, each) for each in written["rolls"]],
        "sides": briefed_sides(engagement),
        "questions": tabletop_score.fate_questions(battle),
    }


def briefed_sides(engagement: Engagement) -> dict[str, BriefedSideDocument]:
    return {role: _side(engagement, army) for role, army in roles(engagement).items()}


def _side(engagement: Engagement, leader: Army) -> BriefedSideDocument:
    forces = engagement.forces
    allies: list[BriefedAllyDocument] = [
        {**forces[ally["army"]], "army": ally["army"], "player": ally["player"], "helps": leader.id}
        for ally in engagement.allies
        if ally["helps"] == leader.id
    ]
    # As in `_setup_roll`, mypy allows for a force that has the optional keys.
    side: BriefedSideDocument = {
        **forces[leader.id],  # type: ignore[typeddict-item]
        "army": leader.id,
        "player": leader.seat_id,
        "allies": allies,
    }
    players = engagement.player_ids_by_side[leader.id == engagement.target_id]
    if bonuses := [bonus for bonus in engagement.bonuses if bonus["player"] in players]:
        points = engagement.points_with_bonuses
        side["bonuses"] = bonuses
        side["points_with_bonuses"] = sum(
            map(points.__getitem__, engagement.armies_with(leader.id))
        )
    return side


def tally(viewer: Viewer, engagement_id: str, fates: object) -> TallyDocument:
    """Work out victory points and losses from what became of each unit. Nothing is stored."""
    engagement = find_tabletop_game(viewer, engagement_id)
    battle, armies = tabletop_battle(viewer.game, engagement), roles(engagement)
    score = tabletop_score.score_fates(battle, fates)
    scored = {
        side.value: armies[side].id for side in BattleSide if battle.army(side.enemy).is_listed
    }
    return {
        "victory_points": {army: score["victory_points"][side] for side, army in scored.items()},
        "leader": scored.get(score["leader"]) if len(scored) == len(BattleSide) else None,
        "losses": score["losses"],
        "lines": [line | {"army": armies[line["side"]].id} for line in score["lines"]],
    }


def may_roll(viewer: Viewer, engagement: Engagement, *, secret: bool) -> bool:
    """Whether the viewer may roll set-up dice: a player, or the GM in the full view."""
    role = role_of(engagement, viewer.seat)
    plays = role is not None and may_roll_setup_dice(role, secret=secret)
    return plays or (viewer.is_gm and viewer.sees_all)


def order_objection(
    viewer: Viewer, engagement: Engagement, battle: Battle, kind: str
) -> Refusal | None:
    """Why this viewer's roll would break the order of the set-up, or None."""
    rolled = [made["kind"] for made in engagement.setup_rolls]
    defends = role_of(engagement, viewer.seat) == "defender"
    return out_of_order(roll_kinds(battle), kind, rolled, defends=defends)


def _setup_roll(
    viewer: Viewer, engagement: Engagement, battle: Battle, heading: ScheduledRoll
) -> SetupRollDocument:
    made = next((each for each in engagement.setup_rolls if each["kind"] == heading["kind"]), None)
    waits = made is None and engagement.stage == Stage.BATTLE
    is_allowed = waits and may_roll(viewer, engagement, secret=heading["secret"])
    objection = order_objection(viewer, engagement, battle, heading["kind"])
    # mypy allows for `heading` being of a subtype that has the optional keys.
    document: SetupRollDocument = {
        **heading,  # type: ignore[typeddict-item]
        "rolled": made is not None,
        "may_roll": is_allowed,
        "is_due": is_allowed and objection is None,
    }
    if waits and objection:
        document["waits_for"] = objection.detail
    defends = viewer.side == roles(engagement)["defender"].seat.side
    defends |= role_of(engagement, viewer.seat) == "defender"
    if made and (not heading["secret"] or defends or viewer.sees_all):
        document["lines"] = made["lines"]
        document["rolls"] = captioned_dice(battle, made, engagement.setup_rolls)
    return document
