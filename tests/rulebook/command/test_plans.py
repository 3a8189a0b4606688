"""What a battle plan changes (B2, B3)."""

import pytest

from rulebook.battle import read_battle
from rulebook.refusal import Malformed
from tests.rulebook.table.bare_table import MARINES, battle, entries


def planned(seed, plan, attacker=None, defender=None, **fields):
    army = {"units": attacker} if attacker else {"points": 600}
    return battle("purge", seed, army | {"plan": plan}, defender or {"points": 600}, **fields)


@pytest.mark.parametrize("system", ["squad", "warband"])
def test_b2_an_aggressive_army_goes_farther_forward_than_a_cautious_one(system):
    def ground_gained(posture):
        reports = [planned(seed, {"posture": posture}, system=system) for seed in range(5)]
        moves = [e for r in reports for e in entries(r, "move") if e["unit"][0] == "A"]
        return -sum(next(iter(e["place"].values()))[1] for e in moves) / len(moves)

    assert ground_gained("aggressive") > ground_gained("cautious")


def test_b2_an_army_shoots_first_at_what_its_plan_says():
    def shots_at_vehicles(choice):
        ours = [{"profile": "light-walker", "count": 3}]
        theirs = [{"profile": "veteran", "count": 10}, {"profile": "light-walker", "count": 2}]
        reports = [planned(seed, {"shoot_first": choice}, ours, theirs) for seed in range(6)]
        firsts = [[e for e in entries(r, "attack") if e["unit"][0] == "A"][:3] for r in reports]
        return sum(entry["target"] == "light-walker" for first in firsts for entry in first)

    assert shots_at_vehicles("vehicles") > shots_at_vehicles("infantry")


def test_b2_what_a_plan_holds_back_comes_on_as_a_reserve_unless_that_is_everything():
    tank, plan = {"profile": "tank"}, {"reserve": "vehicles"}
    report = planned(0, plan, [MARINES, MARINES, MARINES, tank])
    assert "A4" not in {entry["unit"] for entry in entries(report, "deploy")}
    assert entries(report, "R11")[0]["unit"] == "A4"
    assert not entries(planned(0, plan, [tank]), "R11")


def test_b3_an_army_withdraws_at_its_plans_losses_and_saves_the_rest():
    def outnumbered(plan):
        return planned(1, plan, [MARINES] * 2, {"points": 1200})

    withdrawn = outnumbered({"withdraw_at": 0.25})
    assert (withdrawn["winner"], withdrawn["reason"]) == ("defender", "The attacker has withdrawn.")
    assert 0.25 <= withdrawn["share_lost"]["attacker"] < outnumbered({})["share_lost"]["attacker"]


@pytest.mark.parametrize("plan", [{"posture": "rash"}, {"withdraw_at": 2}, {"retreat": 1}, "bold"])
def test_b2_a_plan_that_cannot_be_read_is_refused(plan):
    sides = {"attacker": {"points": 100, "plan": plan}, "defender": {"points": 100}}
    with pytest.raises(Malformed) as refused:
        read_battle({"mission": "purge", **sides})
    assert refused.value.field.startswith("attacker.plan")
