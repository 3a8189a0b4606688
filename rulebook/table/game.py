"""A game in progress, and putting units on its table and taking them off."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from rulebook.table.geometry.points import Point
from rulebook.table.objectives import Objective
from rulebook.table.sides import BattleSide
from rulebook.table.state.choices import Choices
from rulebook.table.state.game_state import GameState
from rulebook.table.state.orders import Orders, Phase, Step
from rulebook.table.state.table_units import AnyUnit, Model, UnitStatus

U = TypeVar("U", bound=AnyUnit, covariant=True)


class TableRules(ABC):
    """The part of a battle system that the turn loop calls: its phases, and how hazards hurt.

    A phase gets its orders from `game.ask`, and carries out as much of each as the rules allow.
    """

    @abstractmethod
    def tactics(self, game: "TableGame[Any]", side: BattleSide, phase: Phase) -> Orders:
        """Return the computer's orders for a phase of a turn. Choosing them rolls no dice."""

    @abstractmethod
    def choices(self, game: "TableGame[Any]", unit: Any, phase: Phase) -> Choices:
        """Say what a unit may be ordered to do as a phase of its turn begins, if anything."""

    def may_enter(self, game: "TableGame[Any]", unit: Any) -> bool:
        """Say whether a unit may be put on the table now, or must wait in reserve."""
        return True

    @abstractmethod
    def move(self, game: "TableGame[Any]", side: BattleSide) -> None:
        """Play a side's move phase.

        A unit that has already `moved` came on this turn, and that was its move.
        """

    @abstractmethod
    def shoot(self, game: "TableGame[Any]", side: BattleSide) -> None:
        """Play a side's shooting phase.

        Ask `night.roll_sight` before a unit fires, and tell `sentries.hear_shot` after.
        """

    @abstractmethod
    def fight(self, game: "TableGame[Any]", side: BattleSide) -> None:
        """Play the close combat of a side's turn."""

    @abstractmethod
    def end_turn(self, game: "TableGame[Any]", side: BattleSide) -> None:
        """End a side's turn, even when the alarm has cut it short."""

    @abstractmethod
    def spring_trap(self, game: "TableGame[Any]", unit: Any, model: Any, at: Point) -> None:
        """Hurt the model that the booby trap at `at` has caught (R2)."""

    @abstractmethod
    def set_off_mines(self, game: "TableGame[Any]", unit: Any, models: Sequence[Any]) -> None:
        """Hurt each of these models, which has set off a mine (R3)."""

    @abstractmethod
    def bombard(self, game: "TableGame[Any]", unit: Any, wounds: int) -> None:
        """Deal so many wounds to a unit, which may be aboard a transport (R6)."""


class Commander(ABC):
    """Whoever gives one side its orders: the computer, or a person (B1)."""

    @abstractmethod
    def orders(self, game: "TableGame[Any]", step: Step) -> Orders:
        """Return the orders for a step that is about to be played."""

    @abstractmethod
    def withdraws(self, game: "TableGame[Any]", side: BattleSide) -> bool:
        """Say whether the side gives up the battle, in place of its turn (B3)."""


@dataclass(slots=True, eq=False, kw_only=True)
class TableGame(GameState[U]):
    """A battle in progress: its state, its system's rules, its objective and its commanders."""

    system: TableRules
    objective: Objective
    commanders: Mapping[BattleSide, Commander]

    def ask(self, step: Step) -> Orders:
        return self.commanders[step.side].orders(self, step)


AnyGame = TableGame[AnyUnit]


def add_unit(game: AnyGame, unit: AnyUnit, side: BattleSide) -> None:
    """Give a new unit and its models their ids. It starts off the table."""
    game.units[side].append(unit)
    unit.id = f"{side[0].upper()}{len(game.units[side])}"
    unit.side = side
    unit.edge = game.layout.zones[side][0].edge
    unit.starting_models = tuple(unit.models)
    for number, model in enumerate(unit.models, 1):
        model.id = f"{unit.id}.{number}"
    unit.restore()


def place_on_table(game: AnyGame, unit: AnyUnit, points: Sequence[Point], facing: Point) -> None:
    """Stand a unit's models on these points, with those that lead at the front."""
    spots = list(points)
    for model in sorted(unit.models, key=lambda model: not model.leads):
        model.at = spots[0]
        if model.leads:
            model.at = max(spots, key=lambda spot: spot[0] * facing[0] + spot[1] * facing[1])
        spots.remove(model.at)
    unit.facing = facing
    unit.update_position()
    unit.status = UnitStatus.TABLE
    game.on_table[unit.side].append(unit)


def remove_from_table(game: AnyGame, unit: AnyUnit, status: UnitStatus) -> None:
    """Give a unit a status off the table, freeing it from any transport or melee."""
    if unit.status is UnitStatus.TABLE:
        game.on_table[unit.side].remove(unit)
    if unit.carrier is not None:
        unit.carrier.passengers.remove(unit)
        unit.carrier = None
    unit.status = status
    for foe in unit.foes:
        foe.foes.remove(unit)
    unit.foes.clear()


def remove_casualties(game: AnyGame, unit: AnyUnit, slain: Sequence[Model]) -> None:
    """Take slain models out of a unit.

    The log must already say how they died, with them in that entry's `remove`.
    """
    if not slain:
        return
    for model in slain:
        unit.models.remove(model)
    unit.deaths += len(slain)
    if unit.sentry:
        game.watch.bodies += [model.at for model in slain]
    if unit.models:
        unit.update_position()
        return
    remove_from_table(game, unit, UnitStatus.DESTROYED)
    if len(unit.starting_models) > 1:
        game.log.add("destroyed", f"{unit.name} is wiped out.", unit=unit)
