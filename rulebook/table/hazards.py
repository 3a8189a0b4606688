"""R1 to R3: the markers of a hidden set-up, and the traps and minefields that they become."""

from collections.abc import Sequence

from rulebook.table.forces import AnyUnit, Model
from rulebook.table.game import AnyGame
from rulebook.table.geometry import Point, along, distance
from rulebook.table.ground import Feature, Piece
from rulebook.table.kinds import Side
from rulebook.table.log import counted, inches
from rulebook.table.shapes import Circle, Rect

LIVE_MARKER = 4  # R1
MINE = 4  # R3
MINEFIELD = (8, 4)
MARKER_RADIUS = 0.5
FARTHEST_TRAP = 12


def add_marker(game: AnyGame, number: int, at: Point) -> Piece:
    return game.ground.add(Feature.MARKER, Circle(at, MARKER_RADIUS), label=f"marker {number}")


def arm_markers(game: AnyGame, markers: Sequence[tuple[Piece, Point]]) -> None:
    """R1: each marker comes with the way that it faces. The defender lays both kinds in turn."""
    mine_next = game.whim.die(2) == 1
    for marker, outward in markers:
        roll = game.throw("marker", 1, LIVE_MARKER)
        if not roll.passed:
            game.ground.remove(marker)
            game.log.rule("R1", f"{marker.name} is a dummy.", rolls=[roll], remove_pieces=[marker])
            continue
        game.hazards.markers.append(marker)
        if mine_next:
            size = MINEFIELD if outward[0] == 0 else MINEFIELD[::-1]
            centre = along(marker.shape.centre, outward, MARKER_RADIUS + MINEFIELD[1] / 2)
            inside = game.ground.bounds.grown(-MINEFIELD[0] / 2)
            field = game.ground.add(Feature.MINEFIELD, Rect.around(inside.nearest(centre), *size))
            game.hazards.minefields.append(field)
            text = f"The defender secretly makes {marker.name} a minefield."
            game.log.rule("R1", text, rolls=[roll], add_pieces=[field])
        else:
            game.hazards.traps.append(marker)
            text = f"The defender secretly makes {marker.name} a booby trap."
            game.log.rule("R1", text, rolls=[roll])
        mine_next = not mine_next


def known_minefields(game: AnyGame, side: Side) -> list[Piece]:
    return game.hazards.minefields if side is Side.DEFENDER else game.hazards.found


def mine_risk(game: AnyGame, unit: AnyUnit, to: Point) -> float:
    """For tactics: how many minefield crossings a move is likely to cost, now and next turn.

    The attacker goes by the fields that it has found, and is wary of any marker that is left.
    """
    risk = 0.0
    for field in known_minefields(game, unit.side):
        crosses = to != unit.at and field.shape.crossed(unit.at, to, unit.radius * 0.7)
        risk += crosses + 0.7 * (field.shape.gap(to) < unit.radius * 0.7 + 0.1)
    if unit.side is Side.ATTACKER and to != unit.at:
        risk += 0.2 * any(m.shape.crossed(unit.at, to, 4) for m in game.hazards.markers)
    return risk


def spring_traps(game: AnyGame) -> None:
    """R2: after the attacker's move. It gives up its cheapest model in range."""
    for trap in list(game.hazards.traps):
        at = trap.shape.centre
        near = [u for u in game.on_table[Side.ATTACKER] if u.gap_to(at) <= FARTHEST_TRAP]
        if not near:
            continue
        roll = game.throw("range", 2)
        victims = [
            (unit, model)
            for unit in near
            for model in reversed(unit.models)
            if distance(model.at, at) - unit.base <= roll.total
        ]
        if not victims:
            text = f"Nobody is within {inches(roll.total)} of the trap at {trap.name}."
            game.log.rule("R2", f"{text} It stays armed.", rolls=[roll])
            continue
        unit, model = min(victims, key=lambda pair: pair[0].points / len(pair[0].everyone))
        game.hazards.traps.remove(trap)
        game.ground.remove(trap)
        game.hazards.markers = [marker for marker in game.hazards.markers if marker is not trap]
        text = f"The booby trap at {trap.name} goes off and catches {unit.name}."
        game.log.rule(
            "R2", text, unit=unit, rolls=[roll], remove_pieces=[trap], lines=[(at, model.at)]
        )
        game.system.spring_trap(game, unit, model, at)


def cross_minefields(game: AnyGame, unit: AnyUnit, lines: Sequence[tuple[Point, Point]]) -> None:
    """R3: one roll a model a move, however many fields it crosses."""
    entered: list[Model] = []
    known = len(known_minefields(game, unit.side))
    for field in game.hazards.minefields:
        for model, (start, end) in zip(unit.models, lines, strict=True):
            if start != end and model not in entered and field.shape.crossed(start, end):
                entered.append(model)
                if field not in game.hazards.found:
                    game.hazards.found.append(field)
    if not entered:
        return
    roll = game.throw("mine", len(entered), MINE)
    unawares = len(known_minefields(game, unit.side)) > known
    where = "blunders into a hidden minefield" if unawares else "is in a minefield"
    text = f"{unit.name} {where}, and sets off {counted(roll.passed, 'mine')}."
    game.log.rule("R3", text, unit=unit, rolls=[roll])
    struck = [model for model, die in zip(entered, roll.dice, strict=True) if die >= MINE]
    if struck:
        game.system.set_off_mines(game, unit, struck)
