"""How good a spot or a melee looks to one fighter, in credits."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rulebook.table.geometry.points import Point, distance
from rulebook.table.movement import minefields
from rulebook.table.special_rules import night, sentries
from rulebook.table.state.goals import Goal
from rulebook.table.state.table_units import AnyUnit, UnitStatus
from rulebook.warband.catalogue.profiles import Ability
from rulebook.warband.tactics import targets
from rulebook.warband.tactics.estimates import blows_worth, volley_worth
from rulebook.warband.warriors import HEALING_REACH, RUN, WALK, BandGame, Warrior

_ENEMIES_WEIGHED = 8
_ROUNDS = 2.5  # Of a melee, that are worth looking ahead.
_GOAL_WEIGHT = 0.6  # A run toward an urgent goal is worth this share of the fighter's stake.
_HOLDING_WORTH = 25  # Any model can hold a place, so even the cheapest has this much more at stake.
_DANGER_WEIGHT = 0.3
_SCREENING_WEIGHT = 0.5
_CHASE_WEIGHT = 0.4  # A run toward its target is worth this share of a turn spent attacking it.


class ChaseTarget(NamedTuple):
    """What to close on, what a run toward it is worth, and how near to get."""

    at: Point
    pull: float
    stand_off: float


class WarriorSpotScorer:
    """Scores the spots and melees that one warrior could move to, in credits."""

    def __init__(self, game: BandGame, unit: Warrior, enemy_goals: Mapping[AnyUnit, Goal]) -> None:
        self.game, self.unit, self.enemy_goals = game, unit, enemy_goals
        self.goal = game.goals.get(unit)
        posture = game.plans[unit.side].posture
        self.fear, self.drive = (
            posture.fear,
            0 if _waits_for_reserves(game, unit) else posture.drive,
        )
        self.creeping = targets.keeps_quiet(game, unit)
        self.reach = min(_range(unit), night.expected_sight(game))
        self.enemies = sorted(game.enemies(unit), key=unit.least_gap)[:_ENEMIES_WEIGHED]
        risk = targets.risk(game, unit)
        self.volleys = {
            enemy: max(0.0, volley_worth(unit, enemy) * targets.priority(game, unit, enemy) - risk)
            for enemy in self.enemies
            if not (enemy.foes or self.creeping)
        }
        self.melees = {enemy: self._melee_gain(enemy) for enemy in self.enemies}
        self.threats = [
            (enemy, volley_worth(enemy, unit), blows_worth(enemy, unit) - blows_worth(unit, enemy))
            for enemy in self.enemies
            if enemy.can_act and not game.watch.quiet
        ]
        self.exposure = _share_of_attacks(unit, game.on_table[unit.side])
        self.chase_target = self._pick_chase_target()

    def score(self, spot: Point, moved: float) -> float:
        """Score ending a move at this spot."""
        fire = 0.0
        if self.unit.shoots_after(moved):
            for enemy, worth in self.volleys.items():
                if worth > fire and self._can_hit(spot, enemy, self.reach):
                    fire = worth
        closing = self._closing(spot, bool(fire)) * self.drive
        danger = self._danger(spot) * self.fear
        return fire + self._goal_gain(spot) + closing - danger - self._risks(spot)

    def score_engaging(self, enemy: Warrior) -> float:
        """Score engaging an enemy.

        Nobody leaves a melee, so one that is away from its goal may cost it the goal (W4).
        """
        goal, worth = self.goal, self.melees[enemy]
        if goal is not None and goal.quarry is not enemy:
            astray = goal.exit is not None or goal.distance_left(enemy.at) > 1
            worth += (
                -_GOAL_WEIGHT * goal.urgency * _stake(self.unit)
                if astray
                else self._goal_gain(enemy.at)
            )
        return worth - self._risks(enemy.at)

    def _melee_gain(self, enemy: Warrior) -> float:
        game, unit = self.game, self.unit
        if self.creeping:
            return 0.0
        dealt = blows_worth(unit, enemy) * targets.priority(game, unit, enemy)
        taken = blows_worth(enemy, unit) * (0.5 if enemy.pinned else 1)
        taken *= _share_of_attacks(unit, [unit, *enemy.foes])
        gain = (dealt - taken) * min(_ROUNDS, 2 * game.turns_left - 0.5)
        if not enemy.foes:
            gain += volley_worth(enemy, unit) + self._stopping(enemy) + self._screening(enemy)
        return gain

    def _screening(self, enemy: Warrior) -> float:
        """Estimate what it is worth to keep an enemy's blows off a dearer friend."""
        friends = self.game.on_table[self.unit.side]
        near = [f for f in friends if not f.foes and f.least_gap(enemy) <= RUN + WALK]
        worst = max((blows_worth(enemy, friend) for friend in near), default=0.0)
        return _SCREENING_WEIGHT * max(0.0, worst - blows_worth(enemy, self.unit))

    def _stopping(self, enemy: Warrior) -> float:
        """Estimate what it is worth to keep an enemy from where the mission wants it."""
        goal = self.enemy_goals.get(enemy)
        if goal is None or not (goal.distance_left(enemy.at) > 1 or goal.urgency > 1):
            return 0.0
        return _GOAL_WEIGHT * goal.urgency * _stake(enemy)

    def _pick_chase_target(self) -> ChaseTarget | None:
        unit, chase_targets = self.unit, []
        for enemy in self.enemies:
            melee, volley = self.melees[enemy] / _ROUNDS, self.volleys.get(enemy, 0.0)
            stand_off = 0.0 if melee > volley else self.reach
            if not enemy.sentry and max(melee, volley) > 0:
                chase_targets.append(
                    ChaseTarget(enemy.at, _CHASE_WEIGHT * max(melee, volley), stand_off)
                )
        if unit.stats.has(Ability.HEALS):
            chase_targets += [
                ChaseTarget(
                    friend.at,
                    friend.stats.points * (0.2 if friend.is_hurt else 0.02),
                    HEALING_REACH,
                )
                for friend in self.game.on_table[unit.side]
                if friend is not unit and friend.stats.wounds > 1
            ]
        return max(
            chase_targets,
            key=lambda chase_target: chase_target.pull / (RUN + distance(unit.at, chase_target.at)),
            default=None,
        )

    def _goal_gain(self, spot: Point) -> float:
        if self.goal is None:
            return 0.0
        before, after = self.goal.distance_left(self.unit.at), self.goal.distance_left(spot)
        progress = (before - after) / RUN
        if self.game.turns_left == 1:
            progress += (before > 0) - (after > 0)
        return _GOAL_WEIGHT * self.goal.urgency * _stake(self.unit) * progress

    def _closing(self, spot: Point, firing: bool) -> float:
        if self.chase_target is None or (self.goal is not None and self.goal.urgency >= 0.5):
            return 0.0
        point, pull, stand_off = self.chase_target
        before, after = distance(self.unit.at, point), distance(spot, point)
        # With nothing to shoot at, it must come nearer than its range to get a view.
        closed = max(stand_off, before) - max(stand_off if firing else stand_off / 2, after)
        closed = closed if firing else min(closed, before - after)
        return pull * closed / RUN * (1.0 if self.goal is None else 0.4)

    def _danger(self, spot: Point) -> float:
        harms = [0.0]
        for enemy, volley, blows in self.threats:
            if blows > volley and distance(spot, enemy.at) <= RUN + 1:
                harms.append(blows)
            elif volley and self._can_hit(spot, enemy, _range(enemy) + WALK):
                harms.append(volley)
        return _DANGER_WEIGHT * math.fsum(harms) * self.exposure

    def _risks(self, spot: Point) -> float:
        game, unit, risk = self.game, self.unit, 0.0
        fields = minefields.known_minefields(game, unit.side) if spot != unit.at else []
        if any(field.shape.crossed(unit.at, spot) for field in fields):
            risk += 0.1 * unit.stats.points
        if self.creeping:
            risk += 0.1 * _stake(unit) * sentries.chance_of_notice(game, unit, spot)
        return risk

    def _can_hit(self, spot: Point, enemy: Warrior, reach: float) -> bool:
        gap = distance(spot, enemy.at) - enemy.base - self.unit.base
        return gap <= reach - 0.1 and self.game.ground.sees(spot, enemy.at)


def _waits_for_reserves(game: BandGame, unit: Warrior) -> bool:
    """Say whether it has nowhere to be, and much of its band has yet to arrive."""
    coming = sum(u.points for u in game.units[unit.side] if u.status is UnitStatus.RESERVE)
    return unit not in game.goals and 3 * coming > game.points[unit.side]


def _range(unit: Warrior) -> int:
    return unit.stats.weapon.range if unit.stats.weapon else 0


def _share_of_attacks(unit: Warrior, company: Sequence[Warrior]) -> float:
    """Estimate the share of attacks on `company` that this warrior draws.

    An enemy goes for whoever is dearest.
    """
    return unit.stats.points**2 / sum(each.stats.points**2 for each in company)


def _stake(unit: Warrior) -> int:
    return unit.stats.points + _HOLDING_WORTH
