"""Draw realms: their tints and borders, the fronts between enemies, and what is out of supply.

static/js/map/art/territory.js draws the same on the screen.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from PIL import Image, ImageColor, ImageDraw

from campaign.core.seat_looks import COLOURS
from campaign.poster import glyphs, seat_marks
from campaign.poster.canvas import MapCanvas, Point, between
from campaign.state.documents.state import StateDocument
from rulebook.hexmap.grid import Hex

_DETAIL_FROM_SCALE = 10
_OVERSAMPLING, _STRIP = 2, 256
# A realm's shades, as opacities: remembered, in sight, and the bands along its border.
_SHADES = (0.11, 0.33, 0.46, 0.61, 0.96)
_FAR_SHADES = (0.34, 0.51, 0.51, 0.51, 0.96)
_INK_SAVING_SHADES = (0, 0, 0, 0, 0.7)
# How far in from the border each band reaches, widest first.
_BANDS = (0.3, 0.2, 0.12)
# On a large map only one hex in this many, each way, has its owner's shape.
_FAR_MARKS_APART = 5
_HATCH_STEP = 0.3
_DOTS = (0.125, 0.375, 0.625, 0.875)
# How much further a band reaches at a hex's corner than at the middle of its side.
_AT_A_CORNER = 1.155


class Owner(NamedTuple):
    """Whose a hex is. `side` is the seat whose colour the land has: in a team, its first."""

    seat: int
    side: int
    remembered: bool = False
    cut_off: bool = False


class _Edge(NamedTuple):
    """A side of an owned hex that is on its realm's border, and the ways inward from its ends."""

    owner: Owner
    beyond: Owner | None
    ends: tuple[Point, Point]
    inward: tuple[Point, Point]

    def band(self, reach: float) -> list[Point]:
        inner = [
            between(end, to, reach * _AT_A_CORNER)
            for end, to in zip(self.ends, self.inward, strict=True)
        ]
        return [*self.ends, *reversed(inner)]


def first_seats(state: StateDocument) -> dict[str, int]:
    """Return the number of each team's first seat."""
    return {each["team"]: each["number"] for each in reversed(state["players"]) if each["team"]}


def owners_in(state: StateDocument) -> dict[Hex, Owner]:
    teams = first_seats(state)
    seats = {
        each["id"]: (each["number"], teams.get(each["team"] or "", each["number"]))
        for each in state["players"]
    }
    remembered = state.get("last_seen", {})
    cut_off = set(state["supply"]["cut_off"]) if "supply" in state else set()
    return {
        Hex.named(name): Owner(*seats[player], name in remembered, name in cut_off)
        for name, player in state["holdings"].items()
    }


class Territory:
    """Draws the realms in two passes, so that the terrain's symbols can stand between them."""

    def __init__(self, canvas: MapCanvas, owners: Mapping[Hex, Owner]) -> None:
        self._canvas, self._owners = canvas, owners
        self._edges = list(_edges(canvas, owners))
        self._is_near = canvas.scale >= _DETAIL_FROM_SCALE

    def paint_tints(self) -> None:
        shades = _SHADES if self._is_near else _FAR_SHADES
        if self._canvas.theme.saves_ink:
            shades = _INK_SAVING_SHADES
        _paint_realms(self._canvas, self._owners, self._edges, shades)

    def paint_lines(self) -> None:
        canvas, owners, edges = self._canvas, self._owners, self._edges
        ink, paper = canvas.theme.ink, canvas.theme.paper
        canvas.draw_lines((list(edge.ends) for edge in edges), ink, 0.4 + 0.045 * canvas.scale, 0.9)
        if cut_off := [place for place, owner in owners.items() if owner.cut_off]:
            canvas.tint(cut_off, paper, 0.33)
            _paint_hatching(canvas, cut_off)
        fronts = [edge.ends for edge in edges if edge.beyond and edge.beyond.side < edge.owner.side]
        _paint_dots_between_allies(canvas, owners)
        _paint_fronts(canvas, fronts, is_near=self._is_near)
        every = 1 if self._is_near else _FAR_MARKS_APART
        for place, owner in owners.items():
            if not (place in canvas.board.holdings or place.column % every or place.row % every):
                canvas.stamp(self._mark(owner), canvas.at(place, -0.5, -0.3))

    def _mark(self, owner: Owner) -> Image.Image:
        scale = self._canvas.scale
        if not self._canvas.theme.saves_ink:
            return seat_marks.ground_mark(owner.seat, max(4, 0.2 * scale), hollow=owner.remembered)
        mark = seat_marks.numbered_mark(owner.seat, max(7, 0.22 * scale))
        return seat_marks.faded(mark) if owner.remembered else mark


