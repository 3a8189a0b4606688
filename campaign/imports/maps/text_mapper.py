"""Read a map in Text Mapper's notation: a line for each hex, and lines that join hexes."""

import itertools
import re
from collections.abc import Iterator

from campaign.imports.files.plain_text import split_lines
from campaign.imports.maps.terrain_words import (
    IGNORE,
    guess_terrain,
    is_colour,
    is_road,
    precedence,
)
from campaign.imports.maps.tile_map import TileMap, check_road_length
from campaign.imports.uploads import tidy_name
from rulebook.hexmap.grid import Hex, Layout
from rulebook.hexmap.terrain import Terrain
from rulebook.schema import quoted
from rulebook.table.wording import counted

MOST_LINES = 200_000
_LONGEST_LINE = 4_000
_HEAD_OF_FILE = 2_000_000
_MOST_WORDS = 8
_BLANK = "empty"

# Column, row and level: 0102 or 010200, and past 99, 100.102 or 100.102.00.
_POINT = r"(-?\d{2,4})\.(-?\d{2,4})(?:\.(\d\d))?|(-?\d\d)(-?\d\d)(\d\d)?"
_POINTS = re.compile(rf"(?:{_POINT})(?:-|$)")
_PLACES = re.compile(r"[-\d.]{4,}")
_HEX_LINE = re.compile(rf"^[ \t]{{0,20}}(?:{_POINT})[ \t]{{1,20}}[^\W\d]", re.MULTILINE)
# A label, with any key before it, and the start of any rotation or shift after it and its size.
_LABEL = re.compile(
    r"""(?:\b(\w{1,20})=)?["“”„]([^"“”„]*)(?:["“”]|$)(?=([ \d]{0,9}[a-z]{1,12}\()?)"""
)
_TRANSFORM = re.compile(r"\b[a-z]{1,12}\([^()]*\)")
# Text Mapper tries the neighbours in this order, clockwise from the upper left.
_STEPS = (
    ((-1, 0), (0, -1), (1, 0), (1, 1), (0, 1), (-1, 1)),
    ((-1, -1), (0, -1), (1, -1), (1, 0), (0, 1), (-1, 0)),
)


def is_text_mapper(text: str) -> bool:
    """Tell whether the text has Text Mapper's hex lines.

    One such line alone may be a title that begins with a year.
    """
    found = list(itertools.islice(_HEX_LINE.finditer(text, 0, _HEAD_OF_FILE), 2))
    return len(found) > 1 or any(match[0].strip().startswith("0") for match in found)


def read_text_mapper(text: str) -> TileMap:
    tile_map = TileMap(Layout.EVEN_Q)
    levels: dict[int, list[tuple[Hex, str]]] = {}
    routes: list[tuple[int, list[Hex], str]] = []
    unread, includes = [], []
    for number, line in enumerate(split_lines(text, MOST_LINES), 1):
        first, rest = [*line[:_LONGEST_LINE].split(maxsplit=1), "", ""][:2]
        if first.lower() == "include" and "/" in rest:
            includes.append(rest)
        elif points := _points(first):
            level, places = points[0][0], [place for _, place in points]
            if len(places) == 1:
                levels.setdefault(level, []).append((places[0], rest))
            else:
                routes.append((level, places, [*rest.lower().split(), ""][0]))
        elif first[:1].isdecimal():
            unread.append(number)

    surface = min(levels, default=0)
    rotated: dict[Hex, str] = {}
    for place, description in levels.get(surface, []):
        _add_hex(tile_map, place, description, rotated)
    tile_map.names = rotated | tile_map.names
    _order_words(tile_map)
    _lay_roads(tile_map, [(places, kind) for level, places, kind in routes if level == surface])
    if len(levels) > 1:
        tile_map.warnings.append("The map has several levels, and only the first was read.")
    if includes:
        tile_map.warnings.append(
            f"Included files such as {quoted(includes[0])} are never fetched. "
            "If one holds hexes, paste them in."
        )
    if unread:
        tile_map.warnings.append(
            f"{counted(len(unread), 'line')} could not be read, from line {unread[0]:,}. "
            "A hex begins with two digits of column and two of row, such as 0102."
        )
    return tile_map


def _points(word: str) -> list[tuple[int, Hex]]:
    """Read coordinates such as 0101-0303, each with its level. Any other word gives none."""
    points, at = [], 0
    while at < len(word) and _PLACES.match(word, at, at + 4):
        if not (match := _POINTS.match(word, at)):
            break
        column, row, level = match.group(1, 2, 3) if match[1] else match.group(4, 5, 6)
        points.append((int(level or 0), Hex(int(column), int(row))))
        at = match.end()
    return points if at == len(word) else []


def _add_hex(tile_map: TileMap, place: Hex, description: str, rotated: dict[Hex, str]) -> None:
    """Add one hex's line to the map: its label as a name, and its words as tiles.

    A rotated label lies over the map. It makes no hex, and names one only if nothing else does.
    """
    labels = [each for each in _LABEL.findall(description) if each[0].lower() in ("", "name")]
    for _, text, transform in labels:
        if name := tidy_name(text):
            (rotated if transform else tile_map.names).setdefault(place, name)
    bare = _TRANSFORM.sub(" ", _LABEL.sub(" ", description).lower()).partition("#")[0]
    words = [tidy_name(word) for word in bare.split()[:_MOST_WORDS] if word[0].isalpha()]
    is_only_text = bool(labels) and all(transform for _, _, transform in labels)
    for word in words or ([] if is_only_text else [_BLANK]):
        if word not in tile_map.guesses:
            tile_map.add_tile(word, IGNORE if is_colour(word) else guess_terrain(word))
        tile_map.paint(place, word)


def _order_words(tile_map: TileMap) -> None:
    """Put the word that decides each hex's terrain last.

    An unknown word that only ever comes with a known terrain, such as the cave in "mountain cave",
    is ignored and not asked about.
    """
    guesses, deciding = tile_map.guesses, set()
    for stack in tile_map.stacks.values():
        stack.reverse()
        stack.sort(key=lambda word: (guesses[word] is None, -precedence(guesses[word])))
        if not any(isinstance(guesses[word], Terrain) for word in stack):
            deciding.update(stack)
    for word in guesses.keys() - deciding:
        guesses[word] = guesses[word] or IGNORE


def _lay_roads(tile_map: TileMap, routes: list[tuple[list[Hex], str]]) -> None:
    kinds = {kind: is_road(tidy_name(kind)) for kind in {kind for _, kind in routes}}
    legs = [leg for places, kind in routes if kinds[kind] for leg in itertools.pairwise(places)]
    check_road_length(sum(tile_map.layout.distance(*leg) + 1 for leg in legs))
    for start, goal in legs:
        tile_map.roads.update(_hexes_between(start, goal))
    if others := sorted(kind for kind, paved in kinds.items() if kind and not paved):
        listed = ", ".join(map(quoted, others[:5]))
        tile_map.warnings.append(f"Only roads and trails are kept, not lines such as {listed}.")


def _hexes_between(place: Hex, goal: Hex) -> Iterator[Hex]:
    """Yield the hexes from `place` to `goal`, along the path that Text Mapper draws."""
    yield place
    while place != goal:
        place = min(
            (
                Hex(place.column + right, place.row + down)
                for right, down in _STEPS[place.column % 2]
            ),
            key=lambda step: (step.column - goal.column) ** 2 + (step.row - goal.row) ** 2,
        )
        yield place
