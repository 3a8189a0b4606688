"""Small pieces of English that the gazette and the book share."""

from functools import partial

from django.contrib.humanize.templatetags.humanize import apnumber, ordinal

from rulebook.hexmap.board import Board
from rulebook.hexmap.grid import Hex

_NEAR = 3
_PLACES = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


def spelled(count: int, one: str, many: str = "") -> str:
    """Word a count: "one battle", "two battles", "12 battles"."""
    return f"{apnumber(count)} {one if count == 1 else many or one + 's'}"


def nth(number: int) -> str:
    return _PLACES[number - 1] if number <= len(_PLACES) else str(ordinal(number))


def name_of(place: Hex, board: Board) -> str:
    return board.names.get(place, str(place))


def where(place: Hex, board: Board) -> str:
    """Word a place by the nearest name: "at Vhal", "near Vhal", or "at B3" if none is near."""
    if place in board.names:
        return f"at {board.names[place]}"
    named = board.names.keys() & board.layout.within(place, _NEAR)
    nearest = min(sorted(named), key=partial(board.layout.distance, place), default=None)
    return f"at {place}" if nearest is None else f"near {board.names[nearest]}"
