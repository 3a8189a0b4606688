"""The move phase (Q3, Q4, Q7 and Q13)."""

from functools import partial

from rulebook.squad.phases import morale, spore_mines
from rulebook.squad.squads import CRUISING_SPEED, Squad, SquadGame
from rulebook.table.geometry.points import (
    Point,
    centre_of,
    distance,
    heading,
    nearest_first,
    nearest_of,
)
from rulebook.table.missions.layout import Edge
from rulebook.table.movement import transports
from rulebook.table.movement.moves import is_coherent, move_unit
from rulebook.table.sides import BattleSide
from rulebook.table.state.orders import Order, Phase, Step
from rulebook.table.state.table_units import CONTACT, UnitStatus
from rulebook.table.terrain.ground import Feature, Piece
from rulebook.table.wording import inches


def move_phase(game: SquadGame, side: BattleSide) -> None:
    """Move a side's units. The foremost go first, to make room for those behind."""
    orders = game.ask(Step(side, Phase.MOVE))
    for unit in _front_to_back(game, side):
        if unit.status is not UnitStatus.TABLE or unit.foes or unit.pinned:
            continue
        if unit.profile.mine:
            if not unit.moved:
                spore_mines.drift(game, unit, orders(unit).to)
        elif unit.falling_back:
            morale.fall_back(game, unit)
        elif unit.takes_orders:
            if unit.mobile and not unit.moved:
                _move(game, unit, orders(unit))
            for rider in list(unit.passengers):
                if not rider.pinned and (toward := orders(rider).to):
                    transports.disembark(game, rider, unit, toward)


def slow_down(game: SquadGame, unit: Squad, piece: Piece, allowance: float) -> float:
    """Roll for difficult ground: the higher of 2d6, doubled for a move of 12 (Q4)."""
    roll = game.throw("difficult ground", 2)
    slowed = min(allowance, max(roll.dice) * (2 if allowance > 6 else 1))
    rule = "R5" if piece.feature is Feature.RAZORWIRE else "Q4"
    text = f"{unit.name} crosses difficult ground ({piece.name}), and may move {inches(slowed)}."
    game.log.rule(rule, text, unit=unit, rolls=[roll])
    return slowed


def run_fleet(game: SquadGame, unit: Squad, to: Point, exit_by: Edge | None) -> None:
    """Run a fleet unit d6 inches instead of shooting (Q7)."""
    roll = game.throw("fleet", 1)
    text = f"{unit.name} is fleet, and may move {inches(roll.total)} instead of shooting."
    game.log.rule("Q7", text, unit=unit, rolls=[roll])
    move_unit(game, unit, to, roll.total, verb="runs", exit_by=exit_by)


def _front_to_back(game: SquadGame, side: BattleSide) -> list[Squad]:
    enemies = [unit.at for unit in game.on_table[side.enemy]]
    front = centre_of(enemies) if enemies else game.ground.bounds.centre
    units = game.on_table[side]
    return [units[index] for index in nearest_first(front, [unit.at for unit in units])]


def _move(game: SquadGame, unit: Squad, order: Order) -> None:
    """Move a unit as ordered, facing the nearest enemy. A broken chain closes up regardless."""
    enemies = [enemy.at for enemy in game.enemies(unit) if not enemy.profile.mine]
    facing = enemies[nearest_of(unit.at, enemies)] if enemies else None
    if order.to is not None or not is_coherent(unit):
        move_unit(
            game,
            unit,
            order.to or unit.at,
            min(order.pace or _pace_for(unit, order.to or unit.at), unit.speed),
            slowing=partial(slow_down, game, unit),
            facing=facing,
            exit_by=order.exit,
        )
    elif facing is not None and unit.kind.is_vehicle:
        _pivot(game, unit, heading(unit.at, facing))


def _pace_for(unit: Squad, to: Point) -> float:
    """Keep a vehicle slow enough to fire, if that gets it there (Q13)."""
    is_near = distance(unit.at, to) <= CRUISING_SPEED + CONTACT
    return CRUISING_SPEED if unit.kind.is_hull and is_near else unit.speed


def _pivot(game: SquadGame, unit: Squad, way: Point) -> None:
    if way[0] * unit.facing[0] + way[1] * unit.facing[1] < 0.9:
        unit.facing = way
        text = f"{unit.name} turns on the spot."
        game.log.add("turn-to-face", text, unit=unit, place=unit.models)
