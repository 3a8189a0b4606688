"""Draw a map once, from its coast to its holdings, and say how unfair its homes came out."""

from collections.abc import Callable
from typing import NamedTuple

from rulebook.dice import Stream
from rulebook.hexmap.generator.coast import raise_land
from rulebook.hexmap.generator.draft_map import DraftMap
from rulebook.hexmap.generator.exposure import even_out
from rulebook.hexmap.generator.homes import nearest_rivals, spread_homes
from rulebook.hexmap.generator.lakes import dig_lakes
from rulebook.hexmap.generator.quota import is_compact, quota_for
from rulebook.hexmap.generator.relief import shape_relief
from rulebook.hexmap.generator.roads import lay_highways, lay_roads
from rulebook.hexmap.generator.settlements import found_far_cities, found_homes, found_near_cities
from rulebook.hexmap.generator.small_holdings import SmallHoldings
from rulebook.hexmap.generator.travel_times import HORIZON, TravelTimes
from rulebook.hexmap.grid import Layout

_EVEN_ENOUGH = 0.2
_MOST_ATTEMPTS = 6
# Work is counted in hexes, and a home takes about as long to place as this many.
_WORK_A_PLAYER = 60
_MOST_WORK = 14_000

# Is told the share of the work that is done, from 0 to 1.
Progress = Callable[[float], object]


class Attempt(NamedTuple):
    """A whole map but for its names, with its faults, the gravest first."""

    draft: DraftMap
    travel: TravelTimes
    cities: list[int]
    ports: set[int]
    roads: set[int]
    homes_with_no_rival: int
    gap_in_worth: float
    uneven_exposure: float

    @property
    def faults(self) -> tuple[int, float, float]:
        return self.homes_with_no_rival, self.gap_in_worth, self.uneven_exposure


def fairest_attempt(
    columns: int, rows: int, layout: Layout, players: int, stream: Stream, progress: Progress
) -> Attempt:
    """Draw a map again until its homes are fair. The larger it is, the sooner the best must do."""
    work = columns * rows + _WORK_A_PLAYER * players
    most = max(1, min(_MOST_ATTEMPTS, _MOST_WORK // work))

    def attempt(made: int) -> Attempt:
        draft = DraftMap(columns, rows, layout)
        return _attempt(draft, players, stream, lambda share: progress((made + share) / most))

    best = attempt(0)
    for made in range(1, most):
        # Each attempt lowers the standard for exposure, which is never quite even.
        if best.faults <= (0, 0, _EVEN_ENOUGH * made):
            break
        best = min(best, attempt(made), key=lambda each: each.faults)
    return best


def _attempt(draft: DraftMap, players: int, stream: Stream, progress: Progress) -> Attempt:
    """Draw a map on an empty draft."""
    quota, compact = quota_for(len(draft.cells), players), is_compact(len(draft.cells), players)
    progress(0.05)
    sea = raise_land(draft, players, stream)
    progress(0.25)
    shape_relief(draft, stream)
    progress(0.35)
    homes = spread_homes(draft, players, stream)
    progress(0.45)
    uneven = even_out(draft, homes) if compact else 0.0
    dig_lakes(draft, homes, quota, stream)
    found_homes(draft, homes)

    roads: set[int] = set()
    lay_highways(draft, nearest_rivals(draft, homes), roads, stream)
    progress(0.55)
    near = found_near_cities(draft, TravelTimes(draft, homes, roads), quota, stream)
    lay_highways(draft, near, roads, stream)
    cities = homes + [city for _, city in near]
    if not compact:
        cities += found_far_cities(draft, homes, cities, stream)
    progress(0.7)
    lay_roads(draft, cities, roads, stream)
    progress(0.9)

    travel = TravelTimes(draft, homes, roads)
    holdings = SmallHoldings(draft, travel, cities, stream)
    holdings.open_sea_ports(sea)
    holdings.fill(quota)
    rival_times = [travel.rival_time(home, cell) for home, cell in enumerate(homes)]
    lonely = sum(time > HORIZON for time in rival_times) if compact and players > 1 else 0
    gap = max(holdings.worth) - min(holdings.worth)
    return Attempt(draft, travel, cities, holdings.ports, roads, lonely, gap, uneven)
