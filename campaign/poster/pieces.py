"""Draw what the viewer knows to be on the map: ports, holdings, names, armies and battles."""

from collections import defaultdict
from collections.abc import Mapping

from PIL import Image

from campaign.core.seat_looks import colour_of
from campaign.poster import glyphs, lettering, marks, seat_marks, symbols
from campaign.poster.canvas import MapCanvas, Point
from campaign.poster.territory import Territory
from campaign.state.documents.state import StateDocument
from rulebook.hexmap.grid import Hex
from rulebook.hexmap.terrain import Terrain
from rulebook.packs.definitions import Tag

_LONGEST_NAME = 28
_MOST_NAMES = 600
_HEX_NAMES_FROM_SCALE = 40
_POINTS_FROM_SCALE = 24


def paint_pieces(
    canvas: MapCanvas, state: StateDocument, tags: Mapping[str, Tag], territory: Territory | None
) -> None:
    numbers = {player["id"]: player["number"] for player in state["players"]}
    holdings = canvas.board.holdings_by_name
    held = {holdings[at]: numbers[id_] for at, id_ in state["holdings"].items() if at in holdings}
    if canvas.scale >= _HEX_NAMES_FROM_SCALE:
        _paint_hex_names(canvas)
    if territory:
        territory.paint_lines()
        _paint_badges_in_realms(canvas, held, state)
    else:
        _paint_holdings(canvas, held)
    anchor = symbols.first(canvas.theme, "port", max(3, 0.22 * canvas.scale))
    for port in canvas.board.ports:
        canvas.stamp(anchor, canvas.at(port, 0.68, -0.4))
    occupied = {each["hex"] for each in (*state["armies"], *state["sightings"]) if each["hex"]}
    marks.paint_icons(canvas, state, tags, occupied)
    _paint_names(canvas, {Hex.named(player["home"]) for player in state["players"]})
    _paint_sightings(canvas, state, numbers)
    _paint_armies(canvas, state, numbers, tags)


def _paint_hex_names(canvas: MapCanvas) -> None:
    theme, size = canvas.theme, 0.24 * canvas.scale
    colours = dict(zip((Terrain.CLEAR, Terrain.WATER), theme.poster.hex_names, strict=True))
    if theme.saves_ink:
        colours |= dict.fromkeys((Terrain.HILLS, Terrain.FOREST), colours[Terrain.CLEAR])
    for place in canvas.board.hexes():
        if colour := colours.get(canvas.board.terrain(place)):
            at = canvas.at(place, down=-0.64)
            lettering.write(canvas.image, str(place), at, size, colour=colour, face=theme.face)


def _paint_holdings(canvas: MapCanvas, held: dict[Hex, int]) -> None:
    borders: defaultdict[str, list[list[Point]]] = defaultdict(list)
    for place, number in held.items():
        corners = canvas.corners(place, 0.94)
        borders[colour_of(number).fill].append([*corners, *corners[:2]])
    saves_ink = canvas.theme.saves_ink
    if canvas.theme.frame == "brackets":  # The darker seats need a light edge on dark ground.
        every = (line for lines in borders.values() for line in lines)
        canvas.draw_lines(every, canvas.theme.ink, 0.1 * canvas.scale + 2.5, 0.8)
    for colour, lines in borders.items():
        canvas.draw_lines(lines, colour, (0.02 if saves_ink else 0.07) * canvas.scale + 1.5)
    for place, number in held.items():
        badge = seat_marks.mark(number, max(4, 0.24 * canvas.scale))
        if saves_ink:
            badge = _numbered_badge(canvas, number)
        canvas.stamp(badge, canvas.at(place, -0.68, -0.42))


def _paint_badges_in_realms(canvas: MapCanvas, held: dict[Hex, int], state: StateDocument) -> None:
    """Draw each holder's badge inside its own hex, and a crown over each home's."""
    radius = max(5, 0.28 * canvas.scale)
    for place, number in held.items():
        badge = seat_marks.ground_mark(number, radius, hollow=False)
        if canvas.theme.saves_ink:
            badge = _numbered_badge(canvas, number)
        canvas.stamp(badge, canvas.at(place, -0.52, -0.3))
    for player in state["players"]:
        x, y = canvas.at(Hex.named(player["home"]), -0.52, -0.3)
        canvas.stamp(seat_marks.crown(player["number"], 0.8 * radius), (x, y - 1.35 * radius))


def _numbered_badge(canvas: MapCanvas, number: int) -> Image.Image:
    return seat_marks.numbered_mark(number, max(7, 0.3 * canvas.scale))


