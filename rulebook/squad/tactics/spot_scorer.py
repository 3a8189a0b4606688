"""How good a spot looks to a unit: what it could do from there, and what could be done to it."""

import math
from typing import NamedTuple

from rulebook.squad.damage.armour import face_toward
from rulebook.squad.damage.cover import usual_cover
from rulebook.squad.squads import Squad, SquadGame
from rulebook.squad.tactics import charges
from rulebook.squad.tactics.estimates import fire_worth, melee_gain
from rulebook.table import scoring
from rulebook.table.geometry.points import Point, distance
from rulebook.table.movement import minefields
from rulebook.table.special_rules import night, sentries
from rulebook.table.state.plan import Posture

_ENEMIES_WEIGHED = 5
_DANGER_WEIGHT = 0.25  # An enemy has other targets, so only this share of its fire is feared.
_CHASE_WEIGHT = 0.45  # A move toward its target is worth this share of a turn spent attacking it.
_GOAL_WEIGHT = 0.6  # A move toward an urgent goal is worth this share of the unit itself.
_STIRRING = 0.12  # The share of an army that may move while it still counts as standing.
_LEVEL = 0.15  # It is not losing until it has lost this much more of its army than the enemy.
_CLOSE_RANGE = 9
_SHORT_RANGED = 12
_LONG_RANGE = 0.7  # Of a unit's longest.


class NearbyEnemy(NamedTuple):
    """One nearby enemy, with what does not depend on where the unit goes.

    `bulk` is what the gap is less than the distance between their middles.
    """

    enemy: Squad
    priority: float
    cover: int | None
    face: int
    charge: float
    menace: float
    bulk: float
    will_fire: bool


class ChaseTarget(NamedTuple):
    """An enemy to close on, what a full move toward it is worth, and how near to get."""

    enemy: Squad
    pull: float
    stand_off: float


def _lets_enemy_come(game: SquadGame, unit: Squad) -> bool:
    """Say whether a unit with nowhere to be should keep from closing with the enemy.

    An army of guns that is not losing does not walk piecemeal into one that stands and waits.
    """
    side, enemy = unit.side, unit.side.enemy
    if game.turn == 1 or unit in game.goals or game.plans[side].posture is Posture.AGGRESSIVE:
        return False
    moving = sum(
        each.worth for each in game.on_table[enemy] if each.moved and not each.falling_back
    )
    if moving >= _STIRRING * game.points[enemy]:
        return False
    guns = sum(each.worth for each in game.on_table[side] if each.longest_range > _SHORT_RANGED)
    ours, theirs = (scoring.share_lost(game.units[s], game.points[s]) for s in (side, enemy))
    return 2 * guns > game.points[side] and ours <= theirs + _LEVEL and ours + theirs > 0


