"""Place ports and sprawl until the holdings that each home reaches first score alike (C2)."""

from rulebook.dice import Stream
from rulebook.hexmap.generator.draft_map import DraftMap
from rulebook.hexmap.generator.quota import Quota
from rulebook.hexmap.generator.travel_times import TURN, TravelTimes
from rulebook.hexmap.terrain import Terrain

_CITY_WORTH = 2
_OPEN = (Terrain.CLEAR, Terrain.FOREST, Terrain.HILLS)
# A small holding is best this much nearer its own home than a rival's, so that it is fought over.
_LEAD = TURN // 2


class SmallHoldings:
    """The ports, and each home's `worth`: the score of the holdings that it reaches first."""

    def __init__(
        self, draft: DraftMap, travel: TravelTimes, cities: list[int], stream: Stream
    ) -> None:
        self.draft, self.travel, self.stream = draft, travel, stream
        self.cities = cities
        self._by_a_city = {
            cell
            for city in cities
            for cell in draft.neighbours[city]
            if draft.ground[city] is Terrain.CITY
        }
        self.ports: set[int] = set()
        self._shores: set[int] = set()
        self.worth = [0.0] * len(travel.homes)
        for cell in draft.cells:
            if draft.ground[cell].is_holding:
                self._count(cell)

    def open_sea_ports(self, sea: frozenset[int]) -> None:
        """Make ports of the coast's cities, and give each of several lands one to leave by (M7).

        No home is a port, since its armies could sail a turn before the others'.
        """
        draft, homes = self.draft, set(self.travel.homes)

        def is_coast(cell: int) -> bool:
            return cell not in homes and not sea.isdisjoint(draft.neighbours[cell])

        self.ports.update(filter(is_coast, self.cities))
        lands = draft.lands()
        for land in lands if len(lands) > 1 else []:
            if self.ports.isdisjoint(land):
                shore = self.stream.shuffled(list(filter(is_coast, land))) or land
                port = max(shore, key=lambda cell: draft.ground[cell] in _OPEN)
                self.ports.add(port)
                if not draft.ground[port].is_holding:
                    draft.ground[port] = Terrain.CLEAR
                    self._count(port)

    def fill(self, quota: Quota) -> None:
        """Give each home its quota, one holding at a time, and more if another has more."""
        usual = _CITY_WORTH * (1 + quota.cities) + quota.ports + quota.sprawl
        wanted = max(usual, int(max(self.worth)))
        leads = [self.travel.leads(home) for home in range(len(self.worth))]
        self._shores = {cell for sites in leads for cell in sites if self.draft.is_shore(cell)}
        for number in range(wanted):
            kinds = [self._add_port, self._add_sprawl]
            if quota.ports <= number < quota.ports + quota.sprawl:
                kinds.reverse()
            for home, sites in enumerate(leads):
                if self.worth[home] + 0.5 < wanted:
                    any(add(home, sites) for add in kinds)

    def _add_port(self, home: int, leads: dict[int, int]) -> bool:
        draft = self.draft
        sites = [cell for cell in leads if cell in self._shores and draft.ground[cell] in _OPEN]
        if (site := self._best(home, sites, leads)) is not None:
            self.ports.add(site)
            self._count(site)
        return site is not None

    def _add_sprawl(self, home: int, leads: dict[int, int]) -> bool:
        ground = self.draft.ground
        sites = [cell for cell in leads if cell in self._by_a_city and ground[cell] in _OPEN]
        # Sprawl costs what clear ground does, so there it changes nobody's march.
        sites = [cell for cell in sites if ground[cell] is Terrain.CLEAR] or sites
        if (site := self._best(home, sites, leads)) is not None:
            ground[site] = Terrain.SPRAWL
            self._count(site)
        return site is not None

    def _best(self, home: int, sites: list[int], leads: dict[int, int]) -> int | None:
        def merit(cell: int) -> float:
            around = self.draft.neighbours[cell]
            return (
                2 * self.stream.fraction()
                - abs(leads[cell] - _LEAD) / 2
                - 4 * len(self.ports.intersection(around))
                - 3 * (self.travel.homes[home] in around)
            )

        return max((cell for cell in sites if cell not in self.ports), key=merit, default=None)

    def _count(self, holding: int) -> None:
        score = _CITY_WORTH if self.draft.ground[holding] is Terrain.CITY else 1
        first = self.travel.first_at(holding)
        for home in first:
            self.worth[home] += score / len(first)
