import math

import pytest

from rulebook.squad.damage import areas
from rulebook.squad.damage.wounding import AttackInProgress
from rulebook.squad.phases.shooting import fire, shooting_phase
from rulebook.squad.tactics.aiming import aim
from rulebook.table.geometry.shapes import Circle, Rect
from rulebook.table.state.orders import Order
from rulebook.table.terrain.ground import Feature
from tests.rulebook.table.bare_table import (
    ATTACKER,
    CATALOGUE,
    DEFENDER,
    bare_table,
    dice_of,
    entries,
    load_dice,
    place_unit,
    row,
)


def shoot(game, *faces, then=1):
    load_dice(game, *faces, then=then)
    shooting_phase(game, ATTACKER)
    return entries(game, "attack")


def test_q5_range_is_measured_for_each_model_between_base_edges():
    game = bare_table()
    place_unit(game, ATTACKER, "marine", (20, 23), (20, 24.5), (20, 26))
    place_unit(game, DEFENDER, "termagant", (20, 10))
    assert len(dice_of(shoot(game)[0], "hit")) == 2 + 1 + 1


def test_q5_a_unit_shoots_at_one_enemy_unit():
    game = bare_table()
    place_unit(game, ATTACKER, "marine", *row(20, 25, 5), options=["missile-launcher"])
    for x in (15, 30):
        place_unit(game, DEFENDER, "termagant", *row(x, 15, 3))
    attacks = shoot(game)
    assert len(attacks) == 2
    assert len({attack["target_unit"] for attack in attacks}) == 1


@pytest.mark.parametrize(
    ("feature", "y", "seen"),
    [
        (Feature.WOOD, 20, False),
        (Feature.HILL, 20, False),
        (Feature.BUILDING, 20, False),
        (Feature.CRATER, 20, True),
        (Feature.WOOD, 11, True),
        (Feature.WOOD, 29, True),
    ],
)
def test_q5_sight_goes_into_and_out_of_terrain_but_not_through(feature, y, seen):
    game = bare_table()
    game.ground.add(feature, Circle((20, y), 3))
    place_unit(game, ATTACKER, "marine", (20, 30))
    place_unit(game, DEFENDER, "termagant", (20, 10))
    assert bool(shoot(game)) == seen


@pytest.mark.parametrize(
    ("feature", "left", "covered"),
    [(Feature.WRECKAGE, 20.5, True), (Feature.WRECKAGE, 21, False), (Feature.CRATER, 20.5, False)],
)
def test_q5_wreckage_covers_a_model_touching_it_and_a_crater_one_inside(feature, left, covered):
    game = bare_table()
    game.ground.add(feature, Rect(left, 8, 25, 12))
    place_unit(game, ATTACKER, "marine", (20, 30))
    place_unit(game, DEFENDER, "termagant", (20, 10))
    assert bool(dice_of(shoot(game, then=4)[0], "save")) == covered


def test_q5_nobody_shoots_into_or_out_of_a_melee():
    game = bare_table()
    locked = place_unit(game, ATTACKER, "marine", (20, 11.05))
    enemy = place_unit(game, DEFENDER, "termagant", (20, 10))
    locked.foes, enemy.foes = [enemy], [locked]
    place_unit(game, ATTACKER, "marine", (10, 10))
    place_unit(game, DEFENDER, "termagant", (44, 12))
    assert shoot(game) == []


def test_q1_the_owner_keeps_the_leader_and_the_heavy_weapon_to_the_last():
    game = bare_table()
    place_unit(game, ATTACKER, "termagant", *row(20, 20, 3))
    options = {"leader": "marine-sergeant", "options": ["missile-launcher"]}
    marines = place_unit(game, DEFENDER, "marine", *row(20, 10, 5), **options)
    shoot(game, 4, 4, 4, 4, 4, 4)
    assert [model.gear for model in marines.models] == ["leader", "missile launcher"]


def test_q1_wounds_finish_one_model_before_they_start_on_another():
    game = bare_table()
    place_unit(game, ATTACKER, "marine", (20, 20))
    teams = place_unit(game, DEFENDER, "mortar-team", *row(20, 10, 2))
    shoot(game, then=4)
    assert [model.wounds for model in teams.models] == [2]


@pytest.mark.parametrize(
    ("target", "count", "weapon"), [("termagant", 8, "frag"), ("tank", 1, "krak")]
)
def test_tactics_choose_frag_for_a_crowd_and_krak_for_armour(target, count, weapon):
    game = bare_table()
    place_unit(game, ATTACKER, "marine", (20, 40), options=["missile-launcher"])
    place_unit(game, DEFENDER, target, *row(20, 10, count))
    assert shoot(game)[0]["weapon"] == weapon


