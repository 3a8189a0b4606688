import pytest

from rulebook.hexmap.document import read_map, write_map
from rulebook.refusal import Illegal, Malformed, TooLarge
from tests.rulebook.drawing import at

MAP = {
    "format": 1,
    "layout": "odd-q",
    "rows": ["..hf~~", ".cm.c~"],
    "roads": ["B2", "C2", "D2"],
    "ports": ["E2"],
    "names": {"B2": "Vhal"},
    "homes": ["E2", "B2"],
}


def test_a_map_is_written_as_it_was_read():
    assert write_map(read_map(MAP)) == MAP


def test_a_map_typed_in_another_case_reads_the_same():
    typed = {**MAP, "rows": ["..HF~~\r", ".Cm.c~ "], "roads": [" b2", "c2", "D2", "d2"]}
    assert write_map(read_map(typed)) == MAP


def test_c1_cities_sprawl_and_ports_are_holdings():
    board = read_map({"layout": "odd-r", "rows": ["cs.h~"], "ports": ["D1"]})
    assert board.holdings == {at("A1"), at("B1"), at("D1")}


@pytest.mark.parametrize(
    ("change", "kind", "says"),
    [
        ({"layout": "square"}, Malformed, "layout"),
        ({"rows": []}, Malformed, "at least one land hex"),
        ({"rows": ["...", ".."]}, Malformed, "Row 2 has 2 hexes"),
        ({"rows": ["..?"]}, Malformed, '"?" at C1'),
        ({"rows": [["."]]}, Malformed, "one string a row"),
        ({"rows": ["." * 301]}, TooLarge, "301 by 1"),
        ({"rows": ["."] * 301}, TooLarge, "1 by 301"),
        ({"roads": ["Z9"]}, Malformed, "Z9 is off the map"),
        ({"roads": ["F1"]}, Illegal, "F1 is water"),
        ({"ports": ["A1"]}, Illegal, "touches no water"),
        ({"names": {"A1": "x" * 81}}, Malformed, "at most 80"),
        ({"format": 2}, Malformed, "formats up to 1"),
        ({"rivers": []}, Malformed, "rivers"),
    ],
)
def test_m2_a_bad_map_is_refused_with_its_cause(change, kind, says):
    with pytest.raises(kind) as refusal:
        read_map(MAP | change)
    assert says in refusal.value.detail
