"""Whether to charge, and whom."""

from typing import NamedTuple

from rulebook.squad import needs
from rulebook.squad.damage.cover import usual_cover
from rulebook.squad.squads import Squad, SquadGame
from rulebook.squad.tactics.estimates import demolition_chance, fire_worth, melee_gain
from rulebook.table.geometry.points import distance
from rulebook.table.movement import minefields
from rulebook.table.movement.contact import nearest_enemies
from rulebook.table.special_rules import sentries
from rulebook.table.state.goals import Goal
from rulebook.table.terrain.ground import Feature, Piece

MINEFIELD_COST = 0.3  # The share of a unit that one crossing costs.
_QUARRY = 3.0
_OBJECTIVE = 0.6  # Winning the mission is worth this share of the army.


class TargetChoice(NamedTuple):
    """Something to attack, and what that is worth in points."""

    worth: float
    target: Squad | Piece


def priority(game: SquadGame, unit: Squad, enemy: Squad) -> float:
    """Rate how much more than its price the mission and the plan make an enemy worth attacking."""
    goal = game.goals.get(unit)
    if goal is not None and goal.quarry is enemy:
        return _QUARRY
    if enemy.falling_back:
        return 0.3
    weight = game.plans[unit.side].preference(enemy)
    for rider in enemy.passengers:
        weight += 0.3 * rider.worth / enemy.worth
    if goal is not None and enemy.can_hold and distance(enemy.at, goal.point) < goal.radius + 6:
        weight += goal.urgency
    return weight


def charge_worth(game: SquadGame, unit: Squad, enemy: Squad) -> float:
    """Estimate the points that a charge gains.

    A melee locks both in place, which silences the guns of each (Q9).
    """
    if enemy.profile.mine:
        return 0.0
    goal = game.goals.get(unit)
    worth = melee_gain(unit, enemy)
    if enemy.binds_in_melee and not enemy.foes:
        ours = fire_worth(unit, enemy, 6, True, usual_cover(game, enemy, enemy.at))
        worth += 0.5 * (fire_worth(enemy, unit, 6, True) - ours)
    if enemy.foes:
        worth += 0.1 * unit.worth
    if worth > 0:
        worth *= priority(game, unit, enemy)
    if goal is not None and _leads_astray(goal, unit, enemy):
        worth -= 0.3 * goal.urgency * unit.worth
    return worth


def _leads_astray(goal: Goal, unit: Squad, enemy: Squad) -> bool:
    if goal.quarry is enemy:
        return False
    return goal.exit is not None or goal.distance_left(enemy.at) > max(
        3, goal.distance_left(unit.at) - 3
    )


def _minefield_cost(game: SquadGame, unit: Squad, enemy: Squad) -> float:
    return MINEFIELD_COST * unit.worth * minefields.mine_risk(game, unit, enemy.nearest(unit.at).at)


def best_charge(game: SquadGame, unit: Squad) -> TargetChoice | None:
    reach, creeping = unit.kind.charge, sentries.should_stay_hidden(game)
    options = [
        TargetChoice(charge_worth(game, unit, enemy) - _minefield_cost(game, unit, enemy), enemy)
        for enemy in nearest_enemies(game, unit, reach)
        if enemy.sentry or not creeping
    ]
    options += [
        TargetChoice(worth * storm_chance(unit, piece), piece)
        for worth, piece in structures_in_the_way(game, unit)
        if not creeping and unit.gap_to(piece.shape.nearest(unit.at)) <= reach
    ]
    best = max(options, key=lambda option: option.worth, default=None)
    return best if best and best.worth > 0 else None


def structures_in_the_way(game: SquadGame, unit: Squad) -> list[tuple[float, Piece]]:
    """List the bunker that a unit is sent against and tank traps in its path, with their worth."""
    goal = game.goals.get(unit)
    if goal is None:
        return []
    found = []
    if goal.structure is not None and goal.structure in game.ground.pieces:
        found.append((_OBJECTIVE * game.points[unit.side] / game.mission.need, goal.structure))
    if unit.kind.stopped_by_traps:
        found += [
            (unit.worth * 0.2 * max(goal.urgency, 0.3), piece)
            for piece in game.ground.of(Feature.TANK_TRAP)
            if piece.shape.gap(unit.at) < 14 and piece.shape.crossed(unit.at, goal.point, unit.base)
        ]
    return found


def storm_chance(unit: Squad, piece: Piece) -> float:
    """Estimate the chance of felling a piece, with as many models as usually get to its wall."""
    blows, strength = needs.blows_at_armour(unit.profile, charged=True)
    return min(1.0, min(3, len(unit.models)) * blows * demolition_chance(strength, piece))
