"""Whether to charge, and whom."""

from dataclasses import dataclass

from rulebook.squad import needs
from rulebook.squad.squads import Squad, SquadGame
from rulebook.squad.tactics.estimates import Matchup, demolition_chance, matchup
from rulebook.table.geometry.points import distance
from rulebook.table.movement import minefields
from rulebook.table.movement.contact import nearest_enemies
from rulebook.table.special_rules import sentries
from rulebook.table.state.goals import Goal
from rulebook.table.terrain.ground import Feature, Piece

MINEFIELD_COST = 0.3  # The share of a unit that one crossing costs.
_QUARRY = 3.0
_OBJECTIVE = 0.6  # Winning the mission is worth this share of the army.


@dataclass(slots=True)
class TargetChoice:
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
    if goal is not None and distance(enemy.at, goal.point) < goal.radius + 6.0 and enemy.can_hold:
        weight += goal.urgency
    return weight


def charge_worth(game: SquadGame, unit: Squad, enemy: Squad, odds: Matchup, weight: float) -> float:
    """Estimate the points that a charge gains, where `weight` is the enemy's `priority`.

    A melee locks both in place, which silences the guns of each (Q9).
    """
    if enemy.profile.mine:
        return 0.0
    worth = odds.charge
    if enemy.foes:
        worth += 0.1 * unit.worth
    elif enemy.binds_in_melee:
        worth += odds.silencing
    if worth > 0.0:
        worth *= weight
    goal = game.goals.get(unit)
    if goal is not None and _leads_astray(goal, unit, enemy):
        worth -= 0.3 * goal.urgency * unit.worth
    return worth


def _leads_astray(goal: Goal, unit: Squad, enemy: Squad) -> bool:
    if goal.quarry is enemy:
        return False
    if goal.exit is not None:
        return True
    left = goal.distance_left(enemy.at)
    return left > 3.0 and left > goal.distance_left(unit.at) - 3.0


def _worth_with_mines(game: SquadGame, unit: Squad, enemy: Squad) -> float:
    odds, weight = matchup(game, unit, enemy), priority(game, unit, enemy)
    crossings = minefields.mine_risk(game, unit, enemy.nearest(unit.at))
    return charge_worth(game, unit, enemy, odds, weight) - MINEFIELD_COST * unit.worth * crossings


def best_charge(game: SquadGame, unit: Squad) -> TargetChoice | None:
    reach = unit.kind.charge
    enemies, structures = nearest_enemies(game, unit, reach), structures_in_the_way(game, unit)
    if not (enemies or structures):
        return None
    creeping = sentries.should_stay_hidden(game)
    options = [
        TargetChoice(_worth_with_mines(game, unit, enemy), enemy)
        for enemy in enemies
        if enemy.sentry or not creeping
    ]
    options += [
        TargetChoice(worth * storm_chance(unit, piece), piece)
        for worth, piece in structures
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
