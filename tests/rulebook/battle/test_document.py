import pytest

from rulebook.battle import read_battle
from rulebook.refusal import Illegal, Malformed, TooLarge

BATTLE = {"mission": "purge", "attacker": {"points": 500}, "defender": {"points": 500}}
MARINE = {"profile": "marine"}


@pytest.mark.parametrize("side", [{}, {"units": []}, {"points": 0}])
def test_an_empty_side_is_refused(side):
    with pytest.raises(Illegal, match="The defender is empty"):
        read_battle(BATTLE | {"defender": side})


@pytest.mark.parametrize(
    ("units", "reason"),
    [([MARINE] * 101, "100 units"), ([MARINE | {"count": 251}] * 2, "500 models")],
)
def test_an_oversized_side_is_refused(units, reason):
    with pytest.raises(TooLarge, match=reason):
        read_battle(BATTLE | {"attacker": {"units": units}})


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"mission": "picnic"}, "mission"),
        ({"system": "table"}, "system"),
        ({"terrain": "water"}, "terrain"),
        ({"seed": -1}, "seed"),
        ({"landing": "yes"}, "landing"),
        ({"weather": "rain"}, "weather"),
        ({"catalogue": []}, "catalogue"),
        ({"attacker": {"points": 5, "mobility": "sea"}}, "attacker.mobility"),
        ({"attacker": {"points": 5, "units": [MARINE]}}, "attacker.points"),
        ({"attacker": {"units": [{"profile": "ogre"}]}}, "attacker.units[0].profile"),
    ],
)
def test_a_fault_names_its_field(change, field):
    with pytest.raises(Malformed) as refusal:
        read_battle(BATTLE | change)
    assert refusal.value.field == field


def test_unit_ids_differ_across_the_two_sides():
    sides = {
        "attacker": {"units": [MARINE] * 2},
        "defender": {"units": [MARINE | {"id": "a1"}, MARINE]},
    }
    battle = read_battle(BATTLE | sides)
    assert [unit.id for unit in battle.attacker.units + battle.defender.units] == [
        "a2",
        "a3",
        "a1",
        "d1",
    ]
    with pytest.raises(Malformed, match="attacker also has"):
        read_battle(BATTLE | {"attacker": sides["defender"], "defender": sides["defender"]})
