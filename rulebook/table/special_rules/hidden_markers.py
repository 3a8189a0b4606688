"""Resolve a hidden set-up's markers, and the booby traps and minefields among them (R1 to R3)."""

import math
from collections.abc import Sequence

from rulebook.table.game import AnyGame
from rulebook.table.geometry.points import Point, along, distance, heading
from rulebook.table.geometry.shapes import Circle, Rect
from rulebook.table.missions.mission import SpecialRule
from rulebook.table.sides import BattleSide
from rulebook.table.state.orders import Trap
from rulebook.table.terrain.ground import Feature, Piece
from rulebook.table.wording import inches

LIVE_MARKER_NEED = 4  # R1
MINEFIELD_SIZE = (8, 4)
MARKER_RADIUS = 0.5
FARTHEST_TRAP = 12


def is_hidden(game: AnyGame, side: BattleSide) -> bool:
    return side is BattleSide.DEFENDER and game.uses(SpecialRule.HIDDEN_SETUP)


def add_marker(game: AnyGame, number: int, at: Point) -> Piece:
    return game.ground.add(Feature.MARKER, Circle(at, MARKER_RADIUS), label=f"marker {number}")


def arm_markers(game: AnyGame, markers: Sequence[tuple[Piece, Trap | None]]) -> None:
    """Roll for the markers of reserves (R1).

    Each comes with what the defender wants made of it. The rest are traps and minefields in turn.
    """
    mine_next = game.choice_rng.die(2) == 1
    for marker, wanted in markers:
        roll = game.throw("marker", 1, LIVE_MARKER_NEED)
        if not roll.passed:
            game.ground.remove(marker)
            game.log.rule("R1", f"{marker.name} is a dummy.", rolls=[roll], remove_pieces=[marker])
            continue
        game.hazards.markers.append(marker)
        is_minefield = mine_next if wanted is None else wanted == "minefield"
        laid = [_lay_minefield(game, marker)] if is_minefield else []
        (game.hazards.minefields if laid else game.hazards.traps).extend(laid or [marker])
        text = (
            f"The defender secretly makes {marker.name} a {'minefield' if laid else 'booby trap'}."
        )
        game.log.rule("R1", text, rolls=[roll], add_pieces=laid, known_to=BattleSide.DEFENDER)
        mine_next = not is_minefield


def _lay_minefield(game: AnyGame, marker: Piece) -> Piece:
    """Lay a minefield against its marker, on the side that faces the attacker's zone."""
    at = marker.shape.centre
    across, down = heading(at, game.layout.nearest_zone_point(BattleSide.ATTACKER, at))
    sideways = abs(across) > abs(down)
    outward = (math.copysign(1, across), 0.0) if sideways else (0.0, math.copysign(1, down))
    centre = along(at, outward, MARKER_RADIUS + MINEFIELD_SIZE[1] / 2)
    inside = game.ground.bounds.grown(-MINEFIELD_SIZE[0] / 2)
    shape = Rect.around(inside.nearest(centre), *MINEFIELD_SIZE[:: -1 if sideways else 1])
    return game.ground.add(Feature.MINEFIELD, shape, secret_id=f"{marker.id}m")


def spring_traps(game: AnyGame) -> None:
    """Roll for each booby trap after the attacker's move (R2).

    The attacker gives up its cheapest model in range.
    """
    for trap in list(game.hazards.traps):
        at = trap.shape.centre
        near = [u for u in game.on_table[BattleSide.ATTACKER] if u.gap_to(at) <= FARTHEST_TRAP]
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
            text += " It stays armed."
            game.log.rule("R2", text, rolls=[roll], known_to=BattleSide.DEFENDER)
            continue
        unit, model = min(victims, key=lambda pair: pair[0].points / len(pair[0].starting_models))
        game.hazards.traps.remove(trap)
        game.ground.remove(trap)
        game.hazards.markers = [marker for marker in game.hazards.markers if marker is not trap]
        text = f"The booby trap at {trap.name} goes off and catches {unit.name}."
        game.log.rule(
            "R2", text, unit=unit, rolls=[roll], remove_pieces=[trap], lines=[(at, model.at)]
        )
        game.system.spring_trap(game, unit, model, at)
