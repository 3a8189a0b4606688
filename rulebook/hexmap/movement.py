"""M3-M10: where an army can go this turn, and by which route."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from rulebook.hexmap.army import Army
from rulebook.hexmap.board import Board
from rulebook.hexmap.chart import Footing
from rulebook.hexmap.grid import Hex
from rulebook.hexmap.steps import March, movement_points
from rulebook.refusal import Illegal, NotNow
from rulebook.ruleset import Movement


class Route(NamedTuple):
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

    def cut_to(self, steps: int, engages: Army | None = None) -> "Route":
        return self._replace(path=self.path[:steps], costs=self.costs[:steps], engages=engages)


def reach(army: Army, others: Collection[Army], board: Board, rules: Movement) -> dict[Hex, Route]:
    """M9: each hex where the move may end, by land if that fits and otherwise by sea."""
    if army.moved or army.engaged:
        return {}
    first, *second = _marches(army, others, board, rules)
    routes = _cheapest_routes(first)
    return _cheapest_routes(second[0]) | routes if second else routes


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
    """Dijkstra, with one queue for each cost. Of equal routes, the first found is kept."""
    allowance, others, by_sea, start = march.allowance, march.others, march.by_sea, march.army.place
    last_climb = allowance - march.rules.mountains_need
    queues: list[list[tuple[Footing, tuple[Hex, ...], tuple[int, ...]]]]
    queues = [[] for _ in range(allowance + 1)]
    queues[0].append((first := march.start, (), ()))
    cheapest = {first: 0}
    routes: dict[Hex, Route] = {}
    for spent, queue in enumerate(queues):
        for here, path, costs in queue:
            if cheapest[here] < spent:
                continue
            place = here.place
            if here is not first:
                path += (place,)
                costs += (spent,)
            if others and (other := others.get(place)):
                if march.bars_the_way(other):
                    continue
                if march.is_enemy(other):  # M10
                    routes.setdefault(place, Route(start, path, costs, by_sea, allowance, other))
                    continue
            elif place not in routes:
                routes[place] = Route(start, path, costs, by_sea, allowance, None)
            for cost, footings in march.chart.survey(here) if here.steps is None else here.steps:
                if (total := spent + cost) > allowance:
                    break
                for there in footings:
                    if there not in cheapest or total < cheapest[there]:
                        cheapest[there] = total
                        queues[total].append((there, path, costs))
            if here.climbs and spent <= last_climb:  # M6
                for there in here.climbs:
                    if there not in cheapest:
                        cheapest[there] = allowance
                        queues[allowance].append((there, path, costs))
    routes.pop(start, None)
    return routes


def _walk(march: March, path: Sequence[Hex]) -> Route:
    here, spent, costs = march.start, 0, []
    for there in path:
        here, spent = march.step(here, spent, there)
        costs.append(spent)
    march.check_may_end(here.place)
    enemy = march.enemy_at(here.place)
    return Route(march.army.place, tuple(path), tuple(costs), march.by_sea, march.allowance, enemy)


def _refuse_destination(marches: list[March], destination: Hex) -> Route:
    """Name what stops the army: the hex itself, or the first step that it cannot pay for."""
    army, board = marches[0].army, marches[0].board
    marches[-1].check_may_enter(destination)
    marches[-1].check_may_end(destination)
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
