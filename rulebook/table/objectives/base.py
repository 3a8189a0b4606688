"""The base of the objectives, which decide who has won and where each unit should go."""

from collections.abc import Sequence
from dataclasses import dataclass

from typing_extensions import TypedDict

from rulebook.table import victory_points
from rulebook.table.geometry.points import Point, centre_of
from rulebook.table.geometry.shapes import Shape, ShapeDocument
from rulebook.table.missions.layout import Edge, TableLayout
from rulebook.table.missions.mission import Mission
from rulebook.table.sides import BattleSide
from rulebook.table.state.game_state import AnyState
from rulebook.table.state.goals import Goal
from rulebook.table.state.table_units import AnyUnit
from rulebook.table.terrain.ground import Ground


class SiteDocument(TypedDict):
    """A place that the mission is about, and how near to it a model must be."""

    label: str
    shape: ShapeDocument
    reach: float


@dataclass(frozen=True, eq=False)
class Site:
    """A place that the mission is about. A model within `reach` of its shape is at it."""

    label: str
    shape: Shape
    reach: float = 0

    def is_reached_by(self, unit: AnyUnit) -> bool:
        return any(self.shape.gap(model.at) - unit.base <= self.reach for model in unit.models)

    def document(self) -> SiteDocument:
        return {"label": self.label, "shape": self.shape.document(), "reach": self.reach}


@dataclass(frozen=True)
class Verdict:
    """Who has won, or None for a draw, and why."""

    winner: BattleSide | None
    reason: str


class Objective:
    """The base of every objective, and the one that is won on victory points alone.

    One objective serves one battle, and may keep notes on it.
    """

    wipe_out_factor = 1
    counts_victory_points = True
    needs_everyone = False
    keeps_sites_clear = False
    """Whether no other terrain may be put on its sites."""

    def __init__(self, mission: Mission, layout: TableLayout) -> None:
        self.mission = mission
        self.layout = layout
        self.sites = self.make_sites()

    def make_sites(self) -> list[Site]:
        return []

    def build(self, ground: Ground) -> None:
        """Put down any terrain that it needs."""

    def describe(self) -> str:
        """Say how the mission is won, for a Report or a briefing."""
        return "The side with more victory points wins."

    def scores_kills(self, side: BattleSide) -> bool:
        """Say whether this side scores victory points for harming the enemy."""
        return True

    def feat(self, side: BattleSide) -> str | None:
        """Say what a unit of this side can do to earn it victory points, if anything."""
        return None

    def has_done_feat(self, unit: AnyUnit) -> bool:
        return False

    def feat_points(self, points: float, strength: float) -> float:
        return points

    def goals(
        self, game: AnyState, side: BattleSide, units: Sequence[AnyUnit]
    ) -> dict[AnyUnit, Goal]:
        """Say where each unit should go this turn. A unit that is given no goal simply fights."""
        return {}

    def exits(self, side: BattleSide) -> Sequence[Edge]:
        """List the edges by which this side's units may leave the table."""
        return ()

    def troop_posts(self, side: BattleSide) -> list[Point]:
        """Say where this side would most like to deploy its Troops."""
        return []

    def deployment_aim(self, side: BattleSide) -> Point | None:
        """Say what this side should deploy near, if not simply near the enemy."""
        if not (self.sites and self.keeps_sites_clear) or len(self.sites) > 1:
            return None
        return self.sites[0].shape.centre

    def arrival_aim(self, game: AnyState, unit: AnyUnit) -> Point:
        """Say what a unit coming on to the table should come on near."""
        if self.sites and self.keeps_sites_clear:
            return game.choice_rng.pick(self.sites).shape.centre
        friends = [other.at for other in game.on_table[unit.side]]
        return centre_of(friends) if friends else self.layout.table.centre

    def after_turn(self, game: AnyState, side: BattleSide) -> Verdict | None:
        """Return a verdict if the battle ends at once, after this side's turn."""
        return None

    def verdict(self, game: AnyState) -> Verdict:
        """Decide the battle at its end, once victory points are scored."""
        winner = victory_points.side_ahead(game.scores, game.points, victory_points.COMPUTER_DRAW)
        attacker, defender = (
            victory_points.display_points(game.scores[side]) for side in BattleSide
        )
        close = "" if winner else ", which is too close to call"
        return Verdict(winner, f"Victory points are {attacker:,} to {defender:,}{close}.")


class Purge(Objective):
    """An objective won on victory points, which are doubled for units wiped out."""

    wipe_out_factor = 2

    def describe(self) -> str:
        return f"{super().describe()} A unit that is wiped out scores double."


def pass_or_fail(achieved: bool, reason: str) -> Verdict:
    """Give the battle to the attacker if it `achieved` its aim, and else to the defender."""
    return Verdict(BattleSide.ATTACKER if achieved else BattleSide.DEFENDER, reason)
