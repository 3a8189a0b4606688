"""How good a spot looks to a unit: what it could do from there, and what could be done to it."""

import math
from bisect import bisect_left
from dataclasses import dataclass

from rulebook.squad.damage.cover import usual_cover
from rulebook.squad.squads import Squad, SquadGame
from rulebook.squad.tactics import charges
from rulebook.squad.tactics.estimates import reply_worths
from rulebook.squad.tactics.nearby import NearbyEnemy, nearby_enemies
from rulebook.table import scoring
from rulebook.table.geometry.points import Point, distance
from rulebook.table.movement import minefields
from rulebook.table.special_rules import night, sentries
from rulebook.table.state.plan import Posture

_DANGER_WEIGHT = 0.25  # An enemy has other targets, so only this share of its fire is feared.
_CHASE_WEIGHT = 0.45  # A move toward its target is worth this share of a turn spent attacking it.
_GOAL_WEIGHT = 0.6  # A move toward an urgent goal is worth this share of the unit itself.
_SHELTER_WEIGHT = 0.01  # Being in cover is worth this share of the unit, whoever is shooting.
_STIRRING = 0.12  # The share of an army that may move while it still counts as standing.
_LEVEL = 0.15  # It is not losing until it has lost this much more of its army than the enemy.
_CLOSE_RANGE = 9.0
_SHORT_RANGED = 12
_LONG_RANGE = 0.7  # Of a unit's longest.
_SLACK = 0.001  # Added to a bound, so that rounding cannot take a score past it.


