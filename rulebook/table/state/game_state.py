"""The state of one battle: the table, the units, the score and the dice."""

from dataclasses import dataclass, field
from typing import Generic, TypeVar

from rulebook.dice import Stream
from rulebook.table.geometry.points import Point
from rulebook.table.missions.layout import TableLayout
from rulebook.table.missions.mission import Mission, SpecialRule
from rulebook.table.sides import BattleSide
from rulebook.table.state.goals import Goal
from rulebook.table.state.log import Log, Throw
from rulebook.table.state.plan import USUAL_PLAN, Plan
from rulebook.table.state.table_units import AnyUnit
from rulebook.table.terrain.ground import Feature, Ground, Piece

U = TypeVar("U", bound=AnyUnit, covariant=True)


@dataclass(slots=True)
class SentryWatch:
    """The state of the sentries (R7).

    It is `quiet` until the alarm, and `bodies` are where sentries fell.
    """

    quiet: bool = False
    bodies: list[Point] = field(default_factory=list)


@dataclass(slots=True)
class Hazards:
    """What the defender made of its markers (R1).

    The attacker knows only the minefields `found`.
    """

    markers: list[Piece] = field(default_factory=list)
    traps: list[Piece] = field(default_factory=list)
    minefields: list[Piece] = field(default_factory=list)
    found: list[Piece] = field(default_factory=list)


@dataclass(slots=True, eq=False, kw_only=True)
class GameState(Generic[U]):
    """Everything about a battle that an objective may read.

    Every die of `dice` goes in the log, and `choice_rng` makes the random choices that are not
    dice.
    """

    mission: Mission
    layout: TableLayout
    ground: Ground
    dice: Stream
    choice_rng: Stream
    log: Log
    names: dict[BattleSide, str]
    points: dict[BattleSide, int]
    plans: dict[BattleSide, Plan] = field(
        default_factory=lambda: dict.fromkeys(BattleSide, USUAL_PLAN)
    )
    turn: int = 0
    active: BattleSide | None = None
    units: dict[BattleSide, list[U]] = field(
        default_factory=lambda: {side: [] for side in BattleSide}
    )
    on_table: dict[BattleSide, list[U]] = field(
        default_factory=lambda: {side: [] for side in BattleSide}
    )
    goals: dict[AnyUnit, Goal] = field(default_factory=dict)
    scores: dict[BattleSide, float] = field(default_factory=lambda: dict.fromkeys(BattleSide, 0.0))
    watch: SentryWatch = field(default_factory=SentryWatch)
    hazards: Hazards = field(default_factory=Hazards)

    @property
    def turns_left(self) -> int:
        """The turns left to play, this one included."""
        return self.mission.turns - (self.turn or 1) + 1

    def uses(self, rule: SpecialRule) -> bool:
        return rule in self.mission.rules

    def throw(self, purpose: str, count: int, need: int | None = None, sides: int = 6) -> Throw:
        """Throw `count` dice, each of which passes on `need` or more."""
        return Throw(purpose, need, self.dice.dice(count, sides), sides)

    def enemies(self, unit: AnyUnit) -> list[U]:
        return self.on_table[unit.side.enemy]

    def fortifications_facing(self, side: BattleSide) -> list[Piece]:
        """List the pieces that a side may attack. They are all the defender's."""
        is_attacker = side is BattleSide.ATTACKER
        return self.ground.of(Feature.BUNKER, Feature.TANK_TRAP) if is_attacker else []

    def all_on_table(self) -> list[U]:
        attackers, defenders = self.on_table.values()
        return attackers + defenders


AnyState = GameState[AnyUnit]
