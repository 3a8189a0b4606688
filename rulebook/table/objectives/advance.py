"""Objectives about getting somewhere: into the enemy's zone, up to the far edge, or off it."""

import math
from collections.abc import Sequence

from rulebook.table.geometry.points import Point, centre_of, distance
from rulebook.table.missions.layout import Edge
from rulebook.table.objectives.base import Objective, Site, Verdict, pass_or_fail
from rulebook.table.sides import BattleSide
from rulebook.table.state.game_state import AnyState
from rulebook.table.state.goals import Goal, urgency
from rulebook.table.state.table_units import AnyUnit, UnitStatus
from rulebook.table.wording import counted

ABLE_TEXT = "half its models or more (a vehicle: is mobile) and is not falling back"


def _make_for(
    game: AnyState, units: Sequence[AnyUnit], sites: Sequence[Site]
) -> dict[AnyUnit, Goal]:
    """Send each unit to the nearest site, if it can still get there."""
    goals = {}
    for unit in units:
        spots = [site.shape.box.grown(-3).nearest(unit.at) for site in sites]
        point = min(spots, key=lambda spot: distance(spot, unit.at))
        if distance(unit.at, point) - 3 - unit.radius <= unit.speed * game.turns_left:
            goals[unit] = Goal(point, 2.0, urgency(unit, point, 2.0, game.turns_left))
    return goals


def _stay_home(game: AnyState, units: Sequence[AnyUnit]) -> dict[AnyUnit, Goal]:
    """Keep a defender near its zone, since the enemy must come to it."""
    goals = {}
    for unit in units:
        spots = [zone.shape.nearest(unit.at) for zone in game.layout.zones[unit.side]]
        goals[unit] = Goal(min(spots, key=lambda spot: distance(spot, unit.at)), 6, 0.1)
    return goals


def _zone_sites(objective: Objective, side: BattleSide) -> list[Site]:
    return [Site(f"the {side}'s zone", zone.shape) for zone in objective.layout.zones[side]]


def _points_left(units: Sequence[AnyUnit]) -> float:
    return math.fsum(unit.points * unit.strength for unit in units)


class Raid(Objective):
    """An objective: the attacker must end with a unit in the defender's zone."""

    counts_victory_points = False

    def make_sites(self) -> list[Site]:
        return _zone_sites(self, BattleSide.DEFENDER)

    def describe(self) -> str:
        return (
            "The attacker wins if it ends with a unit in the defender's zone that has "
            f"{ABLE_TEXT}, with no such enemy unit within {self.mission.reach} inches of it. "
            "Otherwise the defender wins."
        )

    def goals(
        self, game: AnyState, side: BattleSide, units: Sequence[AnyUnit]
    ) -> dict[AnyUnit, Goal]:
        able = [unit for unit in units if unit.strength >= 0.5]
        if side is BattleSide.ATTACKER:
            return _make_for(game, able, self.sites)
        goals = {}
        for raider in self._raiders(game) if game.turns_left <= 2 else ():
            if spare := [unit for unit in able if unit not in goals]:
                guard = min(spare, key=lambda unit: unit.least_gap(raider) / unit.speed)
                goals[guard] = Goal(raider.at, self.mission.reach, 1.0, quarry=raider)
        return _stay_home(game, units) | goals

    def _raiders(self, game: AnyState) -> list[AnyUnit]:
        units = game.on_table[BattleSide.ATTACKER]
        return [
            u for u in units if u.can_hold and any(site.is_reached_by(u) for site in self.sites)
        ]

    def verdict(self, game: AnyState) -> Verdict:
        guards = [unit for unit in game.on_table[BattleSide.DEFENDER] if unit.can_hold]
        for raider in self._raiders(game):
            if all(raider.gap(guard) > self.mission.reach for guard in guards):
                return Verdict(
                    BattleSide.ATTACKER, f"{raider.name} holds ground in the defender's zone."
                )
        return Verdict(BattleSide.DEFENDER, "The attacker holds no ground in the defender's zone.")


class Recon(Objective):
    """An objective won on victory points, with more for each unit that ends in the enemy's zone."""

    def make_sites(self) -> list[Site]:
        self._targets = {side: _zone_sites(self, side.enemy) for side in BattleSide}
        return [site for sites in self._targets.values() for site in sites]

    def describe(self) -> str:
        return (
            f"{super().describe()} A side also scores the cost of each of its units that ends in "
            f"the enemy's zone, if it has {ABLE_TEXT}."
        )

    def feat(self, side: BattleSide) -> str | None:
        return "holds ground in the enemy's zone"

    def has_done_feat(self, unit: AnyUnit) -> bool:
        return unit.can_hold and any(site.is_reached_by(unit) for site in self._targets[unit.side])

    def goals(
        self, game: AnyState, side: BattleSide, units: Sequence[AnyUnit]
    ) -> dict[AnyUnit, Goal]:
        return _make_for(game, [u for u in units if u.strength >= 0.5], self._targets[side])


