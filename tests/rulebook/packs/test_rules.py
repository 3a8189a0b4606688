"""What each word of a pack does."""

import pytest

from rulebook.hexmap.terrain import Terrain
from rulebook.packs import facts, limits
from rulebook.packs.parts import Action
from rulebook.packs.play import moments
from rulebook.packs.play.bonuses import bonus_terms
from rulebook.packs.play.outcomes import winners
from rulebook.packs.reading import read_pack
from rulebook.packs.world import UnitKey
from tests.rulebook.packs.worlds import MARSH_WAR, H, Table, pack_with, rule

GAIN = {"change": "fame", "by": 1}
MY_HEXES = {"hexes": {"owner": "me"}}
SIDES = ({"red": "reds"}, {"blue": "blues"})


def worth(value, faces=(), **parts):
    """Red's value, who owns A1, B1 with a Mine, C1 and the far E3."""
    table = Table(pack_with(rules=[rule({"change": "fame", "by": value})], **parts), faces=faces)
    table.own("red", "B1", "C1", "E3")
    table.world.tags["mine"] |= {H("B1"): None, H("F1"): None}
    table.run(parts=[moments.Part("red")])
    return table.counter("fame")


def test_p2_a_new_terrain_is_like_another_and_a_terrain_of_its_own():
    board = Table(MARSH_WAR).world.board
    assert board.terrain(H("D1")) is Terrain.FOREST
    assert board.hexes_of(frozenset(["forest"])) == {H("B2")}
    assert (H("D1") in board.ownable, H("B2") in board.ownable) == (True, False)


def test_p3_a_counter_keeps_to_its_bounds_and_resets():
    points = {"points": {"name": "Points", "start": 1, "max": 3, "resets": True}}
    table = Table(pack_with(counters=points, rules=[rule({"change": "points", "by": 9})]))
    table.run()
    assert table.counter("points") == 3
    moments.begin_turn(table.pack, table.world)
    assert table.counter("points") == 1


@pytest.mark.parametrize(("when", "last_turn"), [("turn_start", 1), ("turn_end", 2)])
def test_p3_a_tag_expires_and_one_given_at_a_turns_end_counts_from_the_next(when, last_turn):
    tiring = rule({"tag": "tired", "on": "it"}, when=when, each={"armies": {"owner": "me"}})
    table = Table(pack_with(rules=[tiring]))
    table.run(when)
    for table.world.turn, tired in ((last_turn, True), (last_turn + 1, False)):
        moments.begin_turn(table.pack, table.world)
        assert ("reds" in table.world.tags["tired"]) == tired


def test_p3_phases_follow_the_turns_and_the_last_goes_on_unless_they_repeat():
    phases = [{"id": "a", "name": "A", "turns": 2}, {"id": "b", "name": "B", "turns": 1}]
    for repeat, expected in ((False, "aabbb"), (True, "aabaa")):
        pack = read_pack(pack_with(phases=phases, repeat_phases=repeat))
        assert "".join(pack.phase_in(turn)[0].id for turn in range(1, 6)) == expected


@pytest.mark.parametrize(
    ("value", "faces", "expected"),
    [
        ("2d6*10", (3, 4), 70),
        (" 2D6 x 10 + 5", (1, 1), 25),
        ("d66", (4, 2), 42),
        ("-d3", (2,), -2),
        ("turn", (), 1),
        ({"counter": "gold"}, (), 10),
        ({"sum": [1, {"times": [2, 3]}]}, (), 7),
        ({"divide": [-7, 2]}, (), -4),
        ({"divide": [7, 0]}, (), 0),
        ({"min": [4, {"max": [1, 2]}]}, (), 2),
        ({"times": [limits.NUMBER] * 50}, (), limits.NUMBER),
        ({"rank": "me"}, (), 1),
        ({"rank": "me", "from": "last"}, (), 3),
        ({"rank": "me", "by": {"count": MY_HEXES}, "from": "last"}, (), 3),
        ({"rank": "me", "by": 0, "from": "last"}, (), 1),
    ],
)
def test_p4_values(value, faces, expected):
    assert worth(value, faces) == expected


