"""C1: the holdings. Cities, sprawl and ports, shared so that each home has like prospects."""

import math

from rulebook.dice import Stream
from rulebook.hexmap.generator.sheet import Sheet
from rulebook.hexmap.terrain import Terrain

_APPEAL = {Terrain.CLEAR: 1.0, Terrain.FOREST: 0.5, Terrain.HILLS: 0.6, Terrain.MOUNTAINS: -1.0}
_CITY_WORTH = 2


def settle(
    sheet: Sheet, homes: list[int], sea: frozenset[int], stream: Stream
) -> tuple[list[int], set[int]]:
    """Returns the cities and the ports."""
    country = _Country(sheet, homes, sea, stream)
    country.found_neighbours()
    country.found_far_cities()
    country.open_harbours()
    country.grow_sprawl()
    return country.cities, country.ports


class _Country:
    """A *province* is the land that lies nearer to one home than to any other."""

    def __init__(self, sheet: Sheet, homes: list[int], sea: frozenset[int], stream: Stream) -> None:
        self.sheet, self.homes, self.stream = sheet, homes, stream
        self.land = sheet.land()
        self.coast = {cell for cell in self.land if not sea.isdisjoint(sheet.neighbours[cell])}
        self.from_home, self.province = sheet.spread(homes, overland=True)
        self.appeal = {
            cell: _APPEAL[sheet.ground[cell]] + 0.7 * (cell in self.coast) + stream.fraction()
            for cell in self.land
        }
        self.room = len(self.land) / len(homes)
        self.spacing = 3 if self.room < 45 else 4 if len(self.land) < 900 else 6
        self.doorstep = min(round(math.sqrt(self.room) * 0.55), self.spacing + 1)
        self.cities: list[int] = []
        self.ports: set[int] = set()
        self.crowded: set[int] = set()
        for home in homes:
            self._found(home, min(self.spacing, max(self.doorstep, 2)))
            for cell in sheet.neighbours[home]:
                if sheet.ground[cell] is Terrain.MOUNTAINS:
                    sheet.ground[cell] = Terrain.HILLS

    def found_neighbours(self) -> None:
        """One neutral city for each home, the same march away. Cramped provinces choose first."""
        sites: list[list[int]] = [[] for _ in self.homes]
        for cell in self.land:
            if 0 < self.from_home[cell] <= self.doorstep + 1:
                sites[self.province[cell]].append(cell)

        def merit(cell: int) -> float:
            return self.appeal[cell] - 2 * abs(self.from_home[cell] - self.doorstep)

        for province in sorted(sites, key=len):
            free = [cell for cell in province if cell not in self.crowded]
            if free:
                self._found(max(free, key=merit), min(self.spacing, 3))

    def found_far_cities(self) -> None:
        """Prizes on the frontiers and islands, beyond every home's doorstep."""
        for city in self.cities:
            self.crowded.update(self.sheet.within(city, self.spacing - 1))
        far = [cell for cell in self.land if self.from_home[cell] > self.doorstep + 1]
        for island in self.sheet.regions(self.sheet.is_land):
            if self.province[island[0]] < 0 and len(island) >= 7:
                far += island
        for cell in sorted(far, key=self.appeal.__getitem__, reverse=True):
            if cell not in self.crowded and self.sheet.ground[cell] is not Terrain.MOUNTAINS:
                self._found(cell, self.spacing + self.stream.die(2))

    def open_harbours(self) -> None:
        """M7: an army can land anywhere but sail only from a port, so no land is left without."""
        self.ports = self.coast.intersection(self.cities)
        for land in self.sheet.regions(self.sheet.is_land):
            if self.ports.isdisjoint(land):
                shore = [cell for cell in land if cell in self.coast]
                harbour = max(shore, key=lambda cell: (cell not in self.crowded, self.appeal[cell]))
                self.sheet.ground[harbour] = Terrain.CLEAR
                self.ports.add(harbour)

    def grow_sprawl(self) -> None:
        """Sprawl makes up the difference where a home has less within reach than the others."""
        worth = [0] * len(self.homes)
        nearby: list[list[int]] = [[] for _ in self.homes]
        for city in self.cities:
            if 0 <= self.from_home[city] <= self.doorstep + 1:
                worth[self.province[city]] += _CITY_WORTH
                nearby[self.province[city]].append(city)
            elif self.stream.fraction() < 0.3:
                self._sprawl(city, self.stream.die(2))
        target = max(worth) + (self.room >= 20)
        for cities, has in zip(nearby, worth, strict=True):
            for city in cities:
                has += self._sprawl(city, target - has)

    def _found(self, city: int, spacing: int) -> None:
        self.sheet.ground[city] = Terrain.CITY
        self.cities.append(city)
        self.crowded.update(self.sheet.within(city, spacing - 1))

    def _sprawl(self, city: int, wanted: int) -> int:
        free = [
            cell
            for cell in self.sheet.neighbours[city]
            if self.sheet.ground[cell] in (Terrain.CLEAR, Terrain.FOREST, Terrain.HILLS)
            and self.province[cell] == self.province[city]
            and cell not in self.ports
        ]
        built = self.stream.shuffled(free)[:wanted]
        self.sheet.paint(built, Terrain.SPRAWL)
        return len(built)
