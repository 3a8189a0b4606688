"""The source's table of rolls, cell by cell, as the log of a real attack shows it (Q2)."""

from dataclasses import replace
from fractions import Fraction

import pytest

from rulebook.squad.phases import assault, shooting, spore_mines
from rulebook.squad.tactics.aiming import Shot
from rulebook.table.geometry.shapes import Circle
from rulebook.table.terrain.ground import Feature
from tests.rulebook.table.bare_table import (
    ATTACKER,
    CATALOGUE,
    DEFENDER,
    bare_table,
    entries,
    load_dice,
    place_unit,
)

GANT, STEALER, MINE, MARKER = "termagant", "genestealer", "spore-mine", "infestation-marker"


def duel(attacker, weapon, target, cover=False, attacks=1):
    """The game, the victim, and the attack ready to be made."""
    game = bare_table()
    victim = place_unit(game, DEFENDER, target, (21.05, 20))
    if cover:
        game.ground.add(Feature.CRATER, Circle((21.05, 20), 0.4))
    if attacker == MINE:
        mine = place_unit(game, ATTACKER, MINE, (20, 20), options=[weapon.removesuffix("-mine")])
        return game, victim, lambda: spore_mines.set_off(game, mine)
    unit = place_unit(game, ATTACKER, attacker, (20 if weapon == "melee" else 15, 20))
    model = unit.models[0]
    if weapon == "melee":
        model.profile = replace(model.profile, attacks=attacks)
        return game, victim, lambda: assault.strike(game, unit, [model], victim, [])
    shot = Shot(model, CATALOGUE.weapons[weapon], attacks, victim.at)
    return game, victim, lambda: shooting.fire(game, unit, victim, [shot], 99)


def needs_shown(attacker, weapon, target, cover):
    game, _, attack = duel(attacker, weapon, target, cover)
    load_dice(game, then=5)
    attack()
    found = [e for e in entries(game, "attack") if (e["weapon"], e["target"]) == (weapon, target)]
    assert {entry["attacker"] for entry in found} == {attacker}
    needs = {roll["for"]: roll["need"] for entry in found for roll in entry["rolls"]}
    return needs.get("hit"), needs.get("wound"), needs.get("save")


# Attacker, weapon, target; to hit, to wound, the save in the open, and the save in cover.
CELLS = [
    *[
        ("marine", weapon, target, 3, wound, None, 5)
        for weapon in ("bolter", "bolt-pistol", "frag")
        for target, wound in ((GANT, 3), (STEALER, 4), (MINE, 4), (MARKER, 4))
    ],
    *[("marine", "krak", target, 3, 2, None, 5) for target in (GANT, STEALER, MINE, MARKER)],
    ("marine", "flamer", GANT, None, 3, None, None),
    ("marine", "flamer", STEALER, None, 4, None, None),
    ("marine", "flamer", MARKER, None, 4, None, None),
    ("marine", "flamer", MINE, None, None, None, None),
    (GANT, "fleshborer", "marine", 4, 4, 3, 3),
    ("marine", "melee", GANT, 3, 3, 6, 6),
    ("marine", "melee", STEALER, 4, 4, 6, 6),
    ("marine", "melee", MARKER, None, 5, None, None),
    (GANT, "melee", "marine", 4, 5, 3, 3),
    (STEALER, "melee", "marine", 3, 4, 3, 3),
    (MINE, "exploding-mine", GANT, None, 3, None, 5),
    *[(MINE, "exploding-mine", target, None, 4, None, 5) for target in (STEALER, MINE, MARKER)],
    (MINE, "exploding-mine", "marine", None, 4, 3, 3),
    (MINE, "acid-mine", "marine", None, 4, None, None),
    (MINE, "poison-mine", "marine", None, 4, 3, 3),
]


@pytest.mark.parametrize(("attacker", "weapon", "target", "hit", "wound", "save", "cover"), CELLS)
def test_q2_each_cell(attacker, weapon, target, hit, wound, save, cover):
    assert needs_shown(attacker, weapon, target, cover=False) == (hit, wound, save)
    assert needs_shown(attacker, weapon, target, cover=True) == (hit, wound, cover)


@pytest.mark.parametrize(("weapon", "left"), [("krak", 0), ("flamer", 0), ("bolter", 1)])
def test_q2_one_wound_from_krak_or_a_flamer_kills_a_marker(weapon, left):
    game, marker, attack = duel("marine", weapon, MARKER)
    load_dice(game, then=4)
    attack()
    assert marker.starting_models[0].wounds == left


def test_q2_a_flamer_detonates_a_mine_with_no_roll():
    game, _, attack = duel("marine", "flamer", MINE)
    load_dice(game)
    attack()
    assert "detonates" in entries(game, "Q12")[0]["text"]


def test_q2_a_genestealers_six_kills_with_no_wound_roll_and_no_save():
    game, marine, attack = duel(STEALER, "melee", "marine")
    load_dice(game, 6)
    attack()
    assert not marine.models


def test_q2_a_fleshborer_leaves_cover_to_a_model_whose_armour_it_pierces():
    assert needs_shown(GANT, "fleshborer", "trooper", cover=True) == (4, 3, 5)


def exact_chance(setting, faces=()):
    """Every way that the dice can fall, put through the engine's own code."""
    game, victim, attack = duel(*setting)
    load_dice(game, *faces)
    try:
        attack()
    except StopIteration:
        return sum(exact_chance(setting, (*faces, face)) for face in range(1, 7)) / 6
    return Fraction(not victim.models)


@pytest.mark.parametrize(
    ("setting", "chance"),
    [
        (("marine", "bolter", GANT), "4/9"),
        (("marine", "bolter", GANT, True), "8/27"),
        (("marine", "bolter", STEALER), "1/3"),
        (("marine", "bolter", GANT, False, 2), "56/81"),
        (("marine", "bolter", MARKER, False, 2), "1/9"),
        (("marine", "flamer", GANT, True), "2/3"),
        (("marine", "krak", MARKER), "5/9"),
        (("marine", "melee", GANT), "10/27"),
        (("marine", "melee", MARKER, False, 2), "1/9"),
        ((GANT, "melee", "marine"), "1/18"),
        ((GANT, "fleshborer", "marine", True), "1/12"),
        ((STEALER, "melee", "marine"), "1/4"),
    ],
)
def test_q2_the_exact_chance_that_an_attack_removes_a_model(setting, chance):
    assert exact_chance(setting) == Fraction(chance)
