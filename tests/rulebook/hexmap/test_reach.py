import pytest

from rulebook.hexmap.document import read_map
from rulebook.hexmap.grid import Hex, Layout
from rulebook.hexmap.movement import plan, reach
from rulebook.refusal import Illegal
from tests.rulebook.drawing import RULES, army
from tests.rulebook.hexmap.oracle import expected_reach, random_position


def position(seed, layout):
    document, start, kinds = random_position(seed, layout.value)
    mover = army(start, mounted=seed % 2 == 0)
    others = [
        army(place, "us" if kind == "friend" else "them", engaged=kind == "engaged")
        for place, kind in kinds.items()
    ]
    expected = expected_reach(document, start, kinds, mover.mounted)
    return mover, (others, read_map(document), RULES.movement), expected


@pytest.mark.parametrize("layout", Layout)
def test_m9_reach_equals_an_independent_oracles(layout):
    for seed in range(100):
        mover, around, expected = position(seed, layout)
        routes = reach(mover, *around)
        assert {str(place): route.thirds for place, route in routes.items()} == expected, seed
        assert all(plan(mover, list(route.path), *around) == route for route in routes.values())


@pytest.mark.parametrize("layout", Layout)
def test_m9_every_hex_on_offer_can_be_moved_to_and_no_other_can(layout):
    for seed in range(8):
        mover, around, expected = position(seed, layout)
        for place in (Hex(column, row) for column in range(10) for row in range(9)):
            if str(place) in expected:
                assert plan(mover, place, *around).end == place
            else:
                with pytest.raises(Illegal):
                    plan(mover, place, *around)


def test_m9_ties_break_the_same_way_whatever_order_the_armies_come_in():
    for seed in range(20):
        mover, (others, *rest), _ = position(seed, Layout.ODD_Q)
        assert reach(mover, others, *rest) == reach(mover, others[::-1], *rest)
