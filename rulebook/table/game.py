"""The state of one battle."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Generic, TypeVar

from rulebook.dice import Stream
from rulebook.table.forces import AnyUnit, Model, Status
from rulebook.table.geometry import Point
from rulebook.table.goals import Goal
from rulebook.table.ground import Ground, Piece
from rulebook.table.kinds import Side
from rulebook.table.layout import Layout
from rulebook.table.log import Log, Throw
from rulebook.table.missions import Mission, Special

if TYPE_CHECKING:
    from rulebook.table.objectives import Objective
    from rulebook.table.seam import System

U = TypeVar("U", bound=AnyUnit, covariant=True)


@dataclass(slots=True)
class Watch:
    """R7: `quiet` until the alarm. `bodies` are where sentries fell."""

    quiet: bool = False
    bodies: list[Point] = field(default_factory=list)


@dataclass(slots=True)
class Hazards:
    """R1: what the defender made of its markers. The attacker knows only the fields `found`."""

    markers: list[Piece] = field(default_factory=list)
    traps: list[Piece] = field(default_factory=list)
    minefields: list[Piece] = field(default_factory=list)
    found: list[Piece] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class Game(Generic[U]):
    """Every die of `dice` goes in the log. `whim` makes the choices that are not dice."""

    system: "System"
    mission: Mission
    objective: "Objective"
    layout: Layout
    ground: Ground
    dice: Stream
    whim: Stream
    log: Log
    names: dict[Side, str]
    points: dict[Side, int]
    turn: int = 0
    active: Side | None = None
    units: dict[Side, list[U]] = field(default_factory=lambda: {side: [] for side in Side})
    on_table: dict[Side, list[U]] = field(default_factory=lambda: {side: [] for side in Side})
    goals: dict[AnyUnit, Goal] = field(default_factory=dict)
    scores: dict[Side, float] = field(default_factory=lambda: dict.fromkeys(Side, 0.0))
    watch: Watch = field(default_factory=Watch)
    hazards: Hazards = field(default_factory=Hazards)

    @property
    def turns_left(self) -> int:
        """This turn included."""
        return self.mission.turns - max(1, self.turn) + 1

    def uses(self, rule: Special) -> bool:
        return rule in self.mission.rules

    def throw(self, purpose: str, count: int, need: int | None = None, sides: int = 6) -> Throw:
        fraction = self.dice.fraction
        return Throw(purpose, need, [int(fraction() * sides) + 1 for _ in range(count)], sides)

    def enemies(self, unit: AnyUnit) -> list[U]:
        return self.on_table[unit.side.enemy]

    def everyone(self) -> list[U]:
        return self.on_table[Side.ATTACKER] + self.on_table[Side.DEFENDER]


AnyGame = Game[AnyUnit]


def enlist(game: AnyGame, unit: AnyUnit, side: Side) -> None:
    """Give a new unit and its models their ids. It starts off the table."""
    game.units[side].append(unit)
    unit.id = f"{side[0].upper()}{len(game.units[side])}"
    unit.side = side
    unit.edge = game.layout.zones[side][0].edge
    unit.everyone = tuple(unit.models)
    for number, model in enumerate(unit.models, 1):
        model.id = f"{unit.id}.{number}"
    unit.refit()


def put_down(game: AnyGame, unit: AnyUnit, points: Sequence[Point], facing: Point) -> None:
    spots = list(points)
    for model in sorted(unit.models, key=lambda model: not model.leads):
        foremost = max(spots, key=lambda spot: spot[0] * facing[0] + spot[1] * facing[1])
        model.at = foremost if model.leads else spots[0]
        spots.remove(model.at)
    unit.facing = facing
    unit.locate()
    unit.status = Status.TABLE
    game.on_table[unit.side].append(unit)


def take_off(game: AnyGame, unit: AnyUnit, status: Status) -> None:
    if unit.status is Status.TABLE:
        game.on_table[unit.side].remove(unit)
    if unit.carrier is not None:
        unit.carrier.passengers.remove(unit)
        unit.carrier = None
    unit.status = status
    for foe in unit.foes:
        foe.foes.remove(unit)
    unit.foes.clear()


def remove_casualties(game: AnyGame, unit: AnyUnit, slain: Sequence[Model]) -> None:
    """The entry that says how they died must already be in the log, with them in its `remove`."""
    if not slain:
        return
    for model in slain:
        unit.models.remove(model)
    unit.deaths += len(slain)
    if unit.sentry:
        game.watch.bodies += [model.at for model in slain]
    if unit.models:
        unit.locate()
        return
    take_off(game, unit, Status.DESTROYED)
    if len(unit.everyone) > 1:
        game.log.add("destroyed", f"{unit.name} is wiped out.", unit=unit)
