"""What a person's orders do, and which are refused (B1)."""

import json
import math

import pytest

from rulebook.battle import fight
from rulebook.dice import Stream
from rulebook.refusal import Illegal, Malformed
from rulebook.table.geometry.shapes import shape_from
from tests.rulebook.battle.random_battles import random_battle
from tests.rulebook.battle.referee import Referee
from tests.rulebook.command.playing import Commanded
from tests.rulebook.table.bare_table import MARINES

BOTH = ("attacker", "defender")
BANDS = {"system": "warband", "attacker": {"points": 400}, "defender": {"points": 400}}
GAUNTS = {"profile": "termagant", "count": 8}


def skirmish(attacker=(MARINES,), defender=(GAUNTS,), mission="purge", sides=("attacker",)):
    armies = {"attacker": {"units": list(attacker)}, "defender": {"units": list(defender)}}
    return Commanded({"mission": mission, "seed": 2, **armies}, sides)


def middle(entry):
    xs, ys = zip(*entry["place"].values(), strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)


@pytest.mark.parametrize(
    "document",
    [*map(random_battle, (4, 6, 8, 13)), BANDS | {"mission": "dawn-raid", "seed": 1}],
)
def test_b1_leaving_every_order_to_the_computer_is_the_same_battle_as_fight(document):
    game = Commanded(document, BOTH)
    assert game.finish() == fight(game.battle)
    assert len(game.answers) > 3


@pytest.mark.parametrize(
    "document",
    [*map(random_battle, (7, 11, 12, 15, 22)), BANDS | {"mission": "breakout", "seed": 2}],
)
def test_b1_the_advice_is_always_a_legal_order(document):
    assert Commanded(document, BOTH).finish(lambda unit: unit["advice"])["reason"]


@pytest.mark.parametrize("seed", [0, 4, 6, 7, 13, 15])
def test_b1_any_orders_that_the_prompt_offers_break_no_rule(seed):
    game, stream = Commanded(random_battle(seed), BOTH), Stream(seed)

    def any_order(unit):
        if "areas" in unit:
            zone = shape_from(stream.pick(unit["areas"]))
            return {"to": list(zone.point(stream.fraction(), stream.fraction()))}
        orders = [{"hold": True}, *({"target": each["id"]} for each in unit.get("targets", ()))]
        orders += [{"leave": edge} for edge in unit.get("exits", ())]
        if "going" in unit:
            sizes = zip(unit["at"], game.prompt["table"], strict=True)
            step = unit["reach"] * 0.7
            to = [min(side, max(0, at + stream.between(-step, step))) for at, side in sizes]
            orders += [{"to": to}] * 3
        return stream.pick(orders)

    report = json.loads(json.dumps(game.finish(any_order)))
    assert Referee(report, game.battle.catalogue.weapons).follow().at is not None


def test_b1_a_unit_deploys_moves_and_holds_as_it_is_told():
    game = skirmish()
    (deployed,) = [e for e in game.send({"A1": {"to": [8, 42]}}) if e.get("unit") == "A1"]
    assert math.dist(middle(deployed), (8, 42)) < 1
    x, y = game.until_phase("move").unit()["at"]
    moved = game.send({"A1": {"to": [x + 1, y]}}, shoot={"A1": {"hold": True}})
    assert math.dist(middle(next(e for e in moved if e["type"] == "move")), (x + 1, y)) < 0.2
    assert not [entry for entry in moved if entry["type"] == "attack" and entry["unit"] == "A1"]
    assert game.prompt["phase"] != "shoot"


@pytest.mark.parametrize("weapon", ["krak", "frag"])
def test_b1_the_player_chooses_krak_or_frag(weapon):
    game = skirmish()
    game.send()
    while game.prompt["phase"] != "shoot":
        game.send({"A1": {"hold": True}})
    (target,) = game.unit()["targets"]
    assert {each["id"] for each in target["weapons"]} == {"krak", "frag"}
    fired = game.send({"A1": {"target": target["id"], "weapon": weapon}})
    assert {e["weapon"] for e in fired if "weapon" in e} & {"krak", "frag"} == {weapon}


def test_b1_a_fleet_unit_runs_instead_of_shooting():
    game = skirmish([GAUNTS], [MARINES]).until_phase("shoot")
    x, y = game.unit()["at"]
    assert game.send({"A1": {"to": [x, y - 5]}})[0]["rule"] == "Q7"


