"""Minefields: who knows of them, and what happens to a unit that crosses one (R3)."""

from collections.abc import Sequence

from rulebook.table.game import AnyGame
from rulebook.table.geometry.points import Point
from rulebook.table.sides import BattleSide
from rulebook.table.state.table_units import AnyUnit, Model
from rulebook.table.terrain.ground import Piece
from rulebook.table.wording import counted

MINE_NEED = 4  # R3


def known_minefields(game: AnyGame, side: BattleSide) -> list[Piece]:
    return game.hazards.minefields if side is BattleSide.DEFENDER else game.hazards.found


def mine_risk(game: AnyGame, unit: AnyUnit, to: Point) -> float:
    """Estimate how many minefield crossings a move would cost, now and next turn.

    The attacker goes by the fields that it has found, and is wary of any marker that is left.
    """
    risk = 0.0
    for field in known_minefields(game, unit.side):
        crosses = to != unit.at and field.shape.crossed(unit.at, to, unit.radius * 0.7)
        risk += crosses + 0.7 * (field.shape.gap(to) < unit.radius * 0.7 + 0.1)
    if unit.side is BattleSide.ATTACKER and to != unit.at:
        risk += 0.2 * any(m.shape.crossed(unit.at, to, 4) for m in game.hazards.markers)
    return risk


def cross_minefields(game: AnyGame, unit: AnyUnit, lines: Sequence[tuple[Point, Point]]) -> None:
    """Roll for mines: once a model a move, however many fields it crosses (R3)."""
    entered: list[Model] = []
    known, found = len(known_minefields(game, unit.side)), len(game.hazards.found)
    for field in game.hazards.minefields:
        for model, (start, end) in zip(unit.models, lines, strict=True):
            if start != end and model not in entered and field.shape.crossed(start, end):
                entered.append(model)
                if field not in game.hazards.found:
                    game.hazards.found.append(field)
    if not entered:
        return
    roll = game.throw("mine", len(entered), MINE_NEED)
    unawares = len(known_minefields(game, unit.side)) > known
    where = "blunders into a hidden minefield" if unawares else "is in a minefield"
    text = f"{unit.name} {where}, and sets off {counted(roll.passed, 'mine')}."
    game.log.rule("R3", text, unit=unit, rolls=[roll], add_pieces=game.hazards.found[found:])
    struck = [model for model, die in zip(entered, roll.dice, strict=True) if die >= MINE_NEED]
    if struck:
        game.system.set_off_mines(game, unit, struck)
