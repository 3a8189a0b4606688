"""Roads between the cities.

M5 joins any two adjacent road hexes, so a road keeps clear of another until it means to meet it.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from rulebook.dice import Stream
from rulebook.hexmap.generator.draft_map import UNREACHED, DraftMap
from rulebook.hexmap.terrain import Terrain

_BUILDING_COST = {
    Terrain.CITY: 0.5,
    Terrain.SPRAWL: 0.6,
    Terrain.CLEAR: 1.0,
    Terrain.FOREST: 1.7,
    Terrain.HILLS: 2.0,
    Terrain.MOUNTAINS: 4.5,
}
_HIGHWAY_COST = {terrain: 1.3 + 0.15 * cost for terrain, cost in _BUILDING_COST.items()}
_EXISTING_ROAD = 0.45
_BRUSHING_A_ROAD = 1.6
_LONGEST_DETOUR = 4
_LONGEST_HIGHWAY = 10


def lay_highways(
    draft: DraftMap, links: list[tuple[int, int]], roads: set[int], stream: Stream
) -> None:
    """Add a nearly straight road for each link. Where one meets mountains, it makes a pass."""
    builder = _Builder(draft, roads, on_road=0.95)
    ground, fraction = draft.ground, stream.fraction
    land_near = cache(lambda start: draft.steps_overland(start, _LONGEST_HIGHWAY))
    for start, end in links:
        near = land_near(start)
        if end in near:
            cost = {cell: _HIGHWAY_COST[ground[cell]] + 0.2 * fraction() for cell in near}
            builder.lay(start, end, cost)


def lay_roads(draft: DraftMap, cities: list[int], roads: set[int], stream: Stream) -> None:
    """Add roads that join neighbouring cities."""
    cost = {
        cell: _BUILDING_COST[draft.ground[cell]] + 0.4 * stream.fraction() for cell in draft.land()
    }
    builder = _Builder(draft, roads, _EXISTING_ROAD)
    for start, end in _links(draft, cities):
        builder.lay(start, end, cost)
    _thin(draft, roads)


def _links(draft: DraftMap, cities: list[int]) -> list[tuple[int, int]]:
    """Neighbouring cities, nearest first, unless a few links already lead from one to the other."""
    steps, nearest = draft.spread(cities, overland=True)
    gaps: dict[tuple[int, int], int] = {}
    for cell, ours in enumerate(nearest):
        for other in draft.neighbours[cell] if ours != UNREACHED else ():
            if ours < nearest[other]:
                pair = cities[ours], cities[nearest[other]]
                gap = steps[cell] + steps[other]
                gaps[pair] = min(gap, gaps.get(pair, gap))
    linked: defaultdict[int, set[int]] = defaultdict(set)
    links = []
    for start, end in sorted(gaps, key=gaps.__getitem__):
        reached = {start}
        for _ in range(_LONGEST_DETOUR):
            reached.update(*[linked[city] for city in reached])
        if end not in reached:
            linked[start].add(end)
            linked[end].add(start)
            links.append((start, end))
    return links


class _Builder:
    """Adds the cheapest ways to `roads`. A step along a road already laid costs `on_road`."""

    def __init__(self, draft: DraftMap, roads: set[int], on_road: float) -> None:
        self._neighbours, self._roads, self._on_road = draft.neighbours, roads, on_road
        self._roads_beside = [0] * len(draft.cells)
        self._count(roads)

    def lay(self, start: int, end: int, cost: dict[int, float]) -> None:
        """Join two cells. New road may be built only on those that have a `cost`."""
        new = set(self._route(start, end, cost)) - self._roads
        self._roads |= new
        self._count(new)

    def _count(self, new: Iterable[int]) -> None:
        for cell in new:
            for other in self._neighbours[cell]:
                self._roads_beside[other] += 1

    def _route(self, start: int, end: int, cost: dict[int, float]) -> list[int]:
        """Search cheapest first. A step's price is its cell's, so the first way in is the best."""
        neighbours, roads, beside = self._neighbours, self._roads, self._roads_beside
        came_from = {start: start}
        frontier = [(0.0, start)]
        while end not in came_from:
            spent, cell = heapq.heappop(frontier)
            for other in neighbours[cell]:
                if other in came_from:
                    continue
                came_from[other] = cell
                if other in roads:
                    heapq.heappush(frontier, (spent + self._on_road, other))
                elif other in cost:
                    step = cost[other] + _BRUSHING_A_ROAD * beside[other]
                    heapq.heappush(frontier, (spent + step, other))
        route = [end]
        while route[-1] != start:
            route.append(came_from[route[-1]])
        return route


def _thin(draft: DraftMap, roads: set[int]) -> None:
    """Remove each road hex whose neighbours stay joined without it."""
    waiting = sorted(roads)
    for cell in waiting:
        if cell not in roads or draft.ground[cell] is Terrain.CITY:
            continue
        around = roads.intersection(draft.neighbours[cell])
        joins = sum(len(around.intersection(draft.neighbours[other])) for other in around) // 2
        if joins >= len(around) - 1:
            roads.remove(cell)
            waiting += sorted(around)
