import pytest

from rulebook.squad.damage import armour
from rulebook.squad.damage.cover import shelter_of
from rulebook.squad.damage.wounding import AttackInProgress
from rulebook.squad.phases import assault
from rulebook.table.geometry.shapes import Rect
from rulebook.table.state.goals import Goal
from rulebook.table.state.table_units import UnitStatus
from rulebook.table.terrain.ground import Feature
from tests.rulebook.table.bare_table import (
    ATTACKER,
    CATALOGUE,
    DEFENDER,
    add_reserve,
    bare_table,
    board,
    entries,
    load_dice,
    place_unit,
    row,
)


def krak(origin=(20, 40)):
    return AttackInProgress(CATALOGUE.weapons["krak"], origin, "A krak missile")


def tank_after(*dice, origin=(20, 40)):
    game = bare_table()
    tank = place_unit(game, DEFENDER, "tank", (20, 20))
    load_dice(game, *dice)
    armour.land_hits(game, krak(origin), tank, 1)
    if not tank.models:
        return "destroyed"
    assert tank.damaged == (not tank.mobile or len(tank.models[0].weapons) < 2)
    if not tank.mobile:
        return "immobilised"
    return "disarmed" if tank.damaged else "unharmed" if tank.may_shoot else "shaken"


def test_q14_equalling_the_armour_glances():
    assert tank_after(4) == "unharmed"
    results = [tank_after(5, die) for die in range(1, 7)]
    assert results == ["shaken"] * 3 + ["disarmed", "immobilised", "destroyed"]


def test_q14_beating_the_armour_penetrates():
    results = [tank_after(6, die) for die in range(1, 7)]
    assert results == ["shaken", "disarmed", "immobilised"] + ["destroyed"] * 3


def test_q14_side_and_rear_armour_are_thinner():
    assert tank_after(3, 4, origin=(40, 25)) == "disarmed"
    assert tank_after(3, 4, origin=(25, 0)) == "destroyed"


def test_q14_a_shaken_vehicle_misses_one_turn_of_shooting():
    game = bare_table()
    game.active = ATTACKER
    tank = place_unit(game, DEFENDER, "tank", (20, 20))
    load_dice(game, 6, 1)
    armour.land_hits(game, krak(), tank, 1)
    game.system.end_turn(game, ATTACKER)
    assert not tank.may_shoot
    game.system.end_turn(game, DEFENDER)
    assert tank.may_shoot


def test_q14_passengers_of_a_wreck_are_wounded_on_four_with_saves():
    game = bare_table()
    transport = place_unit(game, DEFENDER, "transport", (20, 20))
    marines = board(transport, add_reserve(game, DEFENDER, "marine", 3))
    load_dice(game, 6, 6, 3, 4, 4, 3, 2)
    armour.land_hits(game, krak(), transport, 1)
    assert (marines.status, len(marines.models)) == (UnitStatus.TABLE, 2)
    assert game.ground.of(Feature.WRECKAGE)


@pytest.mark.parametrize(
    ("feature", "dice", "falls"),
    [
        (Feature.BUNKER, (6, 3), False),
        (Feature.BUNKER, (6, 4), True),
        (Feature.BUNKER, (5, 5), False),
        (Feature.BUNKER, (5, 6), True),
        (Feature.TANK_TRAP, (2,), False),
        (Feature.TANK_TRAP, (3,), True),
    ],
)
def test_q14_r5_a_bunker_falls_only_to_destroyed_and_a_trap_to_any_penetration(
    feature, dice, falls
):
    game = bare_table()
    piece = game.ground.add(feature, Rect(17, 18, 23, 22))
    load_dice(game, *dice)
    armour.hit_structure(game, krak(), piece, 1)
    assert (piece not in game.ground.pieces) == falls


def test_q14_a_bunker_gives_one_unit_a_save_of_three():
    game = bare_table()
    game.ground.add(Feature.BUNKER, Rect(17, 18, 23, 23))
    garrison = place_unit(game, DEFENDER, "trooper", *row(19, 20.5, 2))
    latecomer = place_unit(game, DEFENDER, "trooper", (18, 22))
    assert [each.cover for each in shelter_of(game, garrison).values()] == [3, 3]
    assert not shelter_of(game, latecomer)


@pytest.mark.parametrize(("profile", "covered"), [("trooper", True), ("biker", False)])
def test_r5_tank_traps_give_cover_to_infantry(profile, covered):
    game = bare_table()
    game.ground.add(Feature.TANK_TRAP, Rect(17, 20.55, 23, 21.55))
    assert bool(shelter_of(game, place_unit(game, DEFENDER, profile, (20, 20)))) == covered


@pytest.mark.parametrize(("profile", "phase"), [("walker", "fight"), ("tank", "shoot")])
def test_r5_a_tank_trap_in_the_way_is_shot_or_assaulted(profile, phase):
    game = bare_table()
    trap = game.ground.add(Feature.TANK_TRAP, Rect(17, 20, 23, 21))
    game.goals[place_unit(game, ATTACKER, profile, (20, 25))] = Goal((20, 5), 0, 1)
    load_dice(game, then=6)
    getattr(game.system, phase)(game, ATTACKER)
    assert entries(game, "R5")[0]["remove_pieces"] == [trap.id]


def test_q14_grenades_make_one_blow_at_their_own_strength():
    game = bare_table()
    place_unit(game, DEFENDER, "tank", (20, 20))
    place_unit(game, ATTACKER, "jump-trooper", (20, 16))
    load_dice(game, 3, 4)
    assault.assault_phase(game, ATTACKER)
    assert "Strength 8 against the rear" in entries(game, "Q14")[0]["text"]
    assert not game.on_table[DEFENDER]
