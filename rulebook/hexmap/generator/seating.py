"""Put the homes in the order in which they are given out, since seats may stay empty (C2)."""

import math

from rulebook.hexmap.generator.draft_map import DraftMap
from rulebook.hexmap.generator.homes import far_apart
from rulebook.hexmap.generator.travel_times import TravelTimes

# The work grows with the fourth power of the homes. With more, each is far from those before.
_MOST_WEIGHED = 32


def seating_order(draft: DraftMap, travel: TravelTimes) -> list[int]:
    """Return the homes, with those last whose land the others would share most evenly."""
    homes = travel.homes
    if len(homes) > _MOST_WEIGHED:
        return far_apart(draft, homes, len(homes))
    pull = [[_pull(draft, travel, home, cell) for home in range(len(homes))] for cell in homes]
    rivals = [
        {other for other, cell in enumerate(homes) if cell in times and other != home}
        for home, times in enumerate(travel.times)
    ]
    taken, empty = list(range(len(homes))), list[int]()

    def unfairness_without(left_out: int) -> float:
        seated = [home for home in taken if home != left_out]
        gains = [0.0] * len(seated)
        for province in (*empty, left_out):
            pulls = [pull[province][home] for home in seated]
            whole = math.fsum(pulls)
            gains = [gain + each / whole for gain, each in zip(gains, pulls, strict=True)]
        lonely = sum(rivals[home].isdisjoint(seated) for home in seated)
        return lonely + math.fsum(gain * gain for gain in gains)

    while len(taken) > 1:
        empty.append(min(taken, key=unfairness_without))
        taken.remove(empty[-1])
    return [homes[home] for home in taken + empty[::-1]]


def _pull(draft: DraftMap, travel: TravelTimes, home: int, cell: int) -> float:
    """Weigh a home's claim to an empty one, which falls steeply with the time to get there."""
    time = travel.times[home].get(cell) or max(25, 3 * draft.distance(travel.homes[home], cell))
    return 1 / (time * time * time * time)
