"""The commander that leaves each phase of a turn to the battle system's tactics (B1)."""

from functools import partial

from rulebook.table import scoring
from rulebook.table.computer.deploying import Deployer
from rulebook.table.game import AnyGame, Commander
from rulebook.table.geometry.points import along, heading, turned
from rulebook.table.sides import BattleSide
from rulebook.table.special_rules import sentries
from rulebook.table.state.orders import Order, Orders, Phase, Step
from rulebook.table.state.table_units import AnyUnit


class Computer(Commander):
    """Commands a side by its plan. It reads only what that side may see."""

    def orders(self, game: AnyGame, step: Step) -> Orders:
        if step.phase is Phase.DEPLOY:
            return Deployer(game, step).order
        if step.units:
            return partial(_walk_the_round, game)
        return game.system.tactics(game, step.side, step.phase)

    def withdraws(self, game: AnyGame, side: BattleSide) -> bool:
        limit = game.plans[side].withdraw_at
        return (
            limit is not None and scoring.share_lost(game.units[side], game.points[side]) >= limit
        )


COMPUTER = Computer()


def _walk_the_round(game: AnyGame, sentry: AnyUnit) -> Order:
    """Walk a sentry round what it guards, since it does not know that anybody is coming (R7)."""
    centre = game.layout.zones[BattleSide.DEFENDER][0].shape.centre
    return Order(along(sentry.at, turned(heading(centre, sentry.at), 7), sentries.PACE))