def test_q6_a_missed_frag_does_nothing_and_a_hit_is_centred_on_a_model():
    for die, blasts in ((2, 0), (3, 1)):
        game = bare_table()
        place_unit(game, ATTACKER, "marine", (20, 40), options=["missile-launcher"])
        place_unit(game, DEFENDER, "termagant", *row(20, 10, 3))
        shoot(game, die)
        shapes = [shape for entry in entries(game, "Q6") for shape in entry["shapes"]]
        assert shapes == [{"type": "circle", "x": 21.5, "y": 10, "radius": 1.5}] * blasts


def test_q6_a_blast_hits_a_covered_base_and_a_touched_one_on_four_friend_or_foe():
    game = bare_table()
    enemy = place_unit(game, DEFENDER, "termagant", (21, 10), (18.1, 10), (20, 12.05))
    friend = place_unit(game, ATTACKER, "termagant", (20, 8.2))
    load_dice(game, 4, 3, then=6)
    areas.resolve_blast(
        game, AttackInProgress(CATALOGUE.weapons["frag"], (0, 0), "A frag"), Circle((20, 10), 1.5)
    )
    assert [model.at for model in enemy.models] == [(18.1, 10), (20, 12.05)]
    assert not friend.models


def test_q6_the_template_is_a_teardrop_eight_inches_long_and_two_and_a_half_wide():
    template = areas.template_from((0, 0), 0.5, (1, 0))
    assert [template.touches((x, 0), 0.5) for x in (8.99, 9.05)] == [True, False]
    assert [template.touches((7.26, y), 0.5) for y in (1.74, 1.8)] == [True, False]
    assert not template.touches((1.5, 1), 0.5)


def test_q6_a_flamer_covers_as_many_enemies_as_it_can():
    game = bare_table()
    place_unit(game, ATTACKER, "marine", (20, 20), options=["flamer"])
    place_unit(game, DEFENDER, "termagant", (20, 17), *row(23, 20, 4))
    (attack,) = shoot(game)
    assert len(dice_of(attack, "wound")) == 4
    assert math.dist(attack["shapes"][0]["points"][0], (20, 20)) == pytest.approx(0.5, abs=0.02)


def test_q6_a_flamer_may_touch_no_friend():
    game = bare_table()
    place_unit(game, ATTACKER, "marine", (20, 20), options=["flamer"])
    place_unit(game, ATTACKER, "genestealer", (22, 20))
    place_unit(game, DEFENDER, "termagant", *row(27.2, 20, 2))
    assert shoot(game) == []


def test_q16_a_guess_weapon_needs_no_sight_and_scatters_unless_the_die_shows_a_hit():
    for dice, x in (((5,), 20), ((4, (1, 24), 3), 23)):
        game = bare_table()
        game.ground.add(Feature.BUILDING, Rect(15, 20, 25, 25))
        place_unit(game, ATTACKER, "mortar-team", (20, 40))
        place_unit(game, DEFENDER, "termagant", (20, 10))
        shoot(game, *dice)
        assert entries(game, "Q6")[0]["shapes"][0]["x"] == x


@pytest.mark.parametrize(("dice", "fires"), [((3, 3), False), ((3, 4), True)])
def test_r4_at_night_a_unit_shoots_only_within_two_dice_times_three(dice, fires):
    game = bare_table("night-fight")
    place_unit(game, ATTACKER, "marine", (20, 30))
    place_unit(game, DEFENDER, "termagant", (20, 10))
    assert bool(shoot(game, *dice)) == fires
    assert entries(game, "R4")[0]["sight"] == 3 * sum(dice)


def test_r4_a_guess_weapon_fires_beyond_its_sight_and_scatters_twice_as_far():
    game = bare_table("night-fight")
    place_unit(game, ATTACKER, "mortar-team", (20, 40))
    place_unit(game, DEFENDER, "termagant", (20, 10))
    shoot(game, 1, 1, 4, (1, 24), 3)
    assert entries(game, "Q6")[0]["shapes"][0]["x"] == 26


@pytest.mark.parametrize(("turn", "dark"), [(2, True), (3, False)])
def test_r4_a_dawn_raid_is_dark_for_two_turns(turn, dark):
    game = bare_table("dawn-raid", turn)
    place_unit(game, ATTACKER, "marine", (20, 30))
    place_unit(game, DEFENDER, "termagant", (20, 10))
    shoot(game)
    assert bool(entries(game, "R4")) == dark


@pytest.mark.parametrize(("weapon", "saves"), [("frag", [5]), ("krak", [])])
def test_q5_touching_any_cover_is_enough_against_a_blast_and_only_against_one(weapon, saves):
    game = bare_table()
    game.ground.add(Feature.CRATER, Circle((20, 7), 2.5))
    firer = place_unit(game, ATTACKER, "marine", (20, 40), options=["missile-launcher"])
    target = place_unit(game, DEFENDER, "termagant", (20, 10))
    load_dice(game, then=6)
    fire(game, firer, target, aim(game, firer, target, 99, Order(weapon=weapon)), 99)
    rolls = [roll for entry in entries(game, "attack") for roll in entry["rolls"]]
    assert [roll["need"] for roll in rolls if roll["for"] == "save"] == saves