def _around(canvas: MapCanvas, place: Hex, owners: Mapping[Hex, Owner]) -> list[Owner | None]:
    """Return who owns the hex beyond each side, in the order of `MapCanvas.corners`."""
    first, *others = canvas.board.layout.neighbours(place)
    return [owners.get(other) for other in (first, *reversed(others))]


def _edges(canvas: MapCanvas, owners: Mapping[Hex, Owner]) -> Iterator[_Edge]:
    layout = canvas.board.layout
    for place, owner in owners.items():
        beyond = _around(canvas, place, owners)
        is_border = [other is None or other.side != owner.side for other in beyond]
        if not any(is_border):
            continue
        corners, middle = canvas.corners(place) * 2, layout.centre(place)
        for side in (side for side in range(6) if is_border[side]):
            inward = (
                middle if is_border[side - 1] else corners[side - 1],
                middle if is_border[(side + 1) % 6] else corners[side + 2],
            )
            yield _Edge(owner, beyond[side], (corners[side], corners[side + 1]), inward)


def _paint_realms(
    canvas: MapCanvas, owners: Mapping[Hex, Owner], edges: list[_Edge], shades: tuple[float, ...]
) -> None:
    """Draw every realm on one image with a palette, which takes a quarter of the memory."""
    width, height = canvas.image.size
    sheet = Image.new("P", (width * _OVERSAMPLING, height * _OVERSAMPLING))
    inks = [
        (*ImageColor.getrgb(each.fill), round(255 * part)) for each in COLOURS for part in shades
    ]
    sheet.putpalette([0, 0, 0, 0, *(value for ink in inks for value in ink)], "RGBA")
    pen = ImageDraw.Draw(sheet)

    def shade(points: Iterable[Point], owner: Owner, level: int) -> None:
        index = 1 + owner.side % len(COLOURS) * len(shades) + level
        pen.polygon([canvas.pixel(point, _OVERSAMPLING) for point in points], index)

    for place, owner in owners.items():
        shade(canvas.corners(place), owner, int(not owner.remembered))
    for level, reach in enumerate(_BANDS, start=2):
        for edge in edges:
            shade(edge.band(max(reach, 1.5 / canvas.scale)), edge.owner, level)
    for top in range(0, height, _STRIP):
        box = (0, top * _OVERSAMPLING, sheet.width, (top + _STRIP) * _OVERSAMPLING)
        strip = sheet.crop(box).convert("RGBA").reduce(_OVERSAMPLING)
        canvas.image.paste(strip, (0, top), strip)


def _paint_hatching(canvas: MapCanvas, places: list[Hex]) -> None:
    step = max(_HATCH_STEP, 7 / canvas.scale)
    across, down = (length / canvas.scale for length in canvas.image.size)
    lines = (
        [(canvas.left + at * step, canvas.top), (canvas.left + at * step - down, canvas.top + down)]
        for at in range(round((across + down) / step) + 1)
    )
    canvas.draw_lines(lines, canvas.theme.ink, max(1, 0.04 * canvas.scale), 0.7, within=places)


def _paint_dots_between_allies(canvas: MapCanvas, owners: Mapping[Hex, Owner]) -> None:
    dots = []
    for place, owner in owners.items():
        for side, other in enumerate(
            _around(canvas, place, owners) if owner.seat != owner.side else ()
        ):
            if other and other.side == owner.side and other.seat < owner.seat:
                start, end = (canvas.corners(place) * 2)[side : side + 2]
                dots += [between(start, end, share) for share in _DOTS]
    if dots:
        ink, radius = canvas.theme.ink, max(1, 0.045 * canvas.scale)
        dot = glyphs.render(lambda pen: pen.fill(glyphs.arc(1), ink), radius)
        for point in dots:
            canvas.stamp(dot, canvas.pixel(point))


def _paint_fronts(canvas: MapCanvas, fronts: list[tuple[Point, Point]], *, is_near: bool) -> None:
    """Draw a heavy line with ticks across it, along each side that two enemies share."""
    if not fronts:
        return
    # Each runs a little past its corners, since Pillow's lines have square ends.
    lines = [[between(*ends, -0.03), between(*ends, 1.03)] for ends in fronts]
    ticks = []
    for start, end in fronts if is_near else ():
        right, down = (end[1] - start[1]) * 0.19, (start[0] - end[0]) * 0.19
        for x, y in (between(start, end, 0.3), between(start, end, 0.7)):
            ticks.append([(x - right, y - down), (x + right, y + down)])
    theme = canvas.theme
    width = max(2, (0.08 if theme.saves_ink else 0.14) * canvas.scale)
    for colour, casing in [(theme.paper, 0.06 * canvas.scale), (theme.ink, 0)][not is_near :]:
        canvas.draw_lines(lines, colour, width + casing)
        if ticks:
            canvas.draw_lines(ticks, colour, 0.5 * width + casing)
