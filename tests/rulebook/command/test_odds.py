"""The odds in a prompt, against the calculator's and against the dice themselves."""

from collections import Counter

import pytest

from rulebook.dice import Stream
from rulebook.squad.phases.shooting import fire
from rulebook.squad.tactics.aiming import aim
from rulebook.table.geometry.shapes import Circle
from rulebook.table.state.orders import Phase
from rulebook.table.terrain.ground import Feature
from tests.rulebook.table.bare_table import ATTACKER, DEFENDER, bare_table, place_unit, row
from tests.rulebook.warband.scene import Scene


def test_the_odds_of_a_volley_are_those_of_the_sources_table():
    game = bare_table()
    firer = place_unit(game, ATTACKER, "marine", (10, 20))
    place_unit(game, DEFENDER, "termagant", *row(10, 12, 3))
    (target,) = game.system.choices(game, firer, Phase.SHOOT)["targets"]
    expected = [25 / 81, 40 / 81, 16 / 81, 0]  # two shots, each killing on 3+ and then 3+
    assert target["odds"]["removed"] == pytest.approx(expected, abs=1e-4)
    assert target["odds"]["exact"]


def test_the_odds_allow_for_each_models_cover_wounds_and_weapon():
    def scene():
        game = bare_table()
        game.ground.add(Feature.CRATER, Circle((13, 12), 1))
        firer = place_unit(game, ATTACKER, "trooper", *row(10, 20, 6), options=["machine-gun"])
        target = place_unit(game, DEFENDER, "mortar-team", *row(10, 12, 3))
        target.models[1].wounds = 1
        return game, firer, target

    game, firer, _ = scene()
    promised = game.system.choices(game, firer, Phase.SHOOT)["targets"][0]["odds"]["removed"]
    seen, dice, runs = Counter(), Stream(1), 1500
    for _ in range(runs):
        game, firer, target = scene()
        game.dice = dice
        fire(game, firer, target, aim(game, firer, target, 99), 99)
        seen[target.deaths] += 1
    assert [seen[dead] / runs for dead in range(4)] == pytest.approx(promised, abs=0.035)


def test_the_odds_of_a_warriors_shot_count_the_injury_roll():
    scene = Scene()
    marine, _ = scene.pair("human-marine", "evil-marine")
    (target,) = scene.rules.choices(scene.game, marine, Phase.SHOOT)["targets"]
    assert target["odds"]["removed"][1] == pytest.approx(2 / 3 * 2 / 3 * 1 / 3 * 1 / 2, abs=1e-4)
