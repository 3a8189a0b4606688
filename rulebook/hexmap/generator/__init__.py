"""Generates a map from a seed: coast, relief, settlements, roads and names.

Chance comes only from `Stream`, and arithmetic is only + - * / and square roots, so one seed
gives one map on every Python and platform.
"""

import math

from rulebook import limits
from rulebook.dice import Stream
from rulebook.hexmap.board import Board
from rulebook.hexmap.document import OwnTerrains, check_size
from rulebook.hexmap.generator.attempts import Progress, fairest_attempt
from rulebook.hexmap.generator.names import invent_names
from rulebook.hexmap.generator.own_terrain import with_own_terrain
from rulebook.hexmap.generator.seating import seating_order
from rulebook.hexmap.generator.themed_names import with_themed_names
from rulebook.hexmap.grid import Hex, Layout
from rulebook.hexmap.terrain import LETTERS, Terrain
from rulebook.hexmap.themes import MapTheme
from rulebook.refusal import Illegal, Malformed, TooLarge

SHORTEST_SIDE = 4
HEXES_A_PLAYER = 12
_COLUMNS_TO_A_ROW = 1.55


def shape_for(hexes: float) -> tuple[int, int]:
    """Return the columns and rows of a map of about that many hexes, shaped like a poster."""
    columns = round(math.sqrt(hexes * _COLUMNS_TO_A_ROW))
    return columns, math.ceil(hexes / columns)


def generate(
    columns: int,
    rows: int,
    players: int,
    seed: int,
    layout: Layout = Layout.ODD_Q,
    own_terrain: OwnTerrains = None,
    theme: str = MapTheme.FANTASY,
    progress: Progress = lambda share: None,
) -> Board:
    """Make a map with a home city for each player, on which all land can reach all other land.

    The `theme` changes only the names. `progress` is told the share of the work that is done.
    """
    check_room(columns, rows, players)
    stream = Stream(seed)
    draft, travel, cities, ports, roads, *_ = fairest_attempt(
        columns, rows, layout, players, stream, progress
    )
    names = invent_names(draft, sorted({*cities, *ports}), ports, stream)
    board = Board(
        layout,
        draft.letters(),
        roads=frozenset(map(draft.hex, roads)),
        ports=frozenset(map(draft.hex, ports)),
        names={draft.hex(cell): name for cell, name in names.items()},
        homes=tuple(map(draft.hex, seating_order(draft, travel))),
    )
    if theme != MapTheme.FANTASY:
        board = with_themed_names(board, MapTheme(theme), Stream(seed))
    return with_own_terrain(board, own_terrain, stream) if own_terrain else board


def generate_blank(columns: int, rows: int, players: int, layout: Layout = Layout.ODD_Q) -> Board:
    """Make clear land to draw on, with homes in even ranks so that seats can be taken at once."""
    check_room(columns, rows, players)
    ranks = max(1, min(players, round(math.sqrt(players * rows / columns))))
    homes = []
    for rank in range(ranks):
        in_rank = len(range(rank, players, ranks))
        row = int((rank + 0.5) * rows / ranks)
        homes += [Hex(int((at + 0.5) * columns / in_rank), row) for at in range(in_rank)]
    return Board(layout, (LETTERS[Terrain.CLEAR] * columns,) * rows, homes=tuple(homes))


def check_room(columns: int, rows: int, players: int) -> None:
    for field, side in (("columns", columns), ("rows", rows)):
        if side < SHORTEST_SIDE:
            raise Malformed(field, f"A generated map needs at least {SHORTEST_SIDE} {field}.")
    check_size(columns, rows, "columns" if columns >= rows else "rows")
    if players < 1:
        raise Malformed("players", "A map needs at least one player.")
    if players > limits.PLAYERS:
        detail = f"A campaign may have at most {limits.PLAYERS} players."
        raise TooLarge("too_many_players", detail, field="players")
    room = columns * rows // HEXES_A_PLAYER
    if players > room:
        raise Illegal(
            "map_too_small",
            f"A map of {columns} by {rows} has room for {room} at most, not {players} players. "
            f"Each needs {HEXES_A_PLAYER} hexes, so make the map larger.",
            rule="C2",
            field="players",
        )
