"""What a side may know of a battle in progress, and how it goes on without its seed (B4, B5)."""

import json
from dataclasses import replace

import pytest

from rulebook.command import clock
from rulebook.command.playing import play_on
from rulebook.command.position import seen_by
from tests.rulebook.command.playing import Commanded
from tests.rulebook.table.bare_table import MARINES

RESERVES = [{"profile": "tank", "count": 6, "name": "Surprise"}]
SIEGE = {
    "mission": "take-and-hold",
    "seed": 6,
    "attacker": {"units": [MARINES] * 4},
    "defender": {"units": [MARINES, *RESERVES], "plan": {"posture": "cautious"}},
}


def known_to_attacker(game):
    return [game.prompt, seen_by(game.now.position, "attacker")]


def test_b4_the_attacker_deploys_among_markers_with_nothing_of_what_they_are():
    game = Commanded(SIEGE)
    position = seen_by(game.now.position, "attacker")
    assert len(position["log"][-1]["add_pieces"]) == 7
    assert {unit["side"] for unit in position["roster"]} == {"attacker"}
    assert not [entry for entry in position["log"] if "place" in entry]


def test_b4_what_a_marker_became_and_who_is_in_reserve_are_the_defenders_alone():
    def view(trap):
        game = Commanded(SIEGE, ["attacker", "defender"])
        hidden = [unit for unit in game.prompt["units"] if unit["going"] == "marker"]
        game.send({unit["id"]: unit["advice"] | {"trap": trap} for unit in hidden})
        game.until(lambda prompt: prompt["side"] == "attacker" and prompt["turn"] == 1)
        assert "secretly" in json.dumps(seen_by(game.now.position, "defender"))
        assert "secretly" not in json.dumps(seen_by(game.now.position, None))
        return json.dumps(known_to_attacker(game))

    assert view("minefield") == view("booby-trap")
    for secret in ("Surprise", "cautious", "seed", "secrets"):
        assert secret not in view("minefield")


def test_b4_a_reserve_is_not_named_until_it_arrives():
    game = Commanded(SIEGE).until(lambda prompt: prompt["turn"] == 2)
    waiting = [entry["unit"] for entry in game.log if "stays in reserve" in entry["text"]]
    assert waiting
    assert not [unit for unit in waiting if f'"{unit}"' in json.dumps(known_to_attacker(game))]


def test_b4_with_its_past_dice_a_battle_reaches_the_same_prompt_from_any_seed():
    game = Commanded(SIEGE).until(lambda prompt: prompt["turn"] == 3)
    past, other = game.now.past_dice, replace(game.battle, seed=999)
    assert play_on(other, game.sides, game.answers, past) == game.now
    ends = [
        play_on(b, game.sides, game.answers, past, to_the_end=True) for b in (game.battle, other)
    ]
    assert ends[0]["log"] != ends[1]["log"]
    assert all(end["log"][: len(game.log)] == game.log for end in ends)


@pytest.mark.parametrize(
    ("hours_left", "is_last_turn", "each"),
    [(None, True, 24), (72, False, 36), (2, False, 12), (2, True, 1), (-1, True, 0.25)],
)
def test_b5_each_side_has_half_of_the_battles_time(hours_left, is_last_turn, each):
    left = hours_left and hours_left * 3600
    assert clock.seconds_for_each_side(left, 24, is_last_turn=is_last_turn) == each * 3600
