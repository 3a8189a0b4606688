"""Objectives about one thing that the attacker must destroy."""

from collections.abc import Sequence

from rulebook.table.geometry.points import Point
from rulebook.table.geometry.shapes import Circle
from rulebook.table.objectives.base import Objective, Site, Verdict, pass_or_fail
from rulebook.table.sides import BattleSide
from rulebook.table.state.game_state import AnyState
from rulebook.table.state.goals import Goal, urgency
from rulebook.table.state.table_units import AnyUnit
from rulebook.table.terrain.ground import Ground
from rulebook.table.terrain.scenery import build_compound
from rulebook.table.wording import counted

_HUNTING_RANGE = 20


class Sabotage(Objective):
    """An objective: the attacker must keep a unit at the target for a whole turn."""

    counts_victory_points = False
    keeps_sites_clear = True

    def make_sites(self) -> list[Site]:
        self._working: list[AnyUnit] = []
        return [Site("the target", Circle(self.layout.table.centre, 1), self.mission.reach)]

    def build(self, ground: Ground) -> None:
        build_compound(ground, self.mission)

    def describe(self) -> str:
        return (
            f"The attacker wins at once if one of its units spends a whole turn within "
            f"{counted(self.mission.reach, 'inch', 'inches')} of the target: it is there, not in a "
            "melee, pinned or falling back, at the end of the defender's turn and of its own next. "
            "Otherwise the defender wins."
        )

    def troop_posts(self, side: BattleSide) -> list[Point]:
        return [self.layout.table.centre] if side is BattleSide.DEFENDER else []

    def goals(
        self, game: AnyState, side: BattleSide, units: Sequence[AnyUnit]
    ) -> dict[AnyUnit, Goal]:
        centre, reach = self.layout.table.centre, self.mission.reach
        goals = {}
        for unit in units:
            if side is BattleSide.DEFENDER:
                intruder = min(self._at_target(game), key=unit.least_gap, default=None)
                goals[unit] = Goal(centre, reach + 4, 0.3, quarry=intruder)
            elif unit in self._working:
                goals[unit] = Goal(unit.at, 0, 4.0)
            else:
                haste = urgency(unit, centre, reach, game.turns_left - 1)
                goals[unit] = Goal(centre, reach + 1, max(0.3, haste))
        return goals

    def after_turn(self, game: AnyState, side: BattleSide) -> Verdict | None:
        there = self._at_target(game)
        if side is BattleSide.DEFENDER:
            self._working = there
            return None
        for unit in there:
            if unit in self._working:
                return Verdict(
                    BattleSide.ATTACKER, f"{unit.name} has spent a whole turn at the target."
                )
        return None

    def _at_target(self, game: AnyState) -> list[AnyUnit]:
        return [
            unit
            for unit in game.on_table[BattleSide.ATTACKER]
            if unit.takes_orders
            and not (unit.foes or unit.pinned or unit.falling_back or unit.is_token)
            and self.sites[0].is_reached_by(unit)
        ]

    def verdict(self, game: AnyState) -> Verdict:
        return Verdict(BattleSide.DEFENDER, "The target still stands.")


class Hunt(Objective):
    """An objective: the attacker must destroy every model of one profile (Q18)."""

    counts_victory_points = False

    def describe(self) -> str:
        quarry = str(self.mission.quarry).replace("-", " ")
        return f"The attacker wins by destroying every {quarry}. Otherwise the defender wins."

    def _left(self, game: AnyState) -> list[AnyUnit]:
        return [
            unit
            for unit in game.units[BattleSide.DEFENDER]
            if unit.models
            and not unit.is_unlisted
            and unit.models[-1].profile_id == self.mission.quarry
        ]

    def goals(
        self, game: AnyState, side: BattleSide, units: Sequence[AnyUnit]
    ) -> dict[AnyUnit, Goal]:
        hunted = [unit for unit in self._left(game) if unit in game.on_table[BattleSide.DEFENDER]]
        if side is BattleSide.DEFENDER or not hunted:
            return {}
        goals = {}
        for unit in units:
            quarry = min(hunted, key=unit.least_gap)
            goals[unit] = Goal(quarry.at, _HUNTING_RANGE, 0.5, quarry=quarry)
        return goals

    def after_turn(self, game: AnyState, side: BattleSide) -> Verdict | None:
        return None if self._left(game) else self.verdict(game)

    def verdict(self, game: AnyState) -> Verdict:
        left, quarry = len(self._left(game)), str(self.mission.quarry).replace("-", " ")
        return pass_or_fail(not left, f"The defender has {counted(left, quarry)} left.")
