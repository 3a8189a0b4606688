"""Whole battles."""

from collections import Counter

import pytest

from rulebook.armies.catalogue import default_catalogue
from rulebook.armies.lists import mobility
from rulebook.battle import fight, read_battle
from rulebook.battle.report import ENGINE
from rulebook.dice import Stream
from rulebook.table.kinds import Kind
from tests.rulebook.battle.digest import digest
from tests.rulebook.table.bare_table import CATALOGUE, MARINES, battle, entries

# For each engine number, what digest.py prints. A change to any battle needs a new number.
DIGESTS = {
    1: "39e94acc9e7c450a6fab3851a40eb6911b5e4bc112a9782ea2567e636c5ceff5",
    2: "4b4a9f36e5ba50bd9f0866a50242c13b63f66dc812e9ef636c3b385c143b25b8",
    3: "d83f01dc62e81e9e283f5d7d7a0aa110d02ed7619c9adbaf782237a556875230",
}
SWARM = [
    {"profile": "termagant", "count": 12},
    {"profile": "genestealer", "count": 6},
    {"profile": "spore-mine", "count": 3},
    {"profile": "infestation-marker"},
]


def test_one_seed_gives_one_report_on_every_python():
    assert digest() == DIGESTS[ENGINE]


def test_another_seed_gives_another_battle():
    assert battle("purge", 1)["log"] != battle("purge", 2)["log"]


@pytest.mark.parametrize(
    ("mission", "rules"),
    [
        ("blitz", "R1 R5 R6 R9 R11 Q4 Q6 Q14 Q15"),
        ("take-and-hold", "R2 R3"),
        ("sabotage", "R4 R7 R10"),
        ("bunker-assault", "R8"),
        ("escalating-battle", "R12"),
        ("infestation", "Q7 Q10 Q11 Q12"),
    ],
)
def test_real_battles_show_each_special_rule_taking_effect(mission, rules):
    unseen, seeds = set(rules.split()), iter(range(8))
    while unseen and (seed := next(seeds, None)) is not None:
        unseen -= {entry["rule"] for entry in entries(battle(mission, seed), "rule")}
    assert not unseen


def test_q16_a_mortar_fires_in_a_real_battle():
    report = battle("purge", 0, [{"profile": "mortar-team", "count": 2}], [MARINES])
    assert "Q16" in {entry["rule"] for entry in entries(report, "rule")}


def test_a_straight_fight_shows_none_of_the_mission_rules():
    seen = {entry["rule"] for entry in entries(battle("purge"), "rule")}
    assert {rule for rule in seen if rule.startswith("R")} <= {"R9", "R10"}


@pytest.mark.parametrize(
    ("terrain", "kind"),
    [("forest", "wood"), ("city", "ruin"), ("hills", "hill"), ("mountains", "rocks")],
)
def test_the_hex_decides_the_terrain(terrain, kind):
    pieces = battle("purge", 3, [MARINES] * 3, [MARINES], terrain=terrain)["table"]["pieces"]
    assert Counter(piece["kind"] for piece in pieces).most_common(1)[0][0] == kind


@pytest.mark.parametrize(("points", "width"), [(500, 48), (501, 72)])
def test_the_table_is_square_up_to_500_points_a_side(points, width):
    assert battle("purge", 0, {"points": 100}, {"points": points})["table"]["width"] == width


def test_the_order_of_a_list_and_the_ids_of_its_units_change_nothing():
    def outcome(seed):
        stream = Stream(seed)
        named = [unit | {"name": f"Unit {n}"} for n, unit in enumerate([MARINES, *SWARM])]
        units = [unit | {"id": f"x{stream.die(10**9)}"} for unit in stream.shuffled(named)]
        return battle("take-and-hold", 4, units, {"points": 400})["log"]

    assert outcome(1) == outcome(2) == outcome(3)


def test_the_order_of_a_catalogues_keys_changes_nothing():
    def backwards(value):
        if isinstance(value, dict):
            return {key: backwards(value[key]) for key in reversed(value)}
        return [backwards(item) for item in value] if isinstance(value, list) else value

    assert battle("blitz", catalogue=backwards(default_catalogue("squad"))) == battle("blitz")


