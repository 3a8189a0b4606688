"""Hidden set-up, booby traps and minefields (R1 to R3)."""

import pytest

from rulebook.table.geometry.shapes import Rect
from rulebook.table.movement import transports
from rulebook.table.movement.moves import move_unit
from rulebook.table.special_rules import hidden_markers, reserves
from rulebook.table.terrain.ground import Feature
from tests.rulebook.battle.referee import gap_to_shape
from tests.rulebook.table.bare_table import (
    ATTACKER,
    DEFENDER,
    MARINES,
    add_reserve,
    bare_table,
    battle,
    board,
    dice_of,
    entries,
    load_dice,
    place_unit,
    row,
)

GARRISON = [MARINES, MARINES, {"profile": "tank"}, {"profile": "commander"}]


@pytest.mark.parametrize("seed", range(4))
def test_r1_each_unit_has_a_marker_and_is_revealed_on_it_after_the_attacker_deploys(seed):
    report = battle("dawn-raid", seed, defender=GARRISON)
    markers = {piece["id"]: piece["shape"] for piece in entries(report, "R1")[0]["add_pieces"]}
    assert len(markers) == len(GARRISON)
    zone = report["table"]["zones"][1]["shape"]
    deployed = entries(report, "deploy")
    order = [entry["unit"][0] for entry in deployed]
    assert order[: order.index("D")].count("A") >= 6
    for reveal in entries(report, "R1")[1:]:
        marker = markers[reveal["remove_pieces"][0]]
        (placed,) = [entry["place"] for entry in deployed if entry["unit"] == reveal["unit"]]
        assert [marker["x"], marker["y"]] in placed.values()
        assert gap_to_shape(zone, (marker["x"], marker["y"])) == 0


@pytest.mark.parametrize("seed", range(6))
def test_r1_a_vehicle_is_hidden_in_terrain(seed):
    report = battle("dawn-raid", seed, defender=GARRISON)
    (tank,) = [unit["id"] for unit in report["roster"] if unit["entry"] == "d3"]
    (at,) = next(e for e in entries(report, "deploy") if e["unit"] == tank)["place"].values()
    nets = [piece for entry in entries(report, "terrain") for piece in entry["add_pieces"]]
    pieces = report["table"]["pieces"] + nets
    assert any(piece["cover"] and gap_to_shape(piece["shape"], at) == 0 for piece in pieces)


def test_r1_the_attacker_deploys_without_knowing_what_is_under_the_markers():
    def attackers(defender):
        report = battle("ambush", 3, defender=defender)
        return [entry["place"] for entry in entries(report, "deploy") if entry["unit"][0] == "A"]

    assert attackers(GARRISON) == attackers([{"profile": "genestealer", "count": 10}] * 2)


def test_r1_a_reserves_marker_is_a_dummy_on_three_or_less_and_the_rest_are_of_both_kinds():
    game = bare_table("blitz")
    markers = [hidden_markers.add_marker(game, n, (15.0 * n, 20.0)) for n in (1, 2, 3)]
    load_dice(game, 3, 4, 4)
    hidden_markers.arm_markers(game, [(marker, None) for marker in markers])
    assert game.ground.of(Feature.MARKER) == markers[1:]
    assert len(game.hazards.traps) == 1
    (field,) = [piece.shape for piece in game.hazards.minefields]
    assert (field.width, field.height) == (8, 4)
    assert min(field.gap(marker.shape.centre) for marker in markers) == 0.5


def trapped():
    game = bare_table("blitz")
    game.hazards.traps.append(hidden_markers.add_marker(game, 1, (20, 20)))
    return game


def test_r2_a_trap_stays_armed_until_an_enemy_is_within_two_dice_and_then_works_once():
    game = trapped()
    marines = place_unit(game, ATTACKER, "marine", (20, 27), (20, 28.5))
    load_dice(game, 3, 3, 3, 4, 2)
    for left in (2, 1, 1):
        hidden_markers.spring_traps(game)
        assert len(marines.models) == left
    assert entries(game, "harm")[0]["rolls"] == [{"for": "wound", "need": 2, "dice": [2]}]


def test_r2_the_attacker_picks_the_victim():
    game = trapped()
    commander = place_unit(game, ATTACKER, "commander", (20, 22))
    troopers = place_unit(game, ATTACKER, "trooper", (25, 20), (26.5, 20), options=["flamer"])
    load_dice(game, then=6)
    hidden_markers.spring_traps(game)
    assert commander.models
    assert [model.gear for model in troopers.models] == ["flamer"]


def mined():
    game = bare_table("blitz")
    game.hazards.minefields.append(game.ground.add(Feature.MINEFIELD, Rect(16, 20, 24, 24)))
    return game


@pytest.mark.parametrize(
    ("side", "profile"), [(ATTACKER, "marine"), (DEFENDER, "marine"), (ATTACKER, "jump-trooper")]
)
def test_r3_each_model_that_enters_sets_off_a_mine_on_four(side, profile):
    game = mined()
    unit = place_unit(game, side, profile, *row(21, 25, 4, apart=1.4))
    load_dice(game, 4, 3, 4, 2, 2, 3, 2)
    move_unit(game, unit, (unit.at[0], 0), unit.speed)
    assert len(dice_of(entries(game, "R3")[0], "mine")) == 3
    assert [(roll["for"], roll["need"]) for roll in entries(game, "harm")[0]["rolls"]] == [
        ("wound", 2),
        ("save", 3),
    ]
    assert len(unit.models) == 3
    assert game.hazards.minefields


@pytest.mark.parametrize("profile", ["tank", "skimmer"])
def test_r3_a_mine_strikes_a_vehicles_rear(profile):
    game = mined()
    vehicle = place_unit(game, ATTACKER, profile, (20, 28))
    load_dice(game, 4, 5, 4)
    move_unit(game, vehicle, (20, 0), 12)
    assert "Strength 6 against the rear" in entries(game, "Q14")[0]["text"]
    assert not vehicle.models


def test_r3_getting_out_of_a_transport_into_a_field_is_entering_it():
    game = mined()
    transport = place_unit(game, ATTACKER, "transport", (20, 25.6))
    riders = board(transport, add_reserve(game, ATTACKER, "marine", 2))
    load_dice(game, 1, 1)
    assert transports.disembark(game, riders, transport, (20, 0))
    assert dice_of(entries(game, "R3")[0], "mine") == [1, 1]


def test_r3_coming_on_through_a_field_is_entering_it():
    game = bare_table("blitz", turn=4)
    game.hazards.minefields.append(game.ground.add(Feature.MINEFIELD, Rect(0, 0, 72, 1)))
    add_reserve(game, DEFENDER, "marine", 2)
    load_dice(game, 6, 1, 1)
    reserves.bring_on(game, DEFENDER)
    assert dice_of(entries(game, "R3")[0], "mine") == [1, 1]
