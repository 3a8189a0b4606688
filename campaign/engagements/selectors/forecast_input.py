"""The input of a forecast: a battle that may come, as far as one viewer knows it.

It is built from their `VisibleState` alone, so a forecast can tell them nothing new.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import PlainValidator

from campaign.core.game import edition
from campaign.engagements.selectors.battle_input import (
    army_document,
    chosen_sentries,
    require_battle_system,
)
from campaign.models import Army, Engagement
from campaign.state import engagements
from campaign.state.documents.armies import ArmyDocument
from campaign.state.documents.engagements import EngagementDocument
from campaign.state.visible import VisibleState
from rulebook.fields import check_choice
from rulebook.hexmap.grid import Hex
from rulebook.packs.play.bonuses import with_points
from rulebook.refusal import Illegal, NotNow, NotYours
from rulebook.schema import Document, parse
from rulebook.strategy.engagement import mission_table
from rulebook.table.sides import BattleSide

# One of the choices that are given to `parse` as its context.
_Choice = Annotated[str, PlainValidator(lambda value, info: check_choice(value, info.context))]


@dataclass(frozen=True)
class PossibleBattle:
    """A battle that may come. `roles` are those that `ours` could still have, likeliest first."""

    visible: VisibleState
    ours: ArmyDocument
    theirs: ArmyDocument
    hex: str
    landing: bool
    missions: Sequence[str]
    roles: Sequence[str]
    # By the id of the army that they help, as a Battle takes them.
    allies: Mapping[str, list[Document]] = field(default_factory=dict)
    # By the id of a leading army: the points of its side's armies, where a pack gives bonuses.
    fielded: Mapping[str, list[int]] = field(default_factory=dict)

    @property
    def needs_a_guess(self) -> bool:
        return "points" not in self.theirs

    @property
    def plan(self) -> Document:
        """The plan of `ours`, if the viewer may know it. The enemy's is never used (B2)."""
        if not _is_ours(self.ours):
            return {}
        return Army.objects.values_list("plan", flat=True).get(id=self.ours["id"])

    def forecast_input(
        self, points: int | None, mission: str | None, role: str | None
    ) -> "ForecastInput":
        """Fill in what is not settled. `points` is the guess at an enemy that is unspotted."""
        viewer = self.visible.viewer
        missions = self.missions
        if mission:
            missions = [parse(_Choice, mission, "mission", context=self.missions)]
        ours = BattleSide(parse(_Choice, role or self.roles[0], "role", context=self.roles))
        assumptions = []
        if self.needs_a_guess:
            if points is None:
                detail = "You have not spotted this army, so give a guess at its points."
                raise Illegal("guess_needed", detail, rule="C10", field="points")
            assumptions.append(f"The enemy is unspotted, and is your guess of {points:,} points.")
        if len(self.missions) > 1:
            names = ", ".join(map(viewer.game.mission_name, missions))
            how = "the runs are shared evenly among" if len(missions) > 1 else "it is taken to be"
            assumptions.append(f"The mission is not settled, so {how} {names}.")
        if len(self.roles) > 1:
            army = self.ours["name"]
            assumptions.append(f"Who attacks is not settled, so {army} is taken to be the {ours}.")
        if viewer.game.settings.support and not self.allies:
            assumptions.append("No army from the next hexes joins in.")
        document = {
            "system": viewer.game.settings.system,
            "catalogue": edition(viewer.campaign.catalogue_id),
            "mission": missions[0],
            "terrain": viewer.game.board.terrain(Hex.named(self.hex)).value,
            "landing": self.landing,
            ours.value: self._side(self.ours, None),
            ours.enemy.value: self._side(self.theirs, points),
        }
        return ForecastInput(document, missions, ours.value, assumptions)

    def _side(self, army: ArmyDocument, guess: int | None) -> Document:
        player = self.visible.player(army["player"])
        if "points" not in army:
            return {"name": player["name"], "faction": player["faction"], "points": guess}
        side = {"faction": player["faction"], **army_document(army)}
        side |= chosen_sentries(self.visible.viewer.game, player.get("sentries", ""))
        if allies := self.allies.get(army["id"]):
            side["allies"] = allies
        return with_points(side, self.fielded[army["id"]]) if self.fielded else side


@dataclass(frozen=True)
class ForecastInput:
    """A Battle's input document, with the missions to try it in and what it assumes."""

    battle: Document
    missions: Sequence[str]
    role: str
    assumptions: Sequence[str]


def of_attack(
    visible: VisibleState, army_id: str, target_id: str, *, landing: bool
) -> PossibleBattle:
    """An attack on the target where it stands, whether or not it is yet in reach."""
    require_battle_system(visible.viewer.game)
    ours = visible.army(army_id)
    if not _is_ours(ours):
        raise NotYours("not_your_army", "Only an army's own side can forecast its battles.")
    theirs = visible.army(target_id)
    owners = [visible.player(army["player"]) for army in (ours, theirs)]
    if len({player["team"] or player["id"] for player in owners}) == 1:
        raise Illegal("not_an_enemy", "That army is on the same side.", rule="M10", field="target")
    place = theirs["hex"]
    if place is None or not visible.viewer.game.board.is_land(Hex.named(place)):
        detail = "That army is not on land, so it cannot be attacked."
        raise Illegal("not_on_land", detail, rule="M8", field="target")
    missions = _possible_missions(visible, theirs, place, landing=landing)
    roles = [BattleSide.ATTACKER.value] if landing else mission_table.ROLES  # M15
    return PossibleBattle(visible, ours, theirs, place, landing, missions, roles)


