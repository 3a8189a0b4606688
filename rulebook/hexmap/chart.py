"""M2, M5, M7: what each step costs, as a graph that is worked out once and kept with the board."""

from collections import defaultdict

from rulebook.hexmap.board import Board
from rulebook.hexmap.grid import Hex
from rulebook.hexmap.terrain import Terrain
from rulebook.ruleset import Movement

# Past this many footings a chart starts again, which bounds its memory on the largest maps.
_MOST_KEPT = 40_000


class Footing:
    """A hex, as a move stands in it. One that is `halted` may end here, but not go on."""

    __slots__ = ("climbs", "free_road_steps", "halted", "place", "steps")

    def __init__(self, place: Hex, free_road_steps: int, halted: bool) -> None:
        self.place = place
        self.free_road_steps = free_road_steps
        self.halted = halted
        # By cost, cheapest first. None until `Chart.survey`.
        self.steps: list[tuple[int, list[Footing]]] | None = None
        # Into mountains, which cost all that is left.
        self.climbs: list[Footing] = []


class Chart:
    """The steps of a land move, or those of a sea move (M7: never both). It knows of no army."""

    def __init__(self, board: Board, rules: Movement, *, by_sea: bool) -> None:
        self.board = board
        self.rules = rules
        self.by_sea = by_sea
        self._footings: dict[tuple[Hex, int, bool], Footing] = {}

    @staticmethod
    def of(board: Board, rules: Movement, *, by_sea: bool) -> "Chart":
        chart = board.charts.get((rules, by_sea))
        if not isinstance(chart, Chart) or len(chart._footings) > _MOST_KEPT:
            chart = board.charts[rules, by_sea] = Chart(board, rules, by_sea=by_sea)
        return chart

    def footing(self, place: Hex, free_road_steps: int = 0, *, halted: bool = False) -> Footing:
        key = (place, 0 if halted else free_road_steps, halted)
        return self._footings.get(key) or self._footings.setdefault(key, Footing(*key))

    def step(self, here: Footing, there: Hex) -> tuple[Footing, int | None] | None:
        """Where a step leads, and its cost: None for all that is left. None if there is no step."""
        board, rules, free_steps = self.board, self.rules, here.free_road_steps
        terrain = board.terrain(there)
        if self.by_sea:
            if terrain is Terrain.WATER:
                return self.footing(there), rules.water
            landing = terrain.is_land and board.is_water(here.place)
            return (self.footing(there, halted=True), rules.landing) if landing else None
        if not terrain.is_land:
            return None
        if here.place in board.roads and there in board.roads:
            # M5: the mounted army's extra is one step, not a point added to its pool.
            cost = 0 if free_steps else rules.road_step
            return self.footing(there, max(free_steps - 1, 0)), cost
        if terrain is Terrain.MOUNTAINS:
            return self.footing(there, halted=True), None
        return self.footing(there, free_steps), rules.terrain[terrain]

    def survey(self, here: Footing) -> list[tuple[int, list[Footing]]]:
        by_cost: defaultdict[int, list[Footing]] = defaultdict(list)
        climbs: list[Footing] = []
        for there in () if here.halted else sorted(self.board.layout.neighbours(here.place)):
            if step := self.step(here, there):
                (climbs if step[1] is None else by_cost[step[1]]).append(step[0])
        here.climbs = climbs
        here.steps = steps = sorted(by_cost.items())
        return steps
