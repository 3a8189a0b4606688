"""What holds for any armies, terrain and mission."""

import json

import pytest

from rulebook.battle import fight, read_battle
from rulebook.briefing import briefing
from rulebook.table.game import TableGame
from tests.rulebook.battle.random_battles import invented_battle, random_battle
from tests.rulebook.battle.referee import Referee

WITH_BONUSES = ("recon", "ambush", "bunker-assault")


@pytest.mark.parametrize("seed", range(96))
def test_a_random_battle_ends_breaks_no_rule_and_accounts_for_every_model(seed):
    battle = read_battle(random_battle(seed))
    report = json.loads(json.dumps(fight(battle)))
    referee = Referee(report, battle.catalogue.weapons).follow()
    assert report["turns"] <= battle.mission.turns
    listed = battle.attacker.units + battle.defender.units
    assert set(report["losses"]) == {unit.id for unit in listed}
    for unit in listed:
        parts = [line for line in report["roster"] if line["entry"] == unit.id]
        assert sum(part["points"] for part in parts) == unit.points
        assert 0 <= report["losses"][unit.id] <= unit.models
        assert sum(len(part["models"]) for part in parts) == unit.models
        assert sum(part["lost"] for part in parts) == report["losses"][unit.id]
    if battle.mission.id not in WITH_BONUSES:
        factor = 2 if battle.mission.id == "purge" else 1
        for side, points in report["victory_points"].items():
            assert referee.plain_victory_points(side, factor) == points


@pytest.mark.parametrize("seed", range(24))
def test_whatever_a_catalogue_accepts_can_be_briefed_and_fought(seed):
    battle = read_battle(invented_battle(seed))
    assert briefing(battle)["objective"]
    Referee(fight(battle), battle.catalogue.weapons).follow()


@pytest.mark.parametrize("seed", range(100, 132))
def test_the_log_holds_every_die_and_the_battle_is_the_same_without_it(seed, monkeypatch):
    battle = read_battle(random_battle(seed))
    silent, thrown, throw = fight(battle, log=False), [], TableGame.throw

    def watched(*arguments, **options):
        result = throw(*arguments, **options)
        thrown.extend(result.dice)
        return result

    monkeypatch.setattr(TableGame, "throw", watched)
    report = fight(battle)
    logged = [die for e in report["log"] for roll in e.get("rolls", ()) for die in roll["dice"]]
    assert sorted(logged) == sorted(thrown)
    assert silent == report | {"log": []}


@pytest.mark.parametrize(
    "tamper",
    [
        lambda place: dict.fromkeys(place, next(iter(place.values()))),
        lambda place: {model: [x, y + 20] for model, (x, y) in place.items()},
        lambda place: {model: [x + 13, y] for model, (x, y) in place.items()},
    ],
    ids=["overlapping", "off the table", "too far"],
)
def test_the_referee_catches_a_doctored_move(tamper):
    sides = {
        side: {"units": [{"profile": "genestealer", "count": 5}]}
        for side in ("attacker", "defender")
    }
    battle = read_battle({"mission": "purge", **sides})
    report = fight(battle)
    move = next(entry for entry in report["log"] if entry["type"] == "move")
    move["place"] = tamper(move["place"])
    with pytest.raises(AssertionError):
        Referee(report, battle.catalogue.weapons).follow()