def of_engagement(visible: VisibleState, engagement: EngagementDocument) -> PossibleBattle:
    """The battle of an open engagement, for one of its two sides."""
    require_battle_system(visible.viewer.game)
    if engagement["stage"] == "closed":
        raise NotNow("wrong_stage", "This engagement is over.")
    mover = _as_fielded(visible, engagement, engagement["mover"])
    target = _as_fielded(visible, engagement, engagement["target"])
    with_mover, with_target = (any(map(visible.viewer.owns, side)) for side in engagement["sides"])
    if not (with_mover or with_target or _is_ours(mover) or _is_ours(target)):
        raise NotYours("not_your_battle", "Only the two sides can forecast this battle.")
    defends = with_target or not (with_mover or _is_ours(mover))
    ours, theirs = (target, mover) if defends else (mover, target)
    place, landing = engagement["hex"], engagement["amphibious"]
    if engagement["mission"]:
        missions, attacks = [engagement["mission"]], engagement["attacker"] == ours["id"]
    elif engagement["choices"] and not landing:
        # Whoever picks is taken to attack, as by default (C6).
        missions = engagement["choices"]
        attacks = bool(engagement["has_spotted"]["target" if defends else "mover"])
    else:
        possible = _possible_missions(visible, theirs, place, landing=landing)
        missions, attacks = engagement["choices"] or possible, not defends
    role = BattleSide.ATTACKER if attacks else BattleSide.DEFENDER
    settled = engagement["mission"] or landing
    roles = [role.value] if settled else [role.value, role.enemy.value]
    allies = _allies(visible, engagement)
    return PossibleBattle(
        visible, ours, theirs, place, landing, missions, roles, allies, _fielded(engagement)
    )


def _fielded(engagement: EngagementDocument) -> dict[str, list[int]]:
    if not (points := engagement.get("points_with_bonuses")):
        return {}
    fielded = {leader: [points[leader]] for leader in (engagement["mover"], engagement["target"])}
    for ally in engagement["allies"]:
        fielded[ally["helps"]].append(points[ally["army"]])
    return fielded


def _allies(visible: VisibleState, engagement: EngagementDocument) -> dict[str, list[Document]]:
    """List each leading army's allies. It is empty until the mission is settled (C27)."""
    if "forces" not in engagement:
        return {}
    allies: dict[str, list[Document]] = {engagement["mover"]: [], engagement["target"]: []}
    for ally in engagement["allies"]:
        faction = visible.player(ally["player"])["faction"]
        force = army_document(engagement["forces"][ally["army"]])
        allies[ally["helps"]].append({"faction": faction, **force})
    return allies


def _is_ours(army: ArmyDocument) -> bool:
    """Whether the viewer knows its stance, as only its own side and a GM in the full view do."""
    return "stance" in army


def _as_fielded(
    visible: VisibleState, engagement: EngagementDocument, army_id: str
) -> ArmyDocument:
    if engagement["origin"] != Engagement.Origin.MAP:
        return _force_off_the_map(visible, engagement, army_id)
    army, forces = visible.army(army_id), engagement.get("forces", {})
    return {**army, **forces[army_id]} if army_id in forces else army


def _force_off_the_map(
    visible: VisibleState, engagement: EngagementDocument, army_id: str
) -> ArmyDocument:
    """Describe a force as if it were an army. The viewer's own has a stance."""
    player = engagement["players"]["mover" if army_id == engagement["mover"] else "target"]
    marker: ArmyDocument = {
        "id": army_id,
        "player": player,
        "status": Army.Status.OFF_MAP,
        "hex": None,
        "moved": False,
        "engagement": engagement["id"],
    }
    if "forces" not in engagement:
        return marker
    army: ArmyDocument = {**marker, **engagement["forces"][army_id]}
    viewer = visible.viewer
    sides = engagements.find(viewer.campaign, engagement["id"]).sides
    is_ours = viewer.sees_all or viewer.side != sides[army_id == engagement["mover"]]
    return {**army, "stance": "stand"} if is_ours else army


def _possible_missions(
    visible: VisibleState, enemy: ArmyDocument, place: str, *, landing: bool
) -> list[str]:
    """List the missions that the table may give. Nobody knows if they have been spotted (M14)."""
    viewer = visible.viewer
    terrain = viewer.game.board.terrain(Hex.named(place))
    spotted = "points" in enemy and viewer.game.settings.fog != "off" and not viewer.sees_all
    spottings = [(True, True), (True, False)] + [(False, False)] * (not spotted and not landing)
    cells = [mission_table.look_up(terrain, *each, viewer.game.rules) for each in spottings]
    return list(dict.fromkeys(mission for cell in cells for mission in cell.missions))
