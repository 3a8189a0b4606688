"""Generate a map. A large one is made by a child process, so that it holds up nobody's move."""

import threading
from collections.abc import Iterator
from contextlib import closing
from typing import NamedTuple

from campaign.core.child_process import steps_in_child
from rulebook.hexmap.board import Board
from rulebook.hexmap.document import OwnTerrains
from rulebook.hexmap.generator import check_room, generate
from rulebook.hexmap.grid import Layout
from rulebook.hexmap.themes import MapTheme

# Up to this size, a map takes less time than a child takes to start.
MOST_HEXES_IN_PROCESS = 1_000
# Each child takes up to 100 MB.
_children = threading.BoundedSemaphore(2)


class MapOrder(NamedTuple):
    """The arguments of `generate`. Fill one outside any transaction, since it may take seconds."""

    columns: int
    rows: int
    players: int
    seed: int
    layout: Layout = Layout.ODD_Q
    own_terrain: OwnTerrains = None
    theme: str = MapTheme.FANTASY

    @property
    def is_large(self) -> bool:
        return self.columns * self.rows > MOST_HEXES_IN_PROCESS

    def steps(self) -> Iterator[float | Board]:
        """Yield the share of the work that is done, now and then, and last of all the map."""
        check_room(self.columns, self.rows, self.players)  # before a child is started
        if not self.is_large:
            yield generate(*self)
            return
        with _children, closing(steps_in_child(generate, *self)) as steps:
            yield from steps

    def board(self) -> Board:
        *_, board = self.steps()
        assert isinstance(board, Board)
        return board
