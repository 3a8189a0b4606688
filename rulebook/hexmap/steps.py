"""M2-M8: what one step costs, what bars it, and how to say so."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from rulebook.hexmap.army import Army
from rulebook.hexmap.board import Board
from rulebook.hexmap.grid import Hex
from rulebook.hexmap.terrain import Terrain
from rulebook.refusal import Illegal
from rulebook.ruleset import Movement

_THIRDS = ("", "⅓", "⅔")


def movement_points(thirds: int) -> str:
    """4 reads as "1⅓"."""
    whole, part = divmod(thirds, 3)
    return f"{whole if whole or not part else ''}{_THIRDS[part]}"


class Progress(NamedTuple):
    """How far a move has got. `halted` is a move that may end here but not go on."""

    spent: int
    free_road_steps: int
    halted: bool = False


class Bar(StrEnum):
    """Why a step cannot be taken. The value is the refusal's code."""

    OFF_MAP = "off_map"
    ENGAGEMENT = "engagement_in_the_way"
    ENEMY_AFLOAT = "enemy_afloat"
    WATER = "water"
    TOO_FAR = "not_enough_movement"


class March:
    """One army's move by land or by sea (M7: never both), among the armies around it."""

    def __init__(
        self, army: Army, others: Iterable[Army], board: Board, rules: Movement, *, by_sea: bool
    ) -> None:
        self.army = army
        self.board = board
        self.rules = rules
        self.by_sea = by_sea
        self.others = {other.place: other for other in others if other.id != army.id}
        self.allowance = rules.sea if by_sea else rules.mounted if army.mounted else rules.foot
        self.start = Progress(0, rules.free_road_steps if army.mounted and not by_sea else 0)

    def step(self, progress: Progress, here: Hex, there: Hex) -> Progress | Bar:
        terrain = self.board.terrain(there)
        if bar := self.bar_at(there, terrain):
            return bar
        spent, free_steps, _ = progress
        halted = self.enemy_at(there) is not None  # M10
        if self.by_sea:
            spent += self.rules.landing if terrain.is_land else self.rules.water
            halted = terrain.is_land
        elif here in self.board.roads and there in self.board.roads:
            # M5: the mounted army's extra is one step, not a point added to its pool.
            spent += 0 if free_steps else self.rules.road_step
            free_steps = max(free_steps - 1, 0)
        elif terrain is Terrain.MOUNTAINS:
            spent = max(spent + self.rules.mountains_need, self.allowance)  # M2, M6
            halted = True
        else:
            spent += self.rules.terrain[terrain]
        return Progress(spent, free_steps, halted) if spent <= self.allowance else Bar.TOO_FAR

    def bar_at(self, there: Hex, terrain: Terrain) -> Bar | None:
        """What keeps this move out of a hex, however it comes."""
        if terrain is Terrain.OFF_MAP:
            return Bar.OFF_MAP
        if terrain is Terrain.WATER and not self.by_sea:
            return Bar.WATER
        if other := self.others.get(there):
            if other.engaged:
                return Bar.ENGAGEMENT
            if terrain is Terrain.WATER and other.side != self.army.side:
                return Bar.ENEMY_AFLOAT
        return None

    def enemy_at(self, place: Hex) -> Army | None:
        other = self.others.get(place)
        return other if other and other.side != self.army.side else None

    def may_end_at(self, place: Hex) -> bool:
        """M8: not on a friend, and not where it began."""
        return place != self.army.place and (
            place not in self.others or self.enemy_at(place) is not None
        )

    def barred(self, bar: Bar, there: Hex) -> Illegal:
        """The refusal for anything that `bar_at` returns."""
        detail, rule = {
            Bar.OFF_MAP: (f"{there} is off the map.", "M2"),
            Bar.ENGAGEMENT: (f"Two armies are engaged at {there}; nobody else may enter.", "M8"),
            Bar.ENEMY_AFLOAT: (f"An enemy is afloat at {there}, and nobody fights at sea.", "M8"),
            Bar.WATER: (
                f"{there} is water. An army sails only from a port that it starts its move on, "
                "and one move is by land or by sea, never both.",
                "M7",
            ),
        }[bar]
        return Illegal(bar.value, detail, rule=rule)

    def too_far(self, progress: Progress, here: Hex, there: Hex) -> Illegal:
        terrain, rules = self.board.terrain(there), self.rules
        if self.by_sea and terrain.is_land:
            what, cost, rule = f"Landing at {there} costs", rules.landing, "M7"
        elif self.by_sea:
            what, cost, rule = f"{there} is water and costs", rules.water, "M7"
        elif here in self.board.roads and there in self.board.roads:
            what, cost, rule = f"The road to {there} costs", rules.road_step, "M5"
        elif terrain is Terrain.MOUNTAINS:
            what, cost, rule = f"{there} is mountains and needs", rules.mountains_need, "M6"
        else:
            what, cost, rule = f"{there} is {terrain} and costs", rules.terrain[terrain], "M3"
        left = self.allowance - progress.spent
        detail = (
            f"{what} {movement_points(cost)} MP; "
            f"{self.army.name} has {movement_points(left) if left else 'none'} left."
        )
        return Illegal(Bar.TOO_FAR.value, detail, rule=rule)

    def halted_at(self, here: Hex) -> Illegal:
        if self.enemy_at(here):
            return Illegal("enemy_in_the_way", f"The enemy at {here} ends the move.", rule="M10")
        if self.by_sea:
            return Illegal("landed", f"Landing at {here} ends a sea move.", rule="M7")
        return Illegal("mountains", f"Entering the mountains at {here} ends the move.", rule="M2")

    def cannot_end_at(self, place: Hex) -> Illegal:
        if place == self.army.place:
            return Illegal("already_there", f"{self.army.name} is already at {place}.", rule="M8")
        detail = f"A friendly army is at {place}. A move may cross it, but not end there."
        return Illegal("friend_in_the_way", detail, rule="M8")