def _paint_counter(
    canvas: MapCanvas, number: int, at: Point, radius: float, *, faded: bool = False
) -> None:
    """Draw an army's counter. One that saves ink is open, and has its seat's number."""
    mark = seat_marks.mark(number, radius)
    if canvas.theme.saves_ink:
        has_points = canvas.scale >= _POINTS_FROM_SCALE
        mark = (seat_marks.open_mark if has_points else seat_marks.numbered_mark)(number, radius)
    canvas.stamp(seat_marks.faded(mark) if faded else mark, at)
    if canvas.theme.saves_ink and canvas.scale >= _POINTS_FROM_SCALE:
        canvas.stamp(_numbered_badge(canvas, number), (at[0] + 0.7 * radius, at[1] - 0.8 * radius))


def _paint_sightings(canvas: MapCanvas, state: StateDocument, numbers: dict[str, int]) -> None:
    """Draw a faded counter where each army was last seen, with the turn (M13)."""
    theme, radius = canvas.theme, max(8, 0.5 * canvas.scale)
    for sighting in state["sightings"]:
        x, y = at = canvas.at(Hex.named(sighting["hex"]))
        _paint_counter(canvas, numbers[sighting["player"]], at, radius, faded=True)
        if canvas.scale >= _POINTS_FROM_SCALE:
            points, when = _points_label(sighting["points"]), f"turn {sighting['turn']}"
            lettering.write(canvas.image, points, at, 0.62 * radius, face=theme.face)
            _write_label(canvas, when, (x, y + 1.1 * radius), 0.55 * radius)


def _paint_armies(
    canvas: MapCanvas, state: StateDocument, numbers: dict[str, int], tags: Mapping[str, Tag]
) -> None:
    theme, radius = canvas.theme, max(9, 0.6 * canvas.scale)
    offsets: dict[str, float] = {}
    for engagement in state["engagements"]:
        if not engagement["arranged"]:
            offsets |= {engagement["mover"]: -0.8 * radius, engagement["target"]: 0.8 * radius}
    for army in state["armies"]:
        if army["hex"] is None:
            continue
        x, y = canvas.at(Hex.named(army["hex"]))
        at, number = (x + offsets.get(army["id"], 0), y), numbers[army["player"]]
        _paint_counter(canvas, number, at, radius)
        if canvas.scale >= _POINTS_FROM_SCALE:
            text = _points_label(army.get("points"))
            ink = theme.ink if theme.saves_ink else colour_of(number).ink
            size = radius * (0.58 if len(text) > 3 else 0.7)
            middle = at[0], at[1] - 0.06 * radius
            lettering.write(canvas.image, text, middle, size, colour=ink, face=theme.face)
            icons = marks.icons_of(army.get("tags", []), tags, marks.MOST_ON_AN_ARMY)
            for nth, icon in enumerate(icons):
                corner = at[0] + (0.75 - 0.85 * nth) * radius, at[1] + 0.8 * radius
                canvas.stamp(marks.render(icon, 0.42 * radius), corner)
    swords = glyphs.render(glyphs.swords, 0.5 * radius)
    for engagement in (each for each in state["engagements"] if each["origin"] == "map"):
        x, y = canvas.at(Hex.named(engagement["hex"]))
        canvas.stamp(swords, (x, y - 1.05 * radius))


def _points_label(points: int | None) -> str:
    if points is None:
        return "?"
    return str(points) if points < 10_000 else f"{round(points / 1000)}k"


def _paint_names(canvas: MapCanvas, homes: set[Hex]) -> None:
    """Write place names, homes first and then cities. One that would overlap is left out."""
    board, size = canvas.board, max(15, 0.44 * canvas.scale)
    named = sorted(
        board.names, key=lambda at: (at not in homes, board.terrain(at) is not Terrain.CITY, at)
    )
    taken: list[tuple[float, float, float]] = []
    for place in named[:_MOST_NAMES]:
        text = lettering.printable(board.names[place], _LONGEST_NAME)
        half = lettering.text_width(text, size, canvas.theme.face) / 2 + 3
        x, y = canvas.at(place, down=0.6)
        x = max(half, min(canvas.image.width - half, x))
        y = min(y + size / 2, canvas.image.height - size / 2)
        if not any(abs(y - oy) < size and abs(x - ox) < half + other for ox, oy, other in taken):
            taken.append((x, y, half))
            _write_label(canvas, text, (x, y), size)


def _write_label(canvas: MapCanvas, text: str, at: Point, size: float) -> None:
    theme = canvas.theme
    halo = theme.poster.paper
    lettering.write(canvas.image, text, at, size, colour=theme.ink, halo=halo, face=theme.face)
