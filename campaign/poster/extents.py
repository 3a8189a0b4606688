"""Measures hexes, and the box that a picture of the map covers, in hex sides."""

import math
from typing import NamedTuple

from rulebook.hexmap.board import Board
from rulebook.hexmap.grid import Hex


class Extent(NamedTuple):
    """A box, right and down from the centre of A1."""

    left: float
    top: float
    width: float
    height: float


def corner_offsets(board: Board) -> list[tuple[float, float]]:
    """Return where a hex's corners are, from its centre."""
    turn = 0 if board.layout.flat_top else 0.5
    angles = [math.pi / 3 * (corner - turn) for corner in range(6)]
    return [(math.cos(angle), math.sin(angle)) for angle in angles]


def extent_of(board: Board) -> Extent:
    columns, rows = (
        [0, min(1, count - 1), max(count - 2, 0), count - 1]
        for count in (board.width, board.height)
    )
    outermost = [board.layout.centre(Hex(column, row)) for column in columns for row in rows]
    corners = corner_offsets(board)
    xs = [x + across for x, _ in outermost for across, _ in corners]
    ys = [y + down for _, y in outermost for _, down in corners]
    return Extent(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