def test_b1_a_squad_boards_and_gets_out_when_it_is_told():
    game = skirmish([MARINES, MARINES, {"profile": "transport"}])
    with pytest.raises(Illegal, match="no room left"):
        game.send({"A1": {"target": "A3"}, "A2": {"target": "A3"}})
    game.send({"A1": {"to": [5, 44]}, "A2": {"target": "A3"}, "A3": {"to": [40, 44]}})
    rider = next(unit for unit in game.until_phase("move").prompt["units"] if unit["id"] == "A2")
    assert rider["going"] == "disembark"
    out = game.send({"A3": {"hold": True}, "A2": {"to": [rider["at"][0] - 3, rider["at"][1]]}})
    assert [entry["unit"] for entry in out if entry["type"] == "disembark"] == ["A2"]


def test_b1_the_defender_places_its_reserves_markers_and_says_what_they_become():
    tanks = [MARINES, {"profile": "tank", "count": 6}]
    game = skirmish(defender=tanks, mission="take-and-hold", sides=["defender"])
    markers = [unit for unit in game.prompt["units"] if unit["going"] == "marker"]
    made = game.send({unit["id"]: unit["advice"] | {"trap": "booby-trap"} for unit in markers})
    secrets = [entry["text"] for entry in made if "secretly" in entry["text"]]
    assert secrets
    assert all(text.endswith("booby trap.") for text in secrets)


def test_b1_a_warrior_walks_and_may_shoot_or_runs_and_may_not():
    game = Commanded(BANDS | {"mission": "purge", "seed": 3}).until_phase("move")
    near, far = game.prompt["units"][:2]
    assert (near["fires_within"], near["reach"]) == (6, 12)
    orders = {u["id"]: {"to": [u["at"][0], u["at"][1] - by]} for u, by in ((near, 5), (far, 9))}
    moves = {e["unit"]: e["allowed"] for e in game.send(orders)[::-1] if e["type"] == "move"}
    assert (moves[near["id"]], moves[far["id"]]) == (6, 12)


@pytest.mark.parametrize(
    ("phase", "orders", "code"),
    [
        ("deploy", {"A1": {"hold": True}}, "must_deploy"),
        ("deploy", {"A1": {"to": [20, 5]}}, "outside_zone"),
        ("deploy", {"A1": {"to": [20, 44], "trap": "minefield"}}, "no_marker"),
        ("deploy", {"A1": {"to": [-5, 44]}}, "off_the_table"),
        ("move", {"A1": {"to": [0, 0]}}, "too_far"),
        ("move", {"D1": {"hold": True}}, "not_your_unit"),
        ("move", {"A9": {"hold": True}}, "not_your_unit"),
        ("move", {"A1": {"target": "D1"}}, "bad_target"),
        ("move", {"A1": {"leave": "south"}}, "no_way_out"),
        ("shoot", {"A1": {"to": [20, 40]}}, "cannot_move"),
        ("shoot", {"A1": {"target": "A1"}}, "bad_target"),
        ("shoot", {"A1": {"target": "D1", "weapon": "cannon"}}, "bad_weapon"),
    ],
)
def test_b1_an_illegal_order_is_refused_with_its_reason(phase, orders, code):
    with pytest.raises(Illegal) as refused:
        skirmish().until_phase(phase).send(orders)
    assert refused.value.code == code


@pytest.mark.parametrize(
    "order", [{}, {"hold": True, "target": "D1"}, {"to": [1]}, {"to": [1, math.nan]}, "hold"]
)
def test_b1_an_order_that_cannot_be_read_is_refused(order):
    with pytest.raises(Malformed):
        skirmish().send({"A1": order})


def test_r10_infiltrators_deploy_last_and_not_near_the_enemy():
    game = skirmish([MARINES, {"profile": "scout", "count": 5}])
    game.send()
    near = game.unit("Scout")["barred"][0]
    with pytest.raises(Illegal, match="18 inches"):
        game.send({"A2": {"to": [near["x"], near["y"] + 3]}})


def test_b1_orders_sent_early_cannot_fire_on_a_friend_or_charge_from_afar():
    game = skirmish([MARINES, MARINES]).until_phase("move")
    stand = {id_: {"hold": True} for id_ in ("A1", "A2")}
    log = game.send(stand, shoot={"A1": {"target": "A2"}}, charge={"A2": {"target": "D1"}})
    assert not [e for e in log if e.get("unit") == "A1" and e.get("target_unit") == "A2"]
    assert not [e for e in log if e.get("unit") == "A2" and e["type"] == "move"]


def test_b1_handing_over_plays_the_rest_as_the_computer_would():
    game = skirmish().until_phase("move")
    game.send(hand_over=True)
    assert game.now == fight(game.battle)


def test_b3_a_commander_may_withdraw():
    game = skirmish().until_phase("move")
    game.send(withdraw=True)
    assert (game.now["winner"], game.now["reason"]) == ("defender", "The attacker has withdrawn.")
