"""The computer's order for a squad, in each phase of a turn."""

from collections.abc import Callable

from rulebook.squad.squads import Squad, SquadGame
from rulebook.squad.tactics import charges, positions, targets
from rulebook.table.geometry.points import distance
from rulebook.table.special_rules import sentries
from rulebook.table.state.orders import HOLD, Order, Phase


def _move(game: SquadGame, unit: Squad) -> Order:
    if unit.carrier is not None:
        return Order(positions.where_to_get_out(game, unit, unit.carrier))
    if unit.profile.mine:
        enemy = min(game.enemies(unit), key=lambda each: distance(each.at, unit.at), default=None)
        return Order(enemy.nearest(unit.at)) if enemy else HOLD
    move = positions.choose_move(game, unit)
    return Order(move.to, pace=move.allowance, exit=move.exit) if move else HOLD


def _shoot(game: SquadGame, unit: Squad) -> Order:
    choices = targets.rank_targets(game, unit) if unit.may_shoot else []
    best = choices[0].worth if choices else 0.0
    if unit.profile.fleet and (move := positions.fleet_move(game, unit, best)):
        return Order(move.to, exit=move.exit)
    if not choices or targets.holds_fire_to_charge(game, unit, best):
        return HOLD
    ranked = [choice.target for choice in choices]
    return Order(targets=ranked, quiet=sentries.should_stay_hidden(game))


def _charge(game: SquadGame, unit: Squad) -> Order:
    best = charges.best_charge(game, unit)
    return Order(targets=[best.target]) if best else HOLD


BY_PHASE: dict[Phase, Callable[[SquadGame, Squad], Order]] = {
    Phase.MOVE: _move,
    Phase.SHOOT: _shoot,
    Phase.CHARGE: _charge,
}