class SquadSpotScorer:
    """Scores the spots that one squad could move to, in points."""

    def __init__(self, game: SquadGame, unit: Squad) -> None:
        self.game, self.unit = game, unit
        self.goal = game.goals.get(unit)
        posture = game.plans[unit.side].posture
        self.fear, self.drive = posture.fear, 0 if _lets_enemy_come(game, unit) else posture.drive
        self.sight = night.expected_sight(game)
        self.creeping = sentries.should_stay_hidden(game)
        self.fires_and_charges = unit.kind.is_vehicle or unit.guns.assault
        self.worth = unit.worth + sum(round(rider.worth) for rider in unit.passengers)
        enemies = sorted(
            (enemy for enemy in game.enemies(unit) if not (enemy.profile.mine or enemy.is_token)),
            key=lambda enemy: distance(enemy.at, unit.at) + (24 if enemy.sentry else 0),
        )
        weighed = enemies[:_ENEMIES_WEIGHED]
        weighed += [e for e in enemies[_ENEMIES_WEIGHED:] if self.goal and e is self.goal.quarry]
        self.nearby = [self._weigh(enemy) for enemy in weighed]
        self.chase_target = self._pick_chase_target()

    def score(self, at: Point, moved: float, *, wary: bool = True) -> float:
        """Score ending a move at `at`. Unless `wary`, what the enemy could do is left out."""
        unit, game = self.unit, self.game
        cover, still = usual_cover(game, unit, at), unit.is_steady(moved)
        armed = not (unit.shaken or self.creeping or (unit.kind.is_hull and not still))
        reach = unit.longest_range if armed else -math.inf
        front, fire, assault, danger = unit.radius * 0.8, 0.0, 0.0, 0.0
        for enemy, priority, enemy_cover, face, charge, menace, bulk, will_fire in self.nearby:
            gap = distance(at, enemy.at) - bulk
            if gap - front <= unit.kind.charge - 0.5:
                assault = max(assault, charge)
            elif menace and gap - front <= enemy.speed + enemy.kind.charge:
                danger += menace
            if enemy.foes or enemy.sentry:
                continue
            ours = 0.0
            if gap <= reach:
                ours = priority * fire_worth(unit, enemy, gap, still, enemy_cover, face)
            theirs = fire_worth(enemy, unit, gap, True, cover) if will_fire and wary else 0.0
            # Sight is the dearest thing to work out, so it is asked only where it matters.
            if ours > fire or theirs:
                seen = gap <= self.sight and game.ground.sees(at, enemy.at)
                if ours > fire and (seen or unit.guns.indirect):
                    fire = ours
                if seen:
                    danger += theirs
        attack = fire + assault if self.fires_and_charges else max(fire, assault)
        shelter = 0.01 * unit.worth if cover else 0.0
        caution = _DANGER_WEIGHT * danger / (1 + danger / (2 * unit.worth)) if wary else 0.0
        caution *= self.fear
        return attack + shelter - caution + self._progress(at, attack > 0) - self._risks(at)

    def _progress(self, at: Point, fighting: bool) -> float:
        unit, goal, chase_target, gain = self.unit, self.goal, self.chase_target, 0.0
        if goal is not None:
            nearer = goal.distance_left(unit.at) - goal.distance_left(at)
            gain += _GOAL_WEIGHT * goal.urgency * self.worth * nearer
        if chase_target is not None and (goal is None or goal.urgency < 0.5):
            near_enough = chase_target.stand_off if fighting else 0.0
            before = max(near_enough, distance(unit.at, chase_target.enemy.at))
            after = max(near_enough, distance(at, chase_target.enemy.at))
            gain += chase_target.pull * (before - after) * (1.0 if goal is None else 0.4)
        return gain / unit.speed

    def _risks(self, at: Point) -> float:
        unit = self.unit
        risk = 0.0
        if self.game.hazards.markers or self.game.hazards.minefields:
            risk += charges.MINEFIELD_COST * self.worth * minefields.mine_risk(self.game, unit, at)
        if self.creeping:
            risk += 0.5 * self.worth * sentries.chance_of_notice(self.game, unit, at)
        return risk

    def _weigh(self, enemy: Squad) -> NearbyEnemy:
        game, unit = self.game, self.unit
        willing = unit.can_charge and (enemy.sentry or not self.creeping)
        looming = enemy.can_charge and not (enemy.foes or enemy.falling_back)
        return NearbyEnemy(
            enemy,
            charges.priority(game, unit, enemy),
            usual_cover(game, enemy, enemy.at),
            face_toward(enemy, unit.at) if enemy.kind.is_vehicle else 0,
            max(0.0, charges.charge_worth(game, unit, enemy)) if willing else 0.0,
            max(0.0, melee_gain(enemy, unit)) if looming else 0.0,
            enemy.radius + enemy.base + unit.base,
            not (enemy.falling_back or self.creeping),
        )

    def _pick_chase_target(self) -> ChaseTarget | None:
        """Pick the enemy most worth attacking, for the time that it would take to get there."""
        unit = self.unit
        best, most = None, 0.0
        for near in self.nearby:
            enemy = near.enemy
            if enemy.sentry:
                continue
            close = self._volley(near, _CLOSE_RANGE)
            worth = max(close, near.charge, 0.1 * (self.worth - unit.worth))
            appeal = worth / (2 + distance(unit.at, enemy.at) / unit.speed)
            if appeal > most:
                best, most = self._approach(near, worth, close), appeal
        return best

    def _volley(self, near: NearbyEnemy, gap: float) -> float:
        worth = fire_worth(self.unit, near.enemy, gap, True, near.cover, near.face)
        return near.priority * worth

    def _approach(self, near: NearbyEnemy, worth: float, close: float) -> ChaseTarget:
        """Decide how hard and how near to close.

        The side that is outranged must close at any cost, and the other can let it come.
        """
        unit, enemy = self.unit, near.enemy
        pull = max(_CHASE_WEIGHT * worth, 0.05 * self.worth)
        if unit.longest_range <= _SHORT_RANGED < enemy.longest_range:
            pull = max(pull, _DANGER_WEIGHT * self.worth)
        elif near.menace and enemy.longest_range <= _SHORT_RANGED < unit.longest_range:
            pull *= 0.1
        pull *= self.drive
        if self._volley(near, unit.longest_range * _LONG_RANGE) >= 0.9 * worth:
            return ChaseTarget(enemy, pull, unit.longest_range * _LONG_RANGE)
        return ChaseTarget(enemy, pull, _CLOSE_RANGE if close >= worth else 0)
