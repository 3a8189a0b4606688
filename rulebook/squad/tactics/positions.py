"""Where to move: a handful of spots are scored, and the best is taken."""

from typing import NamedTuple

from rulebook.squad.damage.cover import usual_cover
from rulebook.squad.squads import CRUISING_SPEED, Squad, SquadGame
from rulebook.squad.tactics import charges
from rulebook.squad.tactics.spot_scorer import SquadSpotScorer
from rulebook.table.geometry.points import (
    Point,
    along,
    distance,
    heading,
    towards,
    turned,
)
from rulebook.table.missions.layout import Edge
from rulebook.table.movement import minefields
from rulebook.table.special_rules import sentries

_FLEET_RUN = 3.5
_SHELTERS_TRIED = 2
_GETTING_OUT = 14  # Passengers get out to fight when an enemy is this near.


class Move(NamedTuple):
    """A move that a squad could make."""

    to: Point
    allowance: float
    exit: Edge | None = None


def choose_move(game: SquadGame, unit: Squad) -> Move | None:
    """Choose a unit's move. Standing still wins a tie, and is what lets heavy weapons fire."""
    scorer = SquadSpotScorer(game, unit)
    best, most = None, scorer.score(unit.at, 0) + 0.004 * unit.worth
    for move in _options(scorer):
        spot = towards(unit.at, move.to, move.allowance)
        moved = min(move.allowance, distance(unit.at, spot))
        if moved > 0.5 or move.exit:
            score = scorer.score(spot, moved) + (unit.worth if _gets_out(unit, move) else 0)
            if score > most:
                best, most = move, score
    return best


def _gets_out(unit: Squad, move: Move) -> bool:
    return move.exit is not None and unit.gap_to(move.to) + unit.base <= move.allowance


def _options(scorer: SquadSpotScorer) -> list[Move]:
    game, unit, goal = scorer.game, scorer.unit, scorer.goal
    paces = [unit.speed, CRUISING_SPEED] if unit.kind.is_hull else [unit.speed]
    aims: list[tuple[Point, Edge | None]] = []
    if goal is not None and goal.distance_left(unit.at) > 0:
        aims.append((towards(goal.point, unit.at, goal.radius * 0.6), goal.exit))
    if scorer.chase_target is not None:
        chase_target = scorer.chase_target.enemy
        clear = chase_target.radius + chase_target.base + unit.radius + unit.base + 1
        aims.append((towards(chase_target.at, unit.at, clear), None))
    moves = [Move(aim, pace, exit=edge) for aim, edge in aims for pace in paces]
    spots = []
    if aims:
        way = heading(unit.at, aims[0][0])
        spots += [along(unit.at, turned(way, turn), paces[-1]) for turn in (-3, 3)]
        spots += [
            game.ground.way_round(field.shape, unit.at, aims[0][0], unit.radius + 1)
            for field in minefields.known_minefields(game, unit.side)
            if field.shape.crossed(unit.at, aims[0][0], unit.radius)
        ]
    threat = max(scorer.nearby, key=lambda near: near.menace, default=None)
    if threat is not None and threat.menace > 0:
        spots.append(along(unit.at, heading(threat.enemy.at, unit.at), paces[-1]))
    if not unit.kind.is_vehicle:
        spots += _shelters(game, unit, aims[0][0] if aims else unit.at)
    inside = game.ground.bounds.grown(-unit.radius - unit.base)
    return moves + [Move(inside.nearest(spot), paces[-1]) for spot in spots]


def _shelters(game: SquadGame, unit: Squad, aim: Point) -> list[Point]:
    """Find spots well inside the cover that is within one move, those nearest to `aim` first."""
    spots = []
    for piece in game.ground.shelters_near(unit.at, unit.speed):
        shape = piece.shape
        if not piece.bars(unit.kind):
            spot = towards(shape.nearest(unit.at), shape.centre, unit.radius + 0.5)
            if distance(spot, unit.at) <= unit.speed + 1:
                spots.append(spot)
    return sorted(spots, key=lambda spot: distance(spot, aim))[:_SHELTERS_TRIED]


def fleet_move(game: SquadGame, unit: Squad, shooting: float) -> Move | None:
    """Choose a run, if that gains more than the volley would (Q7).

    The fire ahead must be faced either way.
    """
    if charges.best_charge(game, unit) and shooting:
        return None
    scorer = SquadSpotScorer(game, unit)
    here = scorer.score(unit.at, unit.speed, wary=False)
    best, most = None, here + shooting + 0.004 * unit.worth
    for move in _options(scorer)[:2]:
        score = scorer.score(towards(unit.at, move.to, _FLEET_RUN), unit.speed, wary=False)
        if distance(unit.at, move.to) > 1 and score + (unit.worth if move.exit else 0) > most:
            best, most = move, score
    return best


def where_to_get_out(game: SquadGame, rider: Squad, transport: Squad) -> Point | None:
    """Return the way to face on getting out, or None to stay aboard."""
    goal = game.goals.get(transport)
    enemy = min(game.enemies(transport), key=transport.least_gap, default=None)
    ahead = enemy.at if enemy else along(transport.at, transport.facing, 1)
    if not transport.mobile:
        return ahead
    if goal is not None:
        if goal.exit is not None or sentries.should_stay_hidden(game):
            return None
        if goal.distance_left(transport.at) < 4:
            return goal.point
        if goal.urgency >= 0.3 and game.turns_left > 1:
            return None
    close = enemy is not None and transport.least_gap(enemy) <= _GETTING_OUT
    return ahead if close or game.turns_left == 1 or game.turn >= 3 else None


def after_victory(game: SquadGame, unit: Squad) -> Point:
    """Choose where to consolidate: toward its goal, else into cover, else toward an enemy."""
    goal = game.goals.get(unit)
    if goal is not None:
        return goal.point if goal.distance_left(unit.at) else unit.at
    if usual_cover(game, unit, unit.at):
        return unit.at
    shelters = [] if unit.kind.is_vehicle else _shelters(game, unit, unit.at)
    enemy = min(game.enemies(unit), key=unit.least_gap, default=unit)
    return shelters[0] if shelters else enemy.at
