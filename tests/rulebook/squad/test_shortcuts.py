"""What the tactics skip or keep, to be quick, changes none of their answers."""

import math

import pytest

from rulebook.battle import fight, read_battle
from rulebook.squad.tactics import positions
from rulebook.squad.tactics.spot_scorer import SquadSpotScorer
from tests.rulebook.battle.random_battles import random_battle


def fight_some():
    for seed in range(12):
        fight(read_battle(random_battle(seed)), log=False)


def test_a_spot_is_given_up_only_if_its_whole_score_would_not_win(monkeypatch):
    score, given_up = SquadSpotScorer.score, []

    def checked(scorer, at, moved, *, wary=True, to_beat=-math.inf):
        quick = score(scorer, at, moved, wary=wary, to_beat=to_beat)
        whole = score(scorer, at, moved, wary=wary)
        given_up.append(quick != whole)
        assert quick == whole or quick < whole <= to_beat
        return quick

    monkeypatch.setattr(SquadSpotScorer, "score", checked)
    fight_some()
    assert 0 < sum(given_up) < len(given_up)


def test_what_a_unit_keeps_follows_its_moves_and_its_losses(monkeypatch):
    choose_move, hurt = positions.choose_move, set()

    def checked(game, unit):
        for each in game.all_on_table():
            assert each.places == [model.at for model in each.models]
            assert each.worth == pytest.approx(each.price * len(each.models))
            assert (each.fighters.models, each.fighters.guns) == (len(each.models), each.guns)
            hurt.add(each.strength < 1)
        return choose_move(game, unit)

    monkeypatch.setattr(positions, "choose_move", checked)
    fight_some()
    assert hurt == {False, True}
