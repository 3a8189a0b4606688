"""M3-M10: where an army can go this turn, and by which route."""

import heapq
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from rulebook.hexmap.army import Army
from rulebook.hexmap.board import Board
from rulebook.hexmap.grid import Hex
from rulebook.hexmap.steps import Bar, March, Progress, movement_points
from rulebook.refusal import Illegal, NotNow
from rulebook.ruleset import Movement


@dataclass(frozen=True, slots=True)
class Route:
    """`path` is the hexes entered, and `costs` the thirds spent on reaching each of them."""

    start: Hex
    path: tuple[Hex, ...]
    costs: tuple[int, ...]
    by_sea: bool
    allowance: int
    engages: Army | None

    @property
    def end(self) -> Hex:
        return self.path[-1]

    @property
    def thirds(self) -> int:
        return self.costs[-1]

    @property
    def came_from(self) -> Hex:
        """The last step decides where a target can flee, and where a beaten mover goes."""
        return (self.start, *self.path)[-2]

    def cut_to(self, steps: int) -> "Route":
        return replace(self, path=self.path[:steps], costs=self.costs[:steps], engages=None)


def reach(army: Army, others: Collection[Army], board: Board, rules: Movement) -> dict[Hex, Route]:
    """M9: each hex where the move may end, by land if that fits and otherwise by sea."""
    if army.moved or army.engaged:
        return {}
    routes: dict[Hex, Route] = {}
    for march in reversed(_marches(army, others, board, rules)):
        routes |= _cheapest_routes(march)
    return routes


def plan(
    army: Army, goal: Hex | list[Hex], others: Collection[Army], board: Board, rules: Movement
) -> Route:
    """M9: the route to a destination, or the whole path as the player gave it."""
    check_may_move(army)
    if isinstance(goal, Hex):
        route = reach(army, others, board, rules).get(goal)
        return route or _refuse_destination(_marches(army, others, board, rules), goal)
    if not goal:
        raise Illegal("empty_path", "A path lists at least one hex to enter.", rule="M9")
    by_sea = board.is_water(army.place) or (army.place in board.ports and board.is_water(goal[0]))
    return _walk(March(army, others, board, rules, by_sea=by_sea), goal)


def check_may_move(army: Army) -> None:
    if army.engaged:
        detail = f"{army.name} is engaged, and cannot move until that is settled."
        raise NotNow("engaged", detail, rule="M8")
    if army.moved:
        raise NotNow("already_moved", f"{army.name} has already moved this turn.", rule="M3")


def _marches(army: Army, others: Collection[Army], board: Board, rules: Movement) -> list[March]:
    """M7: the ways that the army may set out, land first."""
    afloat = board.is_water(army.place)
    ways = [True] if afloat else [False, True] if army.place in board.ports else [False]
    return [March(army, others, board, rules, by_sea=by_sea) for by_sea in ways]


def _cheapest_routes(march: March) -> dict[Hex, Route]:
    """Dijkstra. Ties go to the fewest steps, then to the lowest columns and rows."""
    board, start = march.board, march.army.place
    queue: list[tuple[int, int, tuple[Hex, ...], tuple[int, ...], Progress]]
    queue = [(0, 0, (), (), march.start)]
    seen: set[tuple[Hex, int, bool]] = set()
    routes: dict[Hex, Route] = {}
    while queue:
        _, steps, path, costs, progress = heapq.heappop(queue)
        here = path[-1] if path else start
        # A dearer way here may still be the better one onward, if it has kept its free step.
        if (state := (here, progress.free_road_steps, progress.halted)) in seen:
            continue
        seen.add(state)
        if here not in routes and march.may_end_at(here):
            routes[here] = _route(march, path, costs)
        if progress.halted:
            continue
        for there in board.layout.neighbours(here):
            if march.by_sea and board.is_land(here) and board.is_land(there):
                continue  # M7: from a port, the first step is onto water.
            after = march.step(progress, here, there)
            if isinstance(after, Progress):
                entry = (after.spent, steps + 1, (*path, there), (*costs, after.spent), after)
                heapq.heappush(queue, entry)
    return routes


def _walk(march: March, path: Sequence[Hex]) -> Route:
    here, progress, costs = march.army.place, march.start, []
    for there in path:
        if progress.halted:
            raise march.halted_at(here)
        if march.board.layout.distance(here, there) != 1:
            detail = f"{there} is not next to {here}. A path lists each hex entered, in order."
            raise Illegal("not_adjacent", detail, rule="M9")
        after = march.step(progress, here, there)
        if after is Bar.TOO_FAR:
            raise march.too_far(progress, here, there)
        if isinstance(after, Bar):
            raise march.barred(after, there)
        here, progress = there, after
        costs.append(progress.spent)
    if not march.may_end_at(here):
        raise march.cannot_end_at(here)
    return _route(march, tuple(path), tuple(costs))


def _route(march: March, path: tuple[Hex, ...], costs: tuple[int, ...]) -> Route:
    enemy = march.enemy_at(path[-1])
    return Route(march.army.place, path, costs, march.by_sea, march.allowance, enemy)


def _refuse_destination(marches: list[March], destination: Hex) -> Route:
    """Name what stops the army: the hex itself, or the first step that it cannot pay for."""
    march = marches[-1]
    army, board = march.army, march.board
    if bar := march.bar_at(destination, board.terrain(destination)):
        raise march.barred(bar, destination)
    if not march.may_end_at(destination):
        raise march.cannot_end_at(destination)
    for march in marches:
        tireless = March(army, march.others.values(), board, march.rules, by_sea=march.by_sea)
        tireless.allowance *= 2
        if route := _cheapest_routes(tireless).get(destination):
            return _walk(march, route.path)
    detail = (
        f"{destination} is {board.layout.distance(army.place, destination)} hexes from "
        f"{army.name}, and no route there fits its {movement_points(marches[0].allowance)} MP."
    )
    raise Illegal("out_of_reach", detail, rule="M9")