class Breakthrough(Objective):
    """An objective: the attacker must end with a share of its points near the far edge."""

    needs_everyone = True
    counts_victory_points = False

    def make_sites(self) -> list[Site]:
        table, depth = self.layout.table, self.mission.reach
        return [Site(f"the {e} edge", e.band(table, depth)) for e in self.layout.far_edges]

    def describe(self) -> str:
        return (
            f"The attacker wins if {self.mission.percent}% of its points end within "
            f"{self.mission.reach} inches of {' or '.join(site.label for site in self.sites)}. "
            "A unit counts for the models that it has left, and not if it is falling back. "
            "Otherwise the defender wins."
        )

    def goals(
        self, game: AnyState, side: BattleSide, units: Sequence[AnyUnit]
    ) -> dict[AnyUnit, Goal]:
        if side is BattleSide.ATTACKER:
            return _make_for(game, units, self.sites)
        return _stay_home(game, units)

    def units_through(self, game: AnyState) -> list[AnyUnit]:
        return [
            rider
            for unit in game.on_table[BattleSide.ATTACKER]
            if not unit.falling_back and any(site.is_reached_by(unit) for site in self.sites)
            for rider in (unit, *unit.passengers)
        ]

    def verdict(self, game: AnyState) -> Verdict:
        through = _points_left(self.units_through(game))
        needed = game.points[BattleSide.ATTACKER] * self.mission.percent / 100
        got = counted(int(through), "point")
        reason = f"The attacker got {got} through, and needed {math.ceil(needed)}."
        return pass_or_fail(through >= needed and bool(self.units_through(game)), reason)


class Escape(Breakthrough):
    """An objective: the attacker must take a share of its points off a far edge."""

    def make_sites(self) -> list[Site]:
        self._way_out: Edge | None = None
        table = self.layout.table
        return [Site(f"the {edge} edge", edge.band(table, 1)) for edge in self.layout.far_edges]

    def describe(self) -> str:
        return (
            f"The attacker wins if {self.mission.percent}% of its points leave by "
            f"{' or '.join(site.label for site in self.sites)}. A unit counts for the models that "
            "it has left. Otherwise the defender wins."
        )

    def exits(self, side: BattleSide) -> Sequence[Edge]:
        return self.layout.far_edges if side is BattleSide.ATTACKER else ()

    def deployment_aim(self, side: BattleSide) -> Point | None:
        """Crowd the attacker toward the way out, if there is only one."""
        alone = side is BattleSide.ATTACKER and len(self.sites) == 1
        return self.sites[0].shape.centre if alone else None

    def units_through(self, game: AnyState) -> list[AnyUnit]:
        return [
            unit for unit in game.units[BattleSide.ATTACKER] if unit.status is UnitStatus.ESCAPED
        ]

    def goals(
        self, game: AnyState, side: BattleSide, units: Sequence[AnyUnit]
    ) -> dict[AnyUnit, Goal]:
        """Send the whole attacking army by the shortest and weakest way out."""
        if side is BattleSide.DEFENDER or not units:
            return {}
        table, centre = self.layout.table, centre_of([unit.at for unit in units])

        def effort(edge: Edge) -> float:
            exit_point = edge.nearest(table, centre)
            guards = [
                u for u in game.on_table[BattleSide.DEFENDER] if distance(u.at, exit_point) < 24
            ]
            return distance(centre, exit_point) + 12 * _points_left(guards) / (
                1 + game.points[side.enemy]
            )

        edge = self._way_out = self._way_out or min(self.layout.far_edges, key=effort)
        goals = {}
        for unit in units:
            exit_point = edge.nearest(table, unit.at)
            if distance(unit.at, exit_point) - unit.radius <= unit.speed * game.turns_left:
                haste = max(0.5, urgency(unit, exit_point, 0, game.turns_left))
                goals[unit] = Goal(exit_point, 0, haste, exit=edge)
        return goals

    def after_turn(self, game: AnyState, side: BattleSide) -> Verdict | None:
        verdict = self.verdict(game)
        return verdict if verdict.winner is BattleSide.ATTACKER else None


class Gauntlet(Escape):
    """An objective: the attacker scores what leaves by the far edge, the defender what it kills."""

    counts_victory_points = True

    def describe(self) -> str:
        return (
            f"The attacker scores only the points that leave by "
            f"{' or '.join(site.label for site in self.sites)}, a unit counting for the models "
            "that it has left. The defender scores victory points. The higher score wins."
        )

    def scores_kills(self, side: BattleSide) -> bool:
        return side is BattleSide.DEFENDER

    def feat(self, side: BattleSide) -> str | None:
        return "left by the far edge" if side is BattleSide.ATTACKER else None

    def has_done_feat(self, unit: AnyUnit) -> bool:
        return unit.status is UnitStatus.ESCAPED

    def feat_points(self, points: float, strength: float) -> float:
        return round(points * strength * 2) / 2

    def after_turn(self, game: AnyState, side: BattleSide) -> Verdict | None:
        return None

    def verdict(self, game: AnyState) -> Verdict:
        return Objective.verdict(self, game)