def test_twice_the_points_nearly_always_wins_a_straight_fight():
    sides = {"attacker": {"points": 250}, "defender": {"points": 500}}
    battles = [read_battle({"mission": "purge", "seed": seed, **sides}) for seed in range(30)]
    assert sum(fight(each, log=False)["winner"] == "defender" for each in battles) >= 27


def test_a_side_that_is_wiped_out_has_lost_everything():
    report = battle("purge", 0, [MARINES] * 3, [{"profile": "conscript", "count": 2}])
    assert (report["winner"], report["losses"]["d1"]) == ("attacker", 2)
    assert report["wiped_out"] == {"attacker": False, "defender": True}
    assert report["share_lost"]["defender"] == 1


@pytest.mark.parametrize("points", [1, 7, 49, 333, 2000, 1_000_000])
def test_c3_points_alone_buy_stand_ins_of_exactly_those_points(points):
    report = battle("patrol", 0, {"points": points}, [{"profile": "marine"}])
    units = [unit for unit in report["roster"] if unit["side"] == "attacker"]
    assert sum(unit["points"] for unit in units) == points
    assert all(unit["stand_in"] for unit in units)
    assert sum(len(unit["models"]) for unit in units) <= 500
    assert "stand-ins" in report["notes"][0]


def test_c3_stand_ins_follow_an_armys_stated_mobility_and_scouts():
    def kinds(**stated):
        roster = battle("purge", 0, {"points": 400, **stated}, [{"profile": "marine"}])["roster"]
        return Counter(unit["kind"] for unit in roster if unit["side"] == "attacker")

    assert kinds(scouts=True)["scouts"] == 1
    assert kinds(scouts=False)["scouts"] == 0
    assert kinds(mobility="mounted")["vehicle"] >= 2


@pytest.mark.parametrize("kind", Kind)
def test_c3_a_free_form_unit_of_any_kind_gets_stand_ins_of_that_kind_and_points(kind):
    report = battle("purge", 0, [{"name": "Mob", "count": 2, "points": 130, "kind": kind}], SWARM)
    units = [unit for unit in report["roster"] if unit["entry"] == "a1"]
    assert {(unit["kind"], unit["stand_in"]) for unit in units} == {(kind, True)}
    assert sum(unit["points"] for unit in units) == 130
    assert "Mob" in report["notes"][0]


@pytest.mark.parametrize("points", [*range(1, 1500, 37), 500, 5000])
def test_m4_a_mounted_armys_stand_ins_are_mounted(points):
    assert mobility(CATALOGUE.rules.stand_in_force(points, mounted=True, scouts=None)).mounted


def test_two_lone_squads_in_a_city_do_not_sit_in_their_quarters():
    reports = [battle("cleanse", seed, [MARINES], [MARINES], terrain="city") for seed in range(15)]
    assert sum(not entries(report, "attack") for report in reports) <= 1


def test_q20_a_mission_takes_its_numbers_from_the_size_unless_the_gm_has_changed_them():
    def share(points, **changes):
        catalogue = default_catalogue("squad")
        catalogue["missions"]["breakout"] |= changes
        army = {"points": points}
        return battle("breakout", 0, army, army, catalogue=catalogue)["objective"].split()[4]

    assert [share(250), share(500, name="Run"), share(250, percent=60)] == ["75%", "45%", "60%"]


def test_a_squad_rides_in_a_free_form_transport():
    trukk = {"name": "Trukk", "points": 65, "kind": "vehicle", "seats": 12}
    report = battle("purge", 0, [trukk, MARINES], SWARM[:2])
    assert "Trukk deploys, carrying Marine squad." in [e["text"] for e in entries(report, "deploy")]
    assert entries(report, "disembark")


def test_q18_infestation_brings_its_own_forces_or_at_least_its_markers():
    def profiles(report):
        listed = [unit for unit in report["roster"] if unit["entry"]]
        return Counter(model["profile"] for unit in listed for model in unit["models"])

    own = profiles(battle("infestation"))
    assert (own["marine"], own["marine-sergeant"], own["infestation-marker"]) == (9, 1, 3)
    assert profiles(battle("infestation", defender=SWARM[:1]))["infestation-marker"] == 3
    assert profiles(battle("infestation", defender=SWARM))["infestation-marker"] == 1
