"""What the viewer knows to be on the map: ports, holdings, names, sightings, armies, battles."""

from collections import defaultdict

from campaign.poster import glyphs, lettering, seats
from campaign.poster.sheet import INK, PAPER, Point, Sheet
from campaign.selectors.documents import StateDocument
from rulebook.hexmap.grid import Hex
from rulebook.hexmap.terrain import Terrain

_LONGEST_NAME = 28
_MOST_NAMES = 600
_HEX_NAMES_FROM = 40
_FIGURES_FROM = 24


def paint_pieces(sheet: Sheet, state: StateDocument) -> None:
    numbers = {player["id"]: player["number"] for player in state["players"]}
    held = {Hex.named(name): numbers[player] for name, player in state["holdings"].items()}
    if sheet.scale >= _HEX_NAMES_FROM:
        _paint_hex_names(sheet)
    _paint_holdings(sheet, held)
    anchor = glyphs.glyph(glyphs.anchor, max(3, 0.22 * sheet.scale))
    for port in sheet.board.ports:
        sheet.stamp(anchor, sheet.at(port, 0.68, -0.4))
    _paint_names(sheet, {Hex.named(player["home"]) for player in state["players"]})
    _paint_sightings(sheet, state, numbers)
    _paint_armies(sheet, state, numbers)


def _paint_hex_names(sheet: Sheet) -> None:
    colours = {Terrain.WATER: "#8dbccb", Terrain.CLEAR: "#7d7b50"}
    for place in sheet.board.hexes():
        if colour := colours.get(sheet.board.terrain(place)):
            at = sheet.at(place, down=-0.64)
            lettering.write(sheet.image, str(place), at, 0.24 * sheet.scale, colour=colour)


def _paint_holdings(sheet: Sheet, held: dict[Hex, int]) -> None:
    borders: defaultdict[str, list[list[Point]]] = defaultdict(list)
    for place, number in held.items():
        corners = sheet.corners(place, 0.94)
        borders[seats.look(number)["colour"]].append([*corners, *corners[:2]])
    for colour, lines in borders.items():
        sheet.trace(lines, colour, 0.07 * sheet.scale + 1.5)
    for place, number in held.items():
        sheet.stamp(seats.mark(number, max(4, 0.24 * sheet.scale)), sheet.at(place, -0.68, -0.42))


def _paint_sightings(sheet: Sheet, state: StateDocument, numbers: dict[str, int]) -> None:
    """M13: a faded counter where an army was last seen, with the turn."""
    radius = max(8, 0.5 * sheet.scale)
    for sighting in state["sightings"]:
        x, y = at = sheet.at(Hex.named(sighting["hex"]))
        sheet.stamp(seats.faded_mark(numbers[sighting["player"]], radius), at)
        if sheet.scale >= _FIGURES_FROM:
            lettering.write(sheet.image, _strength(sighting["points"]), at, 0.62 * radius)
            when = f"turn {sighting['turn']}"
            lettering.write(sheet.image, when, (x, y + 1.1 * radius), 0.55 * radius, halo=PAPER)


def _paint_armies(sheet: Sheet, state: StateDocument, numbers: dict[str, int]) -> None:
    radius = max(9, 0.6 * sheet.scale)
    sides: dict[str, float] = {}
    for engagement in state["engagements"]:
        if not engagement["arranged"]:
            sides |= {engagement["mover"]: -0.8 * radius, engagement["target"]: 0.8 * radius}
    for army in state["armies"]:
        if army["hex"] is None:
            continue
        x, y = sheet.at(Hex.named(army["hex"]))
        at, number = (x + sides.get(army["id"], 0), y), numbers[army["player"]]
        sheet.stamp(seats.mark(number, radius), at)
        if sheet.scale >= _FIGURES_FROM:
            text, ink = _strength(army.get("points")), seats.look(number)["ink"]
            size = radius * (0.58 if len(text) > 3 else 0.7)
            lettering.write(sheet.image, text, (at[0], at[1] - 0.06 * radius), size, colour=ink)
    swords = glyphs.glyph(glyphs.swords, 0.5 * radius)
    for engagement in state["engagements"]:
        x, y = sheet.at(Hex.named(engagement["hex"]))
        sheet.stamp(swords, (x, y - 1.05 * radius))


def _strength(points: int | None) -> str:
    if points is None:
        return "?"
    return str(points) if points < 10_000 else f"{round(points / 1000)}k"


def _paint_names(sheet: Sheet, homes: set[Hex]) -> None:
    """Homes first, then cities. A name that would overlap an earlier one is left out."""
    board, size = sheet.board, max(15, 0.44 * sheet.scale)
    named = sorted(
        board.names, key=lambda at: (at not in homes, board.terrain(at) is not Terrain.CITY, at)
    )
    taken: list[tuple[float, float, float]] = []
    for place in named[:_MOST_NAMES]:
        text = lettering.settable(board.names[place], _LONGEST_NAME)
        half = lettering.measure(text, size) / 2 + 3
        x, y = sheet.at(place, down=0.6)
        x = max(half, min(sheet.image.width - half, x))
        y = min(y + size / 2, sheet.image.height - size / 2)
        if not any(abs(y - oy) < size and abs(x - ox) < half + other for ox, oy, other in taken):
            taken.append((x, y, half))
            lettering.write(sheet.image, text, (x, y), size, colour=INK, halo=PAPER)
