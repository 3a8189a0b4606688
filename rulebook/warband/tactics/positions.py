"""Where to move: a handful of spots and melees are scored, and the best is taken."""

from collections.abc import Mapping
from typing import NamedTuple

from rulebook.table.geometry.points import Point, along, distance, heading, towards, turned
from rulebook.table.missions.layout import Edge
from rulebook.table.state.goals import Goal
from rulebook.table.state.table_units import AnyUnit
from rulebook.warband.tactics.spot_scorer import WarriorSpotScorer
from rulebook.warband.warriors import RUN, WALK, BandGame, Warrior

_LEAST_GAIN = 0.1  # A move must gain this much to beat standing still.
_CLEARANCE = 2  # Short of an enemy, when it does not mean to engage.


class Move(NamedTuple):
    """A move that a warrior could make. With a `foe`, it ends in contact with it."""

    to: Point
    allowance: float
    exit: Edge | None = None
    foe: Warrior | None = None


def best_moves(game: BandGame, unit: Warrior, enemy_goals: Mapping[AnyUnit, Goal]) -> list[Move]:
    """List a warrior's moves, best first, since the way into a melee may turn out to be barred."""
    scorer = WarriorSpotScorer(game, unit, enemy_goals)
    scored = [(scorer.score(unit.at, 0) + _LEAST_GAIN, Move(unit.at, 0))]
    for move in _moves(scorer):
        spot = towards(unit.at, move.to, move.allowance)
        leaves = move.exit is not None and spot == move.to
        score = scorer.score(spot, move.allowance) + leaves * unit.stats.points
        scored.append((score, move))
    scored += [
        (scorer.score_engaging(enemy), Move(enemy.at, RUN, foe=enemy))
        for enemy in scorer.enemies
        if unit.least_gap(enemy) < RUN and not scorer.creeping
    ]
    return [move for _, move in sorted(scored, key=lambda pair: -pair[0])]


def _moves(scorer: WarriorSpotScorer) -> list[Move]:
    unit, goal = scorer.unit, scorer.goal
    aims: list[tuple[Point, Edge | None]] = []
    if goal is not None and goal.distance_left(unit.at) > 0:
        aims.append((towards(goal.point, unit.at, goal.radius * 0.6), goal.exit))
    if scorer.chase_target is not None:
        aims.append((towards(scorer.chase_target.at, unit.at, _CLEARANCE), None))
    moves = [
        Move(aim, pace, edge)
        for aim, edge in aims
        for pace in (WALK, RUN)
        if pace == WALK or distance(unit.at, aim) > WALK
    ]
    spots = [
        (along(unit.at, turned(heading(unit.at, aim), turn), pace), pace)
        for aim, _ in aims[:1]
        for turn, pace in ((-3, WALK), (3, WALK), (-6, WALK), (6, WALK), (-2, RUN), (2, RUN))
    ]
    spots += [(along(unit.at, heading(e.at, unit.at), WALK), WALK) for e in scorer.enemies[:1]]
    inside = scorer.game.ground.bounds.grown(-1)
    return moves + [Move(inside.nearest(spot), pace) for spot, pace in spots]
