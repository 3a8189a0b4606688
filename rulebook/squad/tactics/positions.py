"""Where to move: a handful of spots are scored, and the best is taken."""

from dataclasses import dataclass
from operator import attrgetter

from rulebook.squad.damage.cover import usual_cover
from rulebook.squad.squads import CRUISING_SPEED, Squad, SquadGame
from rulebook.squad.tactics import charges
from rulebook.squad.tactics.spot_scorer import SquadSpotScorer
from rulebook.table.geometry.points import (
    Point,
    along,
    by_distance,
    distance,
    heading,
    towards,
    turned,
)
from rulebook.table.missions.layout import Edge
from rulebook.table.movement import minefields
from rulebook.table.special_rules import sentries

_MENACE = attrgetter("menace")
_FLEET_RUN = 3.5
_SHELTERS_TRIED = 2
_GETTING_OUT = 14  # Passengers get out to fight when an enemy is this near.


@dataclass(slots=True)
class Move:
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
        moved = distance(unit.at, spot)
        if moved > move.allowance:
            moved = move.allowance
        if moved > 0.5 or move.exit:
            if move.exit and _gets_out(unit, move):
                score = scorer.score(spot, moved) + unit.worth
            else:
                score = scorer.score(spot, moved, to_beat=most)
            if score > most:
                best, most = move, score
    return best


def _gets_out(unit: Squad, move: Move) -> bool:
    return unit.gap_to(move.to) + unit.base <= move.allowance


def _options(scorer: SquadSpotScorer) -> list[Move]:
    game, unit, goal, speed = scorer.game, scorer.unit, scorer.goal, scorer.speed
    at, is_hull = unit.at, unit.kind.is_hull
    pace = CRUISING_SPEED if is_hull else speed
    aims: list[tuple[Point, Edge | None]] = []
    if goal is not None and goal.distance_left(at) > 0.0:
        aims.append((towards(goal.point, at, goal.radius * 0.6), goal.exit))
    if scorer.chase_target is not None:
        chase_target = scorer.chase_target.enemy
        clear = chase_target.radius + chase_target.base + unit.radius + unit.base + 1.0
        aims.append((towards(chase_target.at, at, clear), None))
    moves: list[Move] = []
    spots: list[Point] = []
    for aim, edge in aims:
        moves.append(Move(aim, speed, edge))
        if is_hull:
            moves.append(Move(aim, pace, edge))
    aim = aims[0][0] if aims else at
    if aims:
        way = heading(at, aim)
        spots += (along(at, turned(way, -3), pace), along(at, turned(way, 3), pace))
        for field in minefields.known_minefields(game, unit.side):
            if field.shape.crossed(at, aim, unit.radius):
                spots.append(game.ground.way_round(field.shape, at, aim, unit.radius + 1))
    threat = max(scorer.nearby, key=_MENACE) if scorer.nearby else None
    if threat is not None and threat.menace > 0.0:
        spots.append(along(at, heading(threat.enemy.at, at), pace))
    if not unit.kind.is_vehicle:
        spots += _shelters(game, unit, aim)
    inside = game.ground.bounds.grown(-unit.radius - unit.base)
    for spot in spots:
        moves.append(Move(inside.nearest(spot), pace))
    return moves


def _shelters(game: SquadGame, unit: Squad, aim: Point) -> list[Point]:
    """Find spots well inside the cover that is within one move, those nearest to `aim` first."""
    at, speed, barriers = unit.at, unit.speed, game.ground.barriers(unit.kind)
    spots = []
    for piece in game.ground.shelters_near(at, speed):
        if piece not in barriers:
            spot = towards(piece.shape.nearest(at), piece.shape.centre, unit.radius + 0.5)
            if distance(spot, at) <= speed + 1.0:
                spots.append(spot)
    return by_distance(aim, spots)[:_SHELTERS_TRIED]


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
