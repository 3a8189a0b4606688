"""The computer's order for a warrior, in each phase of a turn."""

from collections.abc import Mapping
from functools import partial
from itertools import takewhile

from rulebook.table.geometry.points import towards
from rulebook.table.sides import BattleSide
from rulebook.table.state.goals import Goal
from rulebook.table.state.orders import HOLD, Order, Orders, Phase
from rulebook.table.state.table_units import AnyUnit
from rulebook.warband.tactics import positions, targets
from rulebook.warband.warriors import BandGame, Warrior, in_sights, patients


def for_phase(game: BandGame, side: BattleSide, phase: Phase) -> Orders:
    if phase is Phase.SHOOT:
        return partial(_shoot, game)
    enemies = [enemy for enemy in game.on_table[side.enemy] if enemy.takes_orders]
    return partial(_move, game, game.objective.goals(game, side.enemy, enemies))


def _move(game: BandGame, enemy_goals: Mapping[AnyUnit, Goal], unit: Warrior) -> Order:
    """Heal, or engage the first foe that can be reached, or else make the best move."""
    if patient := targets.best_patient(game, unit, patients(game, unit)):
        return Order(targets=[patient])
    moves = positions.best_moves(game, unit, enemy_goals)
    foes = [move.foe for move in takewhile(lambda move: move.foe, moves)]
    move = moves[len(foes)]
    to = towards(unit.at, move.to, move.allowance) if move.allowance else None
    return Order(to, foes, exit=move.exit)


def _shoot(game: BandGame, unit: Warrior) -> Order:
    if unit.stats.weapon is None or targets.keeps_quiet(game, unit):
        return HOLD
    seen = in_sights(game, unit, unit.stats.weapon)
    return Order(targets=targets.worth_the_risk(game, unit, seen))
