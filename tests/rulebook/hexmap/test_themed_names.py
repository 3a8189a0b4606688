import re
from dataclasses import replace

import pytest

from rulebook.dice import Stream
from rulebook.hexmap.board import Board
from rulebook.hexmap.document import read_map, write_map
from rulebook.hexmap.generator import generate
from rulebook.hexmap.generator.themed_names import with_themed_names
from rulebook.hexmap.grid import Hex, Layout
from rulebook.hexmap.terrain import OwnTerrain, Placing, Terrain
from rulebook.hexmap.themes import MapTheme

NEW_THEMES = [MapTheme.FAR_FUTURE, MapTheme.PLAIN]
SWAMP = {"w": OwnTerrain("swamp", "Swamp", Terrain.FOREST, placing=Placing(share=40))}


@pytest.mark.parametrize("theme", NEW_THEMES)
def test_a_theme_changes_every_name_and_nothing_else(theme):
    usual = generate(16, 11, 3, 5, own_terrain=SWAMP)
    themed = generate(16, 11, 3, 5, own_terrain=SWAMP, theme=theme)
    assert replace(themed, names=usual.names) == usual
    assert themed.names.keys() == usual.names.keys()
    assert set(themed.names.values()).isdisjoint(usual.names.values())
    assert read_map(write_map(themed), own_terrain=SWAMP) == themed


@pytest.mark.parametrize("theme", NEW_THEMES)
def test_there_are_names_enough_for_twice_the_places_of_the_largest_map(theme):
    places = [Hex(column, row) for column in range(100) for row in range(50)]
    board = Board(Layout.ODD_Q, (), ports=frozenset(places[::2]), names=dict.fromkeys(places, ""))
    names = with_themed_names(board, theme, Stream(1)).names.values()
    assert len(set(names)) == len(places)
    assert all(re.fullmatch(r"[A-Z][a-z]+( [A-Z][a-z]+|-\d+)?", name) for name in names)


def test_progress_only_rises_and_stays_below_the_whole():
    shares = []
    generate(16, 11, 3, 5, progress=shares.append)
    assert len(shares) > 5
    assert shares == sorted(shares)
    assert 0 < shares[0] < shares[-1] < 1
