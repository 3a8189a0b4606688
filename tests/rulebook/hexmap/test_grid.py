import math

import pytest

from rulebook.hexmap.grid import Hex, Layout
from rulebook.refusal import Malformed
from tests.rulebook.drawing import at


@pytest.mark.parametrize(
    ("name", "place"), [("A1", (0, 0)), ("Z1", (25, 0)), ("AA1", (26, 0)), ("KN300", (299, 299))]
)
def test_m1_a_hex_is_named_by_column_letters_and_row_number(name, place):
    assert at(name) == place
    assert str(Hex(*place)) == name


def test_m1_every_name_reads_back():
    assert all(at(str(Hex(n, n))) == (n, n) for n in range(800))


def test_m1_input_ignores_letter_case_and_outer_spaces():
    assert at("  c7\n") == at("C7")


@pytest.mark.parametrize("name", ["", "7C", "C", "C0", "C-1", "C 7", "É1", "C٣", "A" * 99 + "1", 7])
def test_m1_anything_else_is_refused(name):
    with pytest.raises(Malformed, match="not a hex name"):
        at(name)


@pytest.mark.parametrize(
    ("layout", "around_b2"),
    [
        ("odd-q", "A2 A3 B1 B3 C2 C3"),
        ("even-q", "A1 A2 B1 B3 C1 C2"),
        ("odd-r", "A2 B1 B3 C1 C2 C3"),
        ("even-r", "A1 A2 A3 B1 B3 C2"),
    ],
)
def test_m1_each_layout_shifts_its_own_columns_or_rows(layout, around_b2):
    assert sorted(map(str, Layout(layout).neighbours(at("B2")))) == around_b2.split()


@pytest.mark.parametrize("layout", Layout)
def test_neighbours_distance_and_flight_agree_with_the_drawing(layout):
    for here in (Hex(column, row) for column in range(4) for row in range(4)):
        x, y = layout.centre(here)
        for there in layout.neighbours(here):
            there_x, there_y = layout.centre(there)
            assert math.dist((x, y), (there_x, there_y)) == pytest.approx(math.sqrt(3))
            beyond = layout.centre(layout.beyond(here, there))
            assert beyond == pytest.approx((2 * there_x - x, 2 * there_y - y))
        distances = sorted(layout.distance(here, there) for there in layout.within(here, 2))
        assert distances == [0] + [1] * 6 + [2] * 12