@dataclass(slots=True)
class ChaseTarget:
    """An enemy to close on, how far off it is, what a full move is worth, and how near to get."""

    enemy: Squad
    apart: float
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
        self.worth = unit.worth
        if unit.passengers:
            self.worth += sum(round(rider.worth) for rider in unit.passengers)
        self.speed = unit.speed
        self._front, self._charge_reach = unit.radius * 0.8, unit.kind.charge - 0.5
        self.nearby = nearby_enemies(game, unit, creeping=self.creeping)
        self.chase_target = self._pick_chase_target()
        self._goal_before = self.goal.distance_left(unit.at) if self.goal else 0.0
        self._shelter = _SHELTER_WEIGHT * unit.worth
        self._most_gain = self._best_attack_after_moving() + self._shelter + _SLACK

    def score(
        self, at: Point, moved: float, *, wary: bool = True, to_beat: float = -math.inf
    ) -> float:
        """Score ending a move at `at`. Unless `wary`, what the enemy could do is left out.

        Once a spot is known not to beat `to_beat`, the rest is not worked out, and it gets -inf.
        """
        unit = self.unit
        fighting, walking = self._progress(at)
        if moved and self._most_gain + (fighting if fighting > walking else walking) < to_beat:
            return -math.inf
        cover = usual_cover(self.game, unit, at)
        attack = self._attack(at, unit.is_steady(moved))
        gain = attack + self._shelter if cover else attack
        progress = fighting if attack > 0.0 else walking
        if gain + progress <= to_beat:
            return -math.inf
        if wary:
            danger = self._danger(at, cover)
            gain -= _DANGER_WEIGHT * danger / (1.0 + danger / (2.0 * unit.worth)) * self.fear
        return gain + progress - self._risks(at)

    def _attack(self, at: Point, still: bool) -> float:
        """Return what the unit could do from a spot, and note each enemy's `gap` from it.

        Sight is dear, so it is asked only where it matters, and the answer is noted too.
        """
        unit = self.unit
        armed = not (unit.shaken or self.creeping or (not still and unit.kind.is_hull))
        guns, front, reach = unit.guns, self._front, self._charge_reach
        fire = assault = 0.0
        for near in self.nearby:
            near.gap = gap = distance(at, near.enemy.at) - near.bulk
            near.seen = None
            if gap - front <= reach and near.charge > assault:
                assault = near.charge
            if armed and near.is_target:
                worths = near.odds.standing if still else near.odds.moving
                ours = near.priority * worths[bisect_left(guns.bands, gap)]
                if ours > fire and (guns.indirect or self._sees(at, near)):
                    fire = ours
        return fire + assault if self.fires_and_charges else fire if fire > assault else assault

    def _danger(self, at: Point, cover: int | None) -> float:
        """Add up the charges and fire that it would face at the spot last given to `_attack`."""
        unit, danger = self.unit, 0.0
        for near in self.nearby:
            enemy = near.enemy
            if near.menace and self._charge_reach < near.gap - self._front <= near.reach:
                danger += near.menace
            if near.is_target and not (enemy.falling_back or self.creeping):
                worths = near.odds.reply
                if cover:
                    worths = reply_worths(enemy.fighters, unit.fighters, cover)
                theirs = worths[bisect_left(enemy.guns.bands, near.gap)]
                if theirs and (self._sees(at, near) if near.seen is None else near.seen):
                    danger += theirs
        return danger

    def _sees(self, at: Point, near: NearbyEnemy) -> bool:
        near.seen = near.gap <= self.sight and self.game.ground.sees(at, near.enemy.at)
        return near.seen

    def _progress(self, at: Point) -> tuple[float, float]:
        """Return what nearing its aims is worth: if it can attack from there, and if not."""
        goal, chase, gain = self.goal, self.chase_target, 0.0
        if goal is not None:
            nearer = self._goal_before - goal.distance_left(at)
            gain = _GOAL_WEIGHT * goal.urgency * self.worth * nearer
        fighting = walking = gain
        if chase is not None and (goal is None or goal.urgency < 0.5):
            before, after, near_enough = chase.apart, distance(at, chase.enemy.at), chase.stand_off
            share = 1.0 if goal is None else 0.4
            walking += chase.pull * (before - after) * share
            before = before if before > near_enough else near_enough
            after = after if after > near_enough else near_enough
            fighting += chase.pull * (before - after) * share
        return fighting / self.speed, walking / self.speed

    def _risks(self, at: Point) -> float:
        unit = self.unit
        risk = 0.0
        if self.game.hazards.markers or self.game.hazards.minefields:
            risk += charges.MINEFIELD_COST * self.worth * minefields.mine_risk(self.game, unit, at)
        if self.creeping:
            risk += 0.5 * self.worth * sentries.chance_of_notice(self.game, unit, at)
        return risk

    def _best_attack_after_moving(self) -> float:
        """Return a bound on `_attack`: as if the unit went straight at every enemy, and saw it."""
        unit = self.unit
        still = unit.kind.is_vehicle  # It may go slowly enough to count as still.
        fire = assault = 0.0
        for near in self.nearby:
            gap = near.apart - near.bulk - self.speed - _SLACK
            if near.charge > assault and gap - self._front <= self._charge_reach:
                assault = near.charge
            worths = near.odds.standing if still else near.odds.moving
            ours = near.priority * worths[bisect_left(unit.guns.bands, gap)]
            if ours > fire:
                fire = ours
        return fire + assault if self.fires_and_charges else max(fire, assault)

    def _pick_chase_target(self) -> ChaseTarget | None:
        """Pick the enemy most worth attacking, for the time that it would take to get there."""
        unit = self.unit
        best, most, least_worth = None, 0.0, 0.1 * (self.worth - unit.worth)
        close_band = bisect_left(unit.guns.bands, _CLOSE_RANGE)
        for near in self.nearby:
            if near.enemy.sentry:
                continue
            close = near.priority * near.odds.standing[close_band]
            worth = close if close > near.charge else near.charge
            worth = worth if worth > least_worth else least_worth
            appeal = worth / (2.0 + near.apart / self.speed)
            if appeal > most:
                best, most = (near, worth, close), appeal
        return self._approach(*best) if best else None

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
        stand_off = unit.longest_range * _LONG_RANGE
        if (
            near.priority * near.odds.standing[bisect_left(unit.guns.bands, stand_off)]
            < 0.9 * worth
        ):
            stand_off = _CLOSE_RANGE if close >= worth else 0.0
        return ChaseTarget(enemy, near.apart, pull, stand_off)
