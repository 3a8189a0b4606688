"""The box that a picture of the map covers, in hex sides."""

from typing import NamedTuple

from campaign.poster.canvas import MapCanvas
from rulebook.hexmap.board import Board


class Extent(NamedTuple):
    """A box, right and down from the centre of A1."""

    left: float
    top: float
    width: float
    height: float


def extent_of(board: Board) -> Extent:
    canvas = MapCanvas(board)
    width, height = (side / canvas.scale for side in canvas.image.size)
    return Extent(canvas.left, canvas.top, width, height)