@pytest.mark.parametrize(
    ("picked", "expected"),
    [
        ({"hexes": {}}, 26),
        (MY_HEXES, 4),
        ({"hexes": {"owner": "enemy"}}, 2),
        ({"hexes": {"owner": "nobody"}}, 18),
        ({"hexes": {"terrain": ["swamp", "water"]}}, 5),
        ({"hexes": {"owner": "me", "without": "mine", "holding": False}}, 2),
        ({"hexes": {"tag": "mine"}}, 2),
        ({"hexes": {"near": "home"}}, 3),
        ({"hexes": {"owner": "nobody", "terrain": "swamp", "near": MY_HEXES}}, 3),
        ({"hexes": {"owner": "me", "connected": False}}, 1),
        ({"armies": {"tag": "mine"}}, 1),
        ({"armies": {"connected": True}}, 1),
        ({"armies": {"owner": "enemy", "near": "home", "within": 4}}, 1),
        ({"armies": {"where": [{"at_least": [{"points": "it"}, 600]}]}}, 1),
        ({"units": {"owner": "me"}}, 2),
        ({"players": {"owner": "enemy"}}, 2),
    ],
)
def test_p6_filters(picked, expected):
    assert worth({"count": picked}) == expected


def test_p6_supply_is_cut_when_a_hex_on_the_way_is_lost():
    cut_off = {"count": {"hexes": {"owner": "me", "connected": False}}}
    table = Table(pack_with(rules=[rule({"set": "fame", "to": cut_off})]))
    for owner, expected in (("red", 0), ("blue", 1)):
        table.own("red", "C1")
        table.own(owner, "B1")
        table.run()
        assert table.counter("fame") == expected


def test_p5_p7_each_player_in_a_battle_runs_its_rules_from_their_own_side():
    settings = {"grades": [{"name": "Crushing", "winner_score": 3}]}
    won = rule(
        {"change": "drill", "by": 1},
        {"each": {"units": {"army": "army"}}, "do": [{"change": "xp", "by": 2, "of": "it"}]},
        {"change": "fame", "by": {"points": "enemy_army"}},
        {"own": "here"},
        when="battle_settled",
        **{"if": [{"result": "won"}, {"grade": "crushing"}, {"not": {"faction": "Orks"}}]},
    )
    table = Table(pack_with(settings=settings, rules=[won]))
    parts = moments.in_battle(SIDES, H("C3"), settled=True, winning_side=0, grade="Crushing")
    table.run("battle_settled", parts)
    assert table.world.counters["drill"] == {"reds": 1}
    assert table.world.counters["xp"] == {UnitKey("reds", "u1"): 2, UnitKey("reds", "u2"): 2}
    assert (table.counter("fame"), table.world.owners[H("C3")]) == (700, "red")


def test_p5_an_effect_on_the_winner_of_a_draw_does_nothing():
    table = Table(pack_with(rules=[rule({"win": "winner"}, when="battle_settled")]))
    assert table.run("battle_settled", moments.in_battle(SIDES, H("C3"), settled=True)) == []


def test_p8_a_table_rolls_its_row_and_a_total_past_its_end_takes_the_last():
    table = Table(
        MARSH_WAR | {"rules": [rule({"roll": "omens", "plus": {"rank": "me"}})]}, faces=[6, 1, 1]
    )
    texts = [outcome.facts[0].text for outcome in table.run()]
    assert (texts, table.counter("gold")) == (["All is quiet."] * 2 + ["A poor harvest."], 5)


