"""How soon an army on foot gets from each home to the land near it, by the default rules (M3)."""

import heapq
from collections import defaultdict
from collections.abc import Collection

from rulebook.hexmap.generator.draft_map import DraftMap
from rulebook.hexmap.ruleset import default_ruleset, load_ruleset

_RULES = load_ruleset(default_ruleset()).movement
# A *time* counts thirds of a movement point from the start, with those lost at each turn's end.
TURN = _RULES.foot
HORIZON = 2 * TURN


class TravelTimes:
    """The times from each home to each cell within two turns of it. Homes go by their index."""

    def __init__(self, draft: DraftMap, homes: list[int], roads: Collection[int]) -> None:
        self.homes, self.roads = homes, roads
        self.times = [_times_from(draft, home, roads) for home in homes]
        self._arrivals: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)
        for home, times in enumerate(self.times):
            for cell, time in times.items():
                self._arrivals[cell].append((time, home))

    def first_at(self, cell: int) -> list[int]:
        """Return the homes that get to a cell first."""
        arrivals = sorted(self._arrivals[cell])
        return [home for time, home in arrivals if time == arrivals[0][0]]

    def rival_time(self, home: int, cell: int) -> int:
        """Return when the first of the other homes gets to a cell."""
        others = (time for time, other in self._arrivals[cell] if other != home)
        return min(others, default=HORIZON + 1)

    def leads(self, home: int) -> dict[int, int]:
        """Return the cells that a home reaches in one turn and first, each with by how much."""
        near = ((cell, time) for cell, time in self.times[home].items() if 0 < time <= TURN)
        leads = ((cell, self.rival_time(home, cell) - time) for cell, time in near)
        return {cell: lead for cell, lead in leads if lead > 0}


def _times_from(draft: DraftMap, home: int, roads: Collection[int]) -> dict[int, int]:
    times: dict[int, int] = {}
    queue, soonest = [(0, home)], {home: 0}
    while queue:
        time, cell = heapq.heappop(queue)
        if cell in times:
            continue
        times[cell] = time
        if time == HORIZON:
            continue
        left = TURN - time % TURN
        for other in draft.neighbours[cell]:
            if other in times or not (terrain := draft.ground[other]).is_land:
                continue
            if cell in roads and other in roads:
                cost = _RULES.road_step
            elif terrain.ends_move:
                cost = left if left >= _RULES.mountains_need else TURN
            else:
                cost = _RULES.terrain[terrain]
            arrival = time + cost if cost <= left else time + left + cost
            if arrival < soonest.get(other, HORIZON + 1):
                soonest[other] = arrival
                heapq.heappush(queue, (arrival, other))
    return times
