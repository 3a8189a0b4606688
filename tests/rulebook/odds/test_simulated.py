"""Seeded attacks through the battle engine itself fall as the odds say."""

import math
from collections import Counter

import pytest

from rulebook.dice import Stream
from rulebook.squad.phases import assault, shooting
from rulebook.squad.tactics.aiming import Shot
from rulebook.table.geometry.shapes import Circle
from rulebook.table.state.log import Log
from rulebook.table.terrain.ground import Feature
from rulebook.warband.phases import melee
from rulebook.warband.phases import shooting as band_shooting
from tests.rulebook.odds.asking import chances
from tests.rulebook.table.bare_table import ATTACKER, DEFENDER, bare_table, place_unit, row
from tests.rulebook.warband.scene import Scene

TRIES = 600


def assert_agree(attack, expected):
    """Within four standard deviations, for every number of models."""
    seen = Counter(attack() for _ in range(TRIES))
    for number, chance in enumerate(expected):
        spread = math.sqrt(TRIES * chance * (1 - chance))
        assert abs(seen[number] - TRIES * chance) <= 4 * spread + (0 < chance < 1), (number, seen)


def cleared(game):
    for side in (ATTACKER, DEFENDER):
        game.units[side].clear()
        game.on_table[side].clear()
    for piece in list(game.ground.pieces):
        game.ground.remove(piece)


@pytest.mark.parametrize(
    ("attacker", "weapon", "target", "attacks", "models", "more"),
    [
        ("marine", "bolter", "termagant", 6, 4, {}),
        ("marine", "bolter", "termagant", 6, 4, {"cover": True}),
        ("marine", "bolter", "mortar-team", 8, 3, {}),
        ("marine", "krak", "commander", 2, 2, {}),
        ("marine", "krak", "transport", 3, 1, {"facing": "front"}),
        ("marine", "flamer", "infestation-marker", 1, 1, {}),
        ("marine", "frag", "genestealer", 2, 1, {}),
        ("sniper", "sniper-rifle", "marine", 5, 3, {}),
        ("genestealer", "melee", "marine", 8, 4, {}),
        ("genestealer", "melee", "infestation-marker", 4, 1, {}),
        ("monster", "melee", "commander", 10, 4, {}),
        ("veteran", "melee", "transport", 4, 1, {"moved": False}),
    ],
)
def test_squad_attacks(attacker, weapon, target, attacks, models, more):
    game = bare_table()
    game.dice, game.log = Stream(7), Log(False)

    def attack():
        cleared(game)
        if more.get("cover"):
            game.ground.add(Feature.CRATER, Circle((32, 20), 6))
        victims = place_unit(game, DEFENDER, target, *row(30, 20, models))
        unit = place_unit(game, ATTACKER, attacker, (30, 25))
        model = unit.models[0]
        if weapon == "melee":
            each = 1 if victims.kind.is_vehicle else model.profile.attacks
            assault.strike(game, unit, [model] * (attacks // each), victims, [])
        else:
            gun = game.system.weapons[weapon]
            shot = Shot(model=model, weapon=gun, number=attacks, at=victims.at)
            shooting.fire(game, unit, victims, [shot], math.inf)
        return models - len(victims.models)

    assert_agree(attack, chances(attacker, weapon, target, attacks=attacks, models=models, **more))


@pytest.mark.parametrize(
    ("attacker", "weapon", "target", "attacks", "times"),
    [
        ("armoured-hero-one", "shooting", "possessed-pirate", 2, 2),
        ("sniper", "shooting", "berserker", 1, 6),
        ("squad-commander", "melee", "lord", 3, 2),
        ("armoured-hero-two", "melee", "berserker", 2, 3),
    ],
)
def test_warband_attacks(attacker, weapon, target, attacks, times):
    scene = Scene(seed=7)
    game = scene.game
    game.log = Log(False)

    def attack():
        cleared(game)
        unit, victim = scene.pair(attacker, target)
        for _ in range(times):
            if victim.models and weapon == "melee":
                melee.strike(game, unit, [victim])
            elif victim.models:
                band_shooting.fire(game, unit, unit.stats.weapon, victim)
        return 1 - len(victim.models)

    assert_agree(
        attack, chances(attacker, weapon, target, system="warband", attacks=attacks * times)
    )
