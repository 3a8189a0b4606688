import math

import pytest

from rulebook.squad.phases import assault, spore_mines
from rulebook.squad.phases.shooting import shooting_phase
from rulebook.table.geometry.shapes import Rect
from rulebook.table.terrain.ground import Feature
from tests.rulebook.table.bare_table import (
    ATTACKER,
    DEFENDER,
    MARINES,
    bare_table,
    battle,
    entries,
    load_dice,
    place_unit,
    row,
)

EAST, WEST = (1, 24), (13, 24)


def mine_at(game, point, charge="exploding"):
    return place_unit(game, DEFENDER, "spore-mine", point, options=[charge])


def test_q10_each_marker_spawns_a_free_mine_touching_it_up_to_eight():
    game = bare_table()
    place_unit(game, ATTACKER, "marine", (30, 40))
    markers = [place_unit(game, DEFENDER, "infestation-marker", (x, 10)) for x in (10, 30, 50)]
    counts = []
    for _ in range(4):
        game.system.end_turn(game, DEFENDER)
        spawned = [unit for unit in game.on_table[DEFENDER] if unit.profile.mine]
        counts.append(len(spawned))
    assert counts == [3, 6, 8, 8]
    assert all(mine.is_unlisted and min(map(mine.gap, markers)) <= 0.1 for mine in spawned)


def test_q11_a_mine_drifts_a_die_along_the_scatter_die_or_where_its_owner_likes_on_a_hit():
    for dice, end in (((4, EAST, 3), (23, 10)), ((5, 3), (20, 13))):
        game = bare_table()
        place_unit(game, ATTACKER, "marine", (20, 40))
        mine = mine_at(game, (20, 10))
        load_dice(game, *dice)
        game.system.move(game, DEFENDER)
        assert math.dist(mine.at, end) < 0.05


def test_q11_a_mine_floats_over_friends_and_rough_ground():
    game = bare_table()
    game.ground.add(Feature.WRECKAGE, Rect(21, 5, 23, 15))
    place_unit(game, DEFENDER, "termagant", (22, 10))
    mine = mine_at(game, (20, 10))
    load_dice(game, 1, EAST, 6)
    spore_mines.drift(game, mine, None)
    assert mine.at[0] == pytest.approx(26, abs=0.05)


def test_q11_a_mine_stops_at_an_edge_and_at_impassable_ground():
    game = bare_table()
    game.ground.add(Feature.ROCKS, Rect(22, 5, 23, 15))
    at_rocks, at_edge = mine_at(game, (20, 10)), mine_at(game, (3, 10))
    load_dice(game, 1, EAST, 6, 1, WEST, 6)
    spore_mines.drift(game, at_rocks, None)
    spore_mines.drift(game, at_edge, None)
    assert 21.2 < at_rocks.at[0] <= 21.5
    assert 0.5 <= at_edge.at[0] < 0.8


def test_q12_a_mine_detonates_where_it_first_touches_an_enemy():
    game = bare_table()
    place_unit(game, ATTACKER, "marine", (23, 10))
    mine = mine_at(game, (20, 10))
    load_dice(game, 1, EAST, 6, then=1)
    spore_mines.drift(game, mine, None)
    (blast,) = entries(game, "Q6")[0]["shapes"]
    assert (blast["x"], blast["radius"]) == (pytest.approx(22, abs=0.1), 2.5)
    assert not mine.models


def test_q12_a_charger_that_runs_into_a_mine_sets_it_off():
    game = bare_table()
    marine = place_unit(game, ATTACKER, "marine", (20, 16))
    mine = mine_at(game, (20, 13))
    load_dice(game, then=1)
    assault.charge(game, marine, place_unit(game, DEFENDER, "termagant", (20, 10)))
    assert not mine.models


def test_q12_a_wounded_mine_detonates_and_sets_off_a_chain_each_by_its_own_type():
    game = bare_table()
    place_unit(game, ATTACKER, "marine", (12, 10))
    chain = [
        mine_at(game, (20, 10)),
        mine_at(game, (21.8, 10)),
        mine_at(game, (23.6, 10), "poison"),
    ]
    load_dice(game, then=4)
    shooting_phase(game, ATTACKER)
    assert [blast["shapes"][0]["radius"] for blast in entries(game, "Q6")] == [2.5, 2.5, 1.5]
    assert not any(mine.models for mine in chain)


@pytest.mark.parametrize(("charge", "left"), [("exploding", 0), ("poison", 1), ("acid", 1)])
def test_q12_only_an_exploding_mine_hurts_tyranids(charge, left):
    game = bare_table()
    gant = place_unit(game, DEFENDER, "termagant", (21.1, 10))
    load_dice(game, *((4, EAST) if charge == "acid" else ()), then=4)
    spore_mines.set_off(game, mine_at(game, (20, 10), charge))
    assert len(gant.models) == left


@pytest.mark.parametrize(("dice", "left"), [((1, EAST), 3), ((1, WEST), 0), ((6,), 0)])
def test_q12_acid_sprays_along_the_scatter_die_or_at_the_enemy_on_a_hit(dice, left):
    game = bare_table()
    marines = place_unit(game, ATTACKER, "marine", *row(14, 10, 3))
    load_dice(game, *dice, then=4)
    spore_mines.set_off(game, mine_at(game, (20, 10), "acid"))
    assert len(marines.models) == left


def test_q10_a_list_of_twenty_mines_has_at_most_eight_in_play_and_the_rest_follow():
    mines = [{"profile": "spore-mine", "count": 20}, {"profile": "infestation-marker"}]
    report = battle("purge", 1, [MARINES] * 2, mines)
    ids = {m["id"] for u in report["roster"] for m in u["models"] if m["profile"] == "spore-mine"}
    in_play, ever, most = set(), set(), 0
    for entry in report["log"]:
        in_play = (in_play | (ids & set(entry.get("place", ())))) - set(entry.get("remove", ()))
        ever, most = ever | in_play, max(most, len(in_play))
    assert most == 8
    assert len(ever) > 8