def test_p8_armies_are_placed_on_free_land_halted_and_removed():
    beside = {"armies": {"owner": "enemy", "near": "E2", "within": 0}}
    effects = (
        {"place": "B1", "points": 300},
        {"each": beside, "do": [{"halt": "it"}, {"remove": "it"}]},
    )
    table = Table(pack_with(rules=[rule(*effects)]))
    (outcome,) = table.run(parts=[moments.Part("red")])
    assert [*map(type, outcome.facts)] == [facts.ArmyPlaced, facts.ArmyHalted, facts.ArmyRemoved]
    assert {id_: str(army.place) for id_, army in table.world.armies.items()} == {
        "reds": "B1",
        "new-1": "A1",
    }


def test_p8_some_at_random_are_each_picked_once():
    picking = {"each": {"hexes": {}}, "at_random": 5, "do": [{"tag": "mine", "on": "it"}]}
    table = Table(pack_with(rules=[rule(picking)]))
    table.run(parts=[moments.Part("red")])
    assert len(table.world.tags["mine"]) == 5


def test_p9_rules_run_in_order_each_from_the_last_player_to_the_first():
    grab = rule({"own": "C3"}, **{"if": [{"is": "C3", "among": {"hexes": {"owner": "nobody"}}}]})
    table = Table(pack_with(rules=[grab | {"name": "Grab"}, rule({"win": "me"})]))
    outcomes = table.run()
    assert [(each.cause, each.player) for each in outcomes] == [
        ("Grab", "green"),
        *[("The rule", player) for player in ("green", "blue", "red")],
    ]
    assert winners(outcomes) == {"red", "blue", "green"}


def test_p9_a_rule_that_runs_just_once_runs_for_the_last_player():
    table = Table(pack_with(rules=[rule(GAIN, once=True)]))
    assert [each.player for each in table.run()] == ["green"]


def runaway(depth):
    return {"each": {"hexes": {}}, "do": [runaway(depth - 1)]} if depth else GAIN


def test_p9_a_rule_past_its_budget_is_skipped_whole_and_the_next_still_runs():
    table = Table(pack_with(rules=[rule({"own": "C3"}, runaway(5)), rule(GAIN)]))
    skipped, done = table.run(parts=[moments.Part("red")])
    assert (skipped.skipped, skipped.facts, done.skipped) == (True, (), False)
    assert (table.counter("fame"), table.world.owners.get(H("C3"))) == (1, None)


def test_p9_a_rule_too_long_for_all_the_players_is_skipped_for_all(monkeypatch):
    monkeypatch.setattr(limits, "STEPS_A_RULE", 300)
    table = Table(pack_with(rules=[rule(runaway(1))]))
    ((player, skipped),) = [(each.player, each.skipped) for each in table.run()]
    assert (player, skipped, table.counter("fame", "green")) == (None, True, 0)


@pytest.mark.parametrize(
    ("effect", "fog", "secret", "readers"),
    [
        ({"change": "fame", "by": "d6"}, "full", False, None),
        ({"change": "gold", "by": "d6"}, "off", True, {"red"}),
        ({"change": "credits", "by": "d6"}, "off", True, {"red"}),
        ({"each": MY_HEXES, "do": [GAIN | {"by": "d6"}]}, "markers", False, None),
        ({"each": MY_HEXES, "do": [GAIN | {"by": "d6"}]}, "full", True, {"red"}),
    ],
)
def test_p10_dice_and_changes_that_could_betray_something_are_secret(effect, fog, secret, readers):
    table = Table(pack_with(rules=[rule(effect)]), fog)
    (outcome,) = table.run(parts=[moments.Part("red")])
    assert [was_secret for _, was_secret in table.dice_given] == [secret]
    assert [fact.readers for fact in outcome.facts] == [readers, readers]


def test_small_numbers_are_worded_as_people_say_them():
    assert bonus_terms(1, -1, "") == "1 more point and 1% fewer points."
    often = [Action(name="Dig", per_turn=times).how_often for times in (1, 2, 3)]
    assert often == ["once a turn", "twice a turn", "3 times a turn"]
