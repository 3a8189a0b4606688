"""The commander of the sides that people play: it gives their orders, or stops to ask for some."""

import math
from collections.abc import Callable, Collection, Mapping
from typing import Any

from rulebook.command import prompts
from rulebook.command.answers import OrderEntry, StepOrders
from rulebook.command.prompt_document import Prompt
from rulebook.table.computer import COMPUTER
from rulebook.table.game import AnyGame, Commander
from rulebook.table.sides import BattleSide
from rulebook.table.state.orders import HOLD, Order, Orders, Phase, Step
from rulebook.table.state.table_units import AnyUnit


class OrdersNeeded(Exception):
    """Stops a game at a step that nobody has answered yet. The game cannot be played on."""

    def __init__(self, write_prompt: Callable[[], Prompt]) -> None:
        self.write_prompt = write_prompt


class People(Commander):
    """Commands both sides of one game, so that it can number the steps.

    The computer takes every step of a side that is not in `sides`, and any unit with no order.
    Unless it `asks`, the computer takes every step that has no answer, too.
    """

    def __init__(
        self, sides: Collection[BattleSide], answers: Collection[StepOrders], *, asks: bool = True
    ) -> None:
        self.sides = set(sides)
        self.answers = {answer.step: answer for answer in answers}
        self.last_answered = max(self.answers, default=0) if asks else math.inf
        self.steps = 0
        self.later: dict[tuple[BattleSide, int, Phase], Mapping[str, OrderEntry] | None] = {}
        self.withdrawing: set[BattleSide] = set()

    def orders(self, game: AnyGame, step: Step) -> Orders:
        self.steps += 1
        computer = COMPUTER.orders(game, step)
        entries = self._entries(game, step, computer) if step.side in self.sides else None
        if not entries:
            return computer

        def order(unit: AnyUnit) -> Order:
            if unit.id not in entries:
                return computer(unit)
            given = _as_order(game, step, unit, entries[unit.id])
            if step.phase is Phase.SHOOT and entries[unit.id].target is not None:
                # Its target may be gone, or hidden by the night, when the unit comes to fire.
                return given._replace(targets=[*given.targets, *computer(unit).targets])
            return given

        return order

    def withdraws(self, game: AnyGame, side: BattleSide) -> bool:
        return side in self.withdrawing or COMPUTER.withdraws(game, side)

    def ask(self, game: AnyGame, step: Step, computer: Orders) -> StepOrders | None:
        """Get the answer to a step that has none yet. A step with nothing to decide needs none."""
        if choices := prompts.choices_in(game, step):
            raise OrdersNeeded(
                lambda: prompts.write_prompt(game, step, self.steps, choices, computer)
            )
        return None

    def _entries(
        self, game: AnyGame, step: Step, computer: Orders
    ) -> Mapping[str, OrderEntry] | None:
        sent_early = self.later.get((step.side, game.turn, step.phase))
        answer = self.answers.get(self.steps)
        if answer is None and sent_early is None and self.steps > self.last_answered:
            answer = self.ask(game, step, computer)
        if answer is None:
            return sent_early
        self.later[step.side, game.turn, Phase.SHOOT] = answer.shoot
        self.later[step.side, game.turn, Phase.CHARGE] = answer.charge
        if answer.withdraw:
            self.withdrawing.add(step.side)
        if answer.hand_over or answer.withdraw:
            self.sides.discard(step.side)
        return answer.orders


def _as_order(game: AnyGame, step: Step, unit: AnyUnit, entry: OrderEntry) -> Order:
    """Look up what an order names. One that was sent early may name what it cannot have."""
    if entry.to is not None:
        return Order((entry.to[0], entry.to[1]), trap=entry.trap)
    if entry.leave is not None and entry.leave in game.objective.exits(step.side):
        return Order(entry.leave.nearest(game.ground.bounds, unit.at), exit=entry.leave)
    if entry.target is None:
        return HOLD
    if step.phase is Phase.DEPLOY:
        known: list[Any] = list(step.units)
    elif step.phase is Phase.MOVE:
        known = game.all_on_table()
    else:
        known = [*game.enemies(unit), *game.fortifications_facing(step.side)]
    return Order(targets=[each for each in known if each.id == entry.target], weapon=entry.weapon)
