"""Spread the players' homes fairly over the land (C2)."""

import math
from bisect import bisect_left

from rulebook.dice import Stream
from rulebook.hexmap.generator.draft_map import DraftMap

_SETTLING_ROUNDS = 5
_CANDIDATES_A_PLAYER = 20
_TWO_TURNS_BY_ROAD = 10


def spread_homes(draft: DraftMap, players: int, stream: Stream) -> list[int]:
    """Return homes that each have about as much land."""
    homes: list[int] = []
    for land, seats in _share_out(draft.lands(), players):
        sample = stream.shuffled(land)[: seats * _CANDIDATES_A_PLAYER]
        homes += far_apart(draft, sample, seats)
    is_land = [terrain.is_land for terrain in draft.ground]
    for _ in range(_SETTLING_ROUNDS):
        for index, province in enumerate(_provinces(draft, homes, is_land)):
            _move_if_roomy(draft, homes, index, _middle(draft, province))
    return homes


def nearest_rivals(draft: DraftMap, homes: list[int]) -> list[tuple[int, int]]:
    """Pair each home with the two nearest others, if it could march to them in two turns."""
    all_homes, gaps = set(homes), {}
    for home in homes:
        near = draft.steps_overland(home, _TWO_TURNS_BY_ROAD)
        for rival in [cell for cell in near if cell in all_homes and cell != home][:2]:
            gaps[min(home, rival), max(home, rival)] = near[rival]
    return sorted(gaps, key=gaps.__getitem__)


def _share_out(lands: list[list[int]], players: int) -> list[tuple[list[int], int]]:
    """Share the seats among the landmasses, each going where it would have the most room."""
    seats = [0] * len(lands)
    for _ in range(players):
        roomiest = max(range(len(lands)), key=lambda index: len(lands[index]) / (seats[index] + 1))
        seats[roomiest] += 1
    return [(land, count) for land, count in zip(lands, seats, strict=True) if count]


def far_apart(draft: DraftMap, cells: list[int], count: int) -> list[int]:
    """Choose cells far apart: the first, and then each time the farthest from all those chosen."""
    points = [draft.centres[cell] for cell in cells]
    eastwards = sorted((x, y, index) for index, (x, y) in enumerate(points))
    gaps = [math.inf] * len(cells)
    chosen = []
    for _ in range(count):
        farthest = gaps.index(max(gaps))
        chosen.append(cells[farthest])
        east, south = points[farthest]
        # A cell that lies farther off than the widest gap is nearer to one already chosen.
        reach = math.sqrt(gaps[farthest]) + 1
        first, last = (bisect_left(eastwards, (x,)) for x in (east - reach, east + reach))
        for x, y, index in eastwards[first:last]:
            gap = (x - east) * (x - east) + (y - south) * (y - south)
            if gap < gaps[index]:
                gaps[index] = gap
    return chosen


def _provinces(draft: DraftMap, homes: list[int], is_land: list[bool]) -> list[list[int]]:
    """Return the land that is nearest to each home. The provinces grow a ring at a time."""
    is_free, neighbours = is_land.copy(), draft.neighbours
    for home in homes:
        is_free[home] = False
    provinces, grown = [[home] for home in homes], [0] * len(homes)
    while grown != (sizes := list(map(len, provinces))):
        for province, first in zip(provinces, grown, strict=True):
            for cell in province[first:]:
                for other in neighbours[cell]:
                    if is_free[other]:
                        is_free[other] = False
                        province.append(other)
        grown = sizes
    return [sorted(province) for province in provinces]


def _middle(draft: DraftMap, province: list[int]) -> int:
    points = [draft.centres[cell] for cell in province]
    east, south = (math.fsum(axis) / len(points) for axis in zip(*points, strict=True))
    offsets = [(x - east) * (x - east) + (y - south) * (y - south) for x, y in points]
    return province[offsets.index(min(offsets))]


def _move_if_roomy(draft: DraftMap, homes: list[int], index: int, site: int) -> None:
    if set(draft.within(site, 2)).intersection(homes) <= {homes[index]}:
        homes[index] = site
