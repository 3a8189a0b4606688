"""The map while it is being drawn.

A *cell* is a hex's index in flat lists, which is several times quicker than `Hex` on large maps.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from rulebook.hexmap.grid import Hex, Layout
from rulebook.hexmap.terrain import LETTERS, Terrain

UNREACHED = -1


class NearestSources(NamedTuple):
    """The result of a search: for each cell, the steps to the nearest source, and its index."""

    steps: list[int]
    source: list[int]


class DraftMap:
    """The terrain of a map that is being generated, in flat lists."""

    def __init__(self, columns: int, rows: int, layout: Layout) -> None:
        self.columns = columns
        self.rows = rows
        self.layout = layout
        self.cells = range(columns * rows)
        self.ground = [Terrain.WATER] * len(self.cells)
        self.centres = [
            layout.centre(Hex(column, row)) for row in range(rows) for column in range(columns)
        ]
        self.neighbours = self._link()

    def hex(self, cell: int) -> Hex:
        return Hex(cell % self.columns, cell // self.columns)

    def cell(self, place: Hex) -> int | None:
        inside = 0 <= place.column < self.columns and 0 <= place.row < self.rows
        return place.row * self.columns + place.column if inside else None

    def is_land(self, cell: int) -> bool:
        return self.ground[cell].is_land

    def is_shore(self, cell: int) -> bool:
        return Terrain.WATER in map(self.ground.__getitem__, self.neighbours[cell])

    def land(self) -> list[int]:
        return [cell for cell, terrain in enumerate(self.ground) if terrain.is_land]

    def distance(self, start: int, end: int) -> int:
        return self.layout.distance(self.hex(start), self.hex(end))

    def within(self, centre: int, radius: int) -> list[int]:
        """Return the cells at most `radius` away, the centre too."""
        columns, rows = self.columns, self.rows
        row, column = divmod(centre, columns)
        steps = _steps_within(self.layout, column % 2, row % 2, radius)
        if radius <= column < columns - radius and radius <= row < rows - radius:
            return [centre + down * columns + right for right, down in steps]
        return [
            centre + down * columns + right
            for right, down in steps
            if 0 <= column + right < columns and 0 <= row + down < rows
        ]

    def around(self, cells: Iterable[int], radius: int) -> set[int]:
        """Return the cells at most `radius` away from any of these."""
        reached = set(cells)
        ring = reached
        for _ in range(radius):
            ring = set[int]().union(*map(self.neighbours.__getitem__, ring)) - reached
            reached |= ring
        return reached

    def spread(self, sources: Sequence[int], *, overland: bool = False) -> NearestSources:
        """Search outward from all the sources at once."""
        steps = [UNREACHED] * len(self.cells)
        source = [UNREACHED] * len(self.cells)
        is_open = [each.is_land for each in self.ground] if overland else [True] * len(steps)
        for index, cell in enumerate(sources):
            steps[cell], source[cell], is_open[cell] = 0, index, False
        queue, neighbours = list(sources), self.neighbours
        for cell in queue:
            for other in neighbours[cell]:
                if is_open[other]:
                    is_open[other] = False
                    steps[other], source[other] = steps[cell] + 1, source[cell]
                    queue.append(other)
        return NearestSources(steps, source)

    def steps_overland(self, start: int, most: int) -> dict[int, int]:
        """Return the land within `most` steps of a cell, nearest first, with the steps to each."""
        steps, queue, ground = {start: 0}, [start], self.ground
        for cell in queue:
            if (step := steps[cell] + 1) > most:
                break
            for other in self.neighbours[cell]:
                if other not in steps and ground[other].is_land:
                    steps[other] = step
                    queue.append(other)
        return steps

    def lands(self) -> list[list[int]]:
        """The landmasses, largest first."""
        return self._groups([terrain.is_land for terrain in self.ground])

    def regions(self, belongs: Callable[[int], bool]) -> list[list[int]]:
        """The connected groups of the cells that belong, largest first."""
        return self._groups(list(map(belongs, self.cells)))

    def _groups(self, waiting: list[bool]) -> list[list[int]]:
        neighbours = self.neighbours
        regions = []
        for first in self.cells:
            if not waiting[first]:
                continue
            waiting[first] = False
            region = [first]
            for cell in region:
                for other in neighbours[cell]:
                    if waiting[other]:
                        waiting[other] = False
                        region.append(other)
            regions.append(region)
        return sorted(regions, key=len, reverse=True)

    def paint(self, cells: Iterable[int], terrain: Terrain) -> None:
        for cell in cells:
            self.ground[cell] = terrain

    def letters(self) -> tuple[str, ...]:
        text = "".join(LETTERS[terrain] for terrain in self.ground)
        return tuple(text[start : start + self.columns] for start in self.cells[:: self.columns])

    def _link(self) -> list[tuple[int, ...]]:
        """List each cell's neighbours, by steps that depend on its column's and row's parity."""
        columns, rows = self.columns, self.rows
        linked: list[tuple[int, ...]] = []
        for row in range(rows):
            steps = [_steps_to_neighbours(self.layout, parity, row % 2) for parity in (0, 1)]
            jumps = [[down * columns + right for right, down in each] for each in steps]
            for column, cell in enumerate(range(row * columns, (row + 1) * columns)):
                if 0 < row < rows - 1 and 0 < column < columns - 1:
                    a, b, c, d, e, f = jumps[column % 2]
                    linked.append((cell + a, cell + b, cell + c, cell + d, cell + e, cell + f))
                else:
                    around = map(self.cell, self.layout.neighbours(Hex(column, row)))
                    linked.append(tuple(other for other in around if other is not None))
        return linked


def _steps_to_neighbours(layout: Layout, column: int, row: int) -> list[tuple[int, int]]:
    return [(at.column - column, at.row - row) for at in layout.neighbours(Hex(column, row))]


@cache
def _steps_within(layout: Layout, column: int, row: int, radius: int) -> list[tuple[int, int]]:
    """Return how far right and down each hex within `radius` lies, from a hex of that parity."""
    return [(at.column - column, at.row - row) for at in layout.within(Hex(column, row), radius)]
