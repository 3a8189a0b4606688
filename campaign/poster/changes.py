"""Draw what changed in a turn: rings round hexes, and the trails that armies left."""

from collections.abc import Sequence

from campaign.core.seat_looks import colour_of
from campaign.poster import glyphs
from campaign.poster.canvas import INK, PAPER, MapCanvas
from rulebook.hexmap.grid import Hex

# A seat's number, and the hexes that one of its armies passed.
Trail = tuple[int, Sequence[Hex]]


def paint_changes(canvas: MapCanvas, rings: Sequence[Hex], trails: Sequence[Trail]) -> None:
    _paint_trails(canvas, trails)
    ring = glyphs.render(_ring, max(14, 1.05 * canvas.scale))
    for place in rings:
        canvas.stamp(ring, canvas.at(place))


def _ring(pen: glyphs.Pen) -> None:
    circle = glyphs.arc(0.95, 0, 2.1)
    pen.line(circle, INK, 0.2)
    pen.line(circle, "#ffd84a", 0.11)


def _paint_trails(canvas: MapCanvas, trails: Sequence[Trail]) -> None:
    lines = [
        (number, [canvas.board.layout.centre(place) for place in passed])
        for number, passed in trails
        if len(passed) > 1
    ]
    if not lines:
        return
    width = max(3, 0.17 * canvas.scale)
    for colour, casing in ((INK, 1.9), (PAPER, 1.55)):
        canvas.draw_lines((line for _, line in lines), colour, casing * width)
    for colour in sorted({colour_of(number).fill for number, _ in lines}):
        ours = (line for number, line in lines if colour_of(number).fill == colour)
        canvas.draw_lines(ours, colour, width)
