"""Add victory points to a game's score, and log them (R9)."""

import math
from collections.abc import Sequence

from rulebook.table.game import AnyGame
from rulebook.table.sides import BattleSide
from rulebook.table.state.table_units import AnyUnit, UnitStatus
from rulebook.table.victory_points import UnitEnding, display_points, share_scored
from rulebook.table.wording import counted


def score_unit(game: AnyGame, unit: AnyUnit) -> None:
    """Score a unit, as it is now, for its enemy."""
    if unit.is_unlisted or not game.objective.scores_kills(unit.side.enemy):
        return
    ending = UnitEnding(
        is_vehicle=unit.kind.is_vehicle,
        models=len(unit.starting_models),
        lost=len(unit.starting_models) - len(unit.models),
        fled=unit.status is UnitStatus.FLED,
        damaged=unit.damaged,
        wounds=unit.starting_models[0].full_wounds,
        wounds_left=unit.starting_models[0].wounds,
    )
    share, reason = share_scored(ending, game.objective.wipe_out_factor)
    add_score(game, unit.side.enemy, unit, unit.points * share, reason)


def share_lost(units: Sequence[AnyUnit], points: int) -> float:
    """Return the share of an army's points that its slain models were worth."""
    lost = math.fsum(unit.points * unit.dead / len(unit.starting_models) for unit in units)
    return round(lost / points, 4) if points else 0.0


def add_score(game: AnyGame, side: BattleSide, unit: AnyUnit, points: float, reason: str) -> None:
    """Give a side victory points on account of a unit, and log why."""
    if points:
        game.scores[side] += points
        text = f"{unit.name} {reason}: {counted(points, 'victory point')} to the {side}."
        game.log.rule("R9", text, unit=unit, side=side.value, points=display_points(points))
