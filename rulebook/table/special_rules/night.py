"""Night fighting (R4)."""

import math

from rulebook.table.game import AnyGame
from rulebook.table.missions.mission import SpecialRule
from rulebook.table.state.table_units import AnyUnit

USUAL_SIGHT = 21


def is_night(game: AnyGame) -> bool:
    return game.turn <= game.mission.night_turns and game.uses(SpecialRule.NIGHT)


def expected_sight(game: AnyGame) -> float:
    """Return how far a unit can expect to see, for tactics."""
    return USUAL_SIGHT if is_night(game) else math.inf


def roll_sight(game: AnyGame, unit: AnyUnit) -> float:
    """Roll for how far a unit that is about to shoot can see."""
    if not is_night(game):
        return math.inf
    roll = game.throw("sight", 2)
    sight = roll.total * 3
    game.log.rule("R4", f"{unit.name} sees {sight} inches.", unit=unit, rolls=[roll], sight=sight)
    return sight
