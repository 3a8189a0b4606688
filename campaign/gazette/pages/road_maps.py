"""The geometry of an army's road, drawn over a part of the bare map. Lengths are in hex sides."""

from typing import NamedTuple

from campaign.gazette.selectors.documents import StopDocument
from campaign.poster.extents import Extent
from rulebook.hexmap.board import Board
from rulebook.hexmap.grid import Hex

_MARGIN = 2
_NARROWEST = 16
_SHAPE = 3 / 2
_DOTS_ACROSS = 30


class RoadMap(NamedTuple):
    """An SVG's `viewBox`, the road's points, and the last turn in which it came to each stop."""

    view_box: str
    points: str
    radius: float
    stops: list[tuple[float, float, int]]


def road_map(road: list[StopDocument], board: Board, whole: Extent) -> RoadMap:
    centres = [board.layout.centre(Hex.named(stop["hex"])) for stop in road]
    xs, ys = zip(*centres, strict=True)
    across, down = max(xs) - min(xs) + 2 * _MARGIN, max(ys) - min(ys) + 2 * _MARGIN
    width = max(_NARROWEST, across, down * _SHAPE)
    height = width / _SHAPE
    left = _start((min(xs) + max(xs)) / 2, width, whole.left, whole.width)
    top = _start((min(ys) + max(ys)) / 2, height, whole.top, whole.height)
    turns = {centre: stop["turn"] for centre, stop in zip(centres, road, strict=True)}
    return RoadMap(
        f"{left:.2f} {top:.2f} {width:.2f} {height:.2f}",
        " ".join(f"{x:.2f},{y:.2f}" for x, y in centres),
        round(width / _DOTS_ACROSS, 2),
        [(round(x, 2), round(y, 2), turn) for (x, y), turn in turns.items()],
    )


def _start(middle: float, length: float, map_start: float, map_length: float) -> float:
    """Centre a frame on `middle`, but keep it on the map."""
    if length > map_length:
        return map_start - (length - map_length) / 2
    return min(max(middle - length / 2, map_start), map_start + map_length - length)
