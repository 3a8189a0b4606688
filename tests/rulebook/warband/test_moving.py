import pytest

from rulebook.table.geometry.shapes import Rect
from rulebook.table.state.goals import Goal
from rulebook.table.terrain.ground import Feature
from rulebook.warband.phases import moving
from tests.rulebook.warband.scene import ATTACKER, DEFENDER, attacks, rules_of

MISS = 2
FLOORS = (3, 3, 1, 2)


@pytest.mark.parametrize(("pace", "shots"), [(6, [MISS]), (12, [])])
def test_w4_a_model_that_walks_6_may_shoot_and_one_that_runs_12_may_not(scene, pace, shots):
    marine, _ = scene.pair("human-marine", "evil-marine", 17)
    moving.advance(scene.game, marine, (2 + pace, 24))
    assert marine.at[0] == pytest.approx(2 + pace, abs=0.05)
    assert len(attacks(scene.play("shoot", *shots))) == len(shots)


@pytest.mark.parametrize(("gap", "reaches"), [(11.9, True), (12.2, False)])
def test_w4_a_model_engages_by_moving_up_to_12_into_contact(scene, gap, reaches):
    marine, enemy = scene.pair("human-marine", "evil-marine", gap)
    assert moving.engage(scene.game, marine, enemy) is reaches
    assert (marine.foes, enemy.foes) == (([enemy], [marine]) if reaches else ([], []))


def test_w4_nobody_leaves_a_melee_or_shoots_into_or_out_of_one(scene):
    _, gunner = scene.melee("squad-commander", "possessed-gunner")
    scene.stand(ATTACKER, "human-marine", 4, 30)
    scene.game.goals[gunner] = Goal((40, 24), 1, 1.0)
    assert scene.play("move", side=DEFENDER) == []
    assert scene.play("shoot") + scene.play("shoot", side=DEFENDER) == []


def test_r5_wire_stops_a_run_and_no_other_ground_does(scene):
    scene.game.ground.add(Feature.RAZORWIRE, Rect(4, 20, 5, 26))
    scene.game.ground.add(Feature.WOOD, Rect(4, 30, 9, 36))
    marine, enemy = scene.pair("human-marine", "evil-marine", 9)
    assert not moving.engage(scene.game, marine, enemy)
    other = scene.stand(ATTACKER, "human-marine", 2, 33)
    for unit in (marine, other):
        moving.advance(scene.game, unit, (40, unit.at[1]))
    assert [round(unit.moved) for unit in (marine, other)] == [6, 12]


@pytest.mark.parametrize(("wounds", "pace", "shots"), [(2, 6, 3), (1, 0, 3), (1, 6, 0)])
def test_w2_a_hurt_speeder_moves_or_shoots(scene, wounds, pace, shots):
    speeder, _ = scene.pair("speeder", "evil-marine", 20)
    speeder.model.wounds, speeder.moved = wounds, pace
    assert rules_of(scene.play("shoot", *[MISS] * shots)) == ([] if shots else ["W2"])


@pytest.mark.parametrize(("gap", "healed"), [(6, True), (6.1, False)])
def test_w2_a_medic_heals_one_wound_within_6_and_does_nothing_else(scene, gap, healed):
    medic, _ = scene.pair("medic", "evil-marine", 10)
    commander = scene.stand(ATTACKER, "squad-commander", 2, 25 + gap)
    commander.model.wounds, commander.moved = 1, 12
    assert ("W2" in rules_of(scene.play("move"))) is healed
    assert commander.model.wounds == 1 + healed
    if healed:
        assert (medic.at, scene.play("shoot")) == ((2, 24), [])


def test_w2_a_medic_stands_up_a_fallen_friend_who_may_then_act(scene):
    marine, _ = scene.pair("human-marine", "evil-marine", 10)
    scene.play("shoot", *FLOORS, side=DEFENDER)
    scene.stand(ATTACKER, "medic", 2, 28)
    scene.game.goals[marine] = Goal((2, 2), 1, 1.0)
    scene.play("move")
    assert not marine.pinned
    assert marine.moved


def test_fighters_close_for_a_melee_that_they_would_win_and_gunners_keep_away(scene):
    alien = scene.stand(ATTACKER, "possessed-alien", 20)
    gunner = scene.stand(ATTACKER, "possessed-gunner", 20, 27)
    marine = scene.stand(DEFENDER, "human-marine", 30)
    scene.play("move")
    assert (alien.foes, gunner.foes) == ([marine], [])
