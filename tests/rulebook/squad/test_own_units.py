"""A player's own units in a computer battle (Q19)."""

import math

import pytest

from rulebook.armies.lists import read_units, write_units
from rulebook.armies.statistics import Style
from rulebook.dice import Stream
from rulebook.refusal import Malformed
from rulebook.squad.damage.armour import FRONT, hit_vehicle
from rulebook.squad.damage.wounding import AttackInProgress
from rulebook.squad.own_units.design import correction
from rulebook.squad.own_units.on_table import designs
from rulebook.table.game import add_unit, place_on_table
from rulebook.table.kinds import Kind
from tests.rulebook.table.bare_table import (
    CATALOGUE,
    DEFENDER,
    MARINES,
    bare_table,
    battle,
    entries,
    load_dice,
)

RIFLES = {"name": "Long rifle", "range": 30, "strength": 4, "attacks": 20}
AXES = {"name": "Axe", "strength": 5, "attacks": 40}


def own(count=10, points=120, **more):
    return read_units([{"name": "Mob", "count": count, "points": points, **more}], CATALOGUE)[0]


def design(*size, **more):
    return next(designs(own(*size, **more)))


@pytest.mark.parametrize("system", ["squad", "warband"])
@pytest.mark.parametrize(("count", "points"), [(1, 340), (20, 170), (3, 0), (45, 45), (1, 10**6)])
def test_q19_one_model_in_the_list_is_one_on_the_table_under_its_own_name(system, count, points):
    unit = {"name": "Da Ladz", "count": count, "points": points}
    report = battle("purge", 1, [unit], {"points": 400}, system=system)
    parts = [line for line in report["roster"] if line["entry"] == "a1"]
    assert [model["name"] for part in parts for model in part["models"]] == ["Da Ladz"] * count
    slain = {
        model
        for entry in report["log"]
        for model in entry.get("remove", ())
        if entry["type"] != "leave" and model.startswith("A")
    }
    assert report["losses"]["a1"] == len(slain)


def test_q19_a_report_names_only_profiles_and_weapons_that_the_catalogue_has():
    report = battle("purge", 1, [{"name": "Mob", "count": 10, "points": 150}], [MARINES])
    assert {m["profile"] for u in report["roster"] for m in u["models"]} <= {*CATALOGUE.profiles}
    assert {e["weapon"] for e in entries(report, "attack")} <= {*CATALOGUE.weapons, "melee"}


@pytest.mark.parametrize("seed", range(60))
def test_q19_a_unit_is_worth_about_its_points_whatever_it_claims(seed):
    stream = Stream(seed)
    kind = stream.pick(list(Kind))
    count = 1 if kind.is_vehicle else stream.die(20)
    gun = {"name": "Gun", "range": stream.die(60), "strength": stream.die(20)}
    claims = {"toughness": stream.die(14), "save": 1 + stream.die(), "wounds": stream.die(30)}
    shape = stream.pick(
        [{"style": stream.pick(list(Style))}, {"statistics": claims | {"weapons": [gun]}}]
    )
    points = 30 + count * (3 + stream.die(40))
    made = design(count, points, kind=kind, **shape)
    assert abs(math.log(made.plain_worth * correction(made) / points)) < 0.12


def test_q19_a_roster_shapes_the_body_as_far_as_the_price_allows():
    def body(count, points, toughness, save, wounds):
        given = {"toughness": toughness, "save": save, "wounds": wounds}
        return design(count, points, statistics=given).body[:3]

    assert body(10, 65, 3, 5, 1) == (3, 5, 1)
    assert body(5, 90, 4, 3, 2) == (4, 3, 1)
    assert body(10, 40, 14, 2, 30)[0] < 5


def test_q19_a_roster_gives_the_unit_its_gun_and_its_liking_for_melee():
    shooters = design(statistics={"weapons": [RIFLES]})
    fighters = design(statistics={"weapons": [AXES, RIFLES | {"attacks": 2, "range": 12}]})
    assert (shooters.arms[0].name, shooters.arms[0].range) == ("Long rifle", 24)
    assert shooters.melee / shooters.attack < 0.4 < 0.6 < fighters.melee / fighters.attack


def test_q19_a_style_comes_before_the_roster_and_both_are_stored():
    unit = own(style="close-combat", statistics={"weapons": [RIFLES]})
    made = next(designs(unit))
    assert made.melee / made.attack > 0.6
    assert read_units(write_units([unit]), CATALOGUE) == (unit,)
    assert design(1, 200, style="tough").endurance > design(1, 200, style="firepower").endurance


@pytest.mark.parametrize(
    "more", [{"style": "sneaky"}, {"statistics": {"save": 1}}, {"statistics": {"rules": "Text"}}]
)
def test_q19_a_style_or_statistics_that_cannot_be_read_are_refused(more):
    with pytest.raises(Malformed):
        own(**more)


def test_q19_a_free_unit_is_unarmed_and_holds_nothing():
    (squad,) = CATALOGUE.rules.table_units(own(10, 0))
    assert (squad.is_token, squad.binds_in_melee, squad.profile.attacks) == (True, False, 0)
    assert "Unarmed" in CATALOGUE.rules.describe(own(10, 0))


def test_q14_a_vehicle_with_spare_wounds_loses_those_before_it_is_harmed():
    game = bare_table()
    (tank,) = CATALOGUE.rules.table_units(own(1, 1000, kind="vehicle"))
    add_unit(game, tank, DEFENDER)
    place_on_table(game, tank, [(20, 20)], (0, 1))
    wounds = tank.models[0].wounds
    load_dice(game, then=6)
    attack = AttackInProgress(CATALOGUE.weapons["anti-tank-gun"], (20, 40), "A shot")
    hit_vehicle(game, attack, tank, wounds - 1, FRONT)
    assert wounds > 2
    assert (tank.models[0].wounds, tank.damaged, tank.mobile) == (1, True, True)
    hit_vehicle(game, attack, tank, 1, FRONT)
    assert not tank.models


def test_q19_twelve_cheap_skimmers_do_not_beat_twice_their_points():
    skimmers = [{"name": "Drone", "count": 12, "points": 240, "kind": "skimmer"}]
    reports = [battle("purge", seed, skimmers, {"points": 480}) for seed in range(12)]
    assert sum(report["winner"] == "attacker" for report in reports) <= 2
