"""Place the cities: the homes, the same number near each, and more in any land far from all."""

from collections import Counter

from rulebook.dice import Stream
from rulebook.hexmap.generator.draft_map import DraftMap
from rulebook.hexmap.generator.quota import Quota
from rulebook.hexmap.generator.travel_times import TravelTimes
from rulebook.hexmap.terrain import Terrain

_APPEAL = {Terrain.CLEAR: 1.0, Terrain.FOREST: 0.5, Terrain.HILLS: 0.6, Terrain.MOUNTAINS: -1.0}
_ISLAND_FOR_A_CITY = 7
# Two turns' march on foot: what lies within it counts as near a home.
_NEAR_HOME = 8


def found_homes(draft: DraftMap, homes: list[int]) -> None:
    """Make each home a city, with no mountain beside it to hem its armies in."""
    draft.paint(homes, Terrain.CITY)
    for home in homes:
        for cell in draft.neighbours[home]:
            if draft.ground[cell] is Terrain.MOUNTAINS:
                draft.ground[cell] = Terrain.HILLS


def found_near_cities(
    draft: DraftMap, travel: TravelTimes, quota: Quota, stream: Stream
) -> list[tuple[int, int]]:
    """Place each home's neutral cities, and return each as its home and itself.

    They lie about as far from the nearest rival for every home, so none has a safe back yard.
    """
    homes, cities = travel.homes, set(travel.homes)
    steps = [draft.steps_overland(home, 2 * quota.steps + 3) for home in homes]
    cities_near = Counter(cell for home in homes for cell in draft.steps_overland(home, 2))
    founded = []

    def merit(home: int, cell: int, wanted: int, rivals: list[dict[int, int]]) -> float:
        own = steps[home][cell]
        lead = min((rival[cell] for rival in rivals if cell in rival), default=own + 4) - own
        crowding = cities_near[cell] - (own <= 2)
        roads_by = sum(map(travel.roads.__contains__, draft.neighbours[cell]))
        return (
            _APPEAL[draft.ground[cell]]
            + stream.fraction()
            - 2 * abs(own - wanted)
            - abs(lead - 2)
            - 8 * (lead < 1)
            - 3 * (travel.first_at(cell) != [home])
            - 1.5 * crowding
            - 3 * (roads_by > 2 and cell not in travel.roads)
        )

    rivals_of = [
        [steps[at] for at, cell in enumerate(homes) if at != home and cell in near]
        for home, near in enumerate(steps)
    ]
    for number in range(quota.cities):
        wanted = quota.steps + (number > 0)
        for home, near in enumerate(steps):
            rivals = rivals_of[home]
            sites = [
                cell
                for cell, own in near.items()
                if 2 <= own <= wanted + 1 and cities.isdisjoint([cell, *draft.neighbours[cell]])
            ]
            if sites:
                city = max(sites, key=lambda cell: merit(home, cell, wanted, rivals))
                cities.add(city)
                cities_near.update(draft.steps_overland(city, 2).keys())
                draft.ground[city] = Terrain.CITY
                founded.append((homes[home], city))
    return founded


def found_far_cities(
    draft: DraftMap, homes: list[int], cities: list[int], stream: Stream
) -> list[int]:
    """Place cities far from every home, and on the larger empty islands, and return them."""
    from_home = draft.spread(homes, overland=True).steps
    lands = [land for land in draft.lands() if len(land) >= _ISLAND_FOR_A_CITY]
    spacing = 4 if sum(map(len, lands)) < 2500 else 6
    appeal = {
        cell: _APPEAL[draft.ground[cell]] + 0.7 * draft.is_shore(cell) + stream.fraction()
        for land in lands
        for cell in land
        if not 0 <= from_home[cell] <= _NEAR_HOME
        and draft.ground[cell] not in (Terrain.MOUNTAINS, Terrain.CITY)
    }
    crowded = {cell for city in cities for cell in draft.within(city, spacing - 1)}
    founded = []
    for site in sorted(appeal, key=appeal.__getitem__, reverse=True):
        if site in crowded:
            continue
        founded.append(site)
        draft.ground[site] = Terrain.CITY
        crowded.update(draft.within(site, spacing + stream.die(2) - 1))
        if stream.fraction() < 0.3:
            plots = [cell for cell in stream.shuffled(draft.neighbours[site]) if cell in appeal]
            draft.paint(plots[: stream.die(2)], Terrain.SPRAWL)
    return founded
