import random

import pytest

from rulebook.strategy.season.awards import Feats, awards
from rulebook.strategy.season.records import Placing, Records, Result, underdogs, upset

SIDE = {"W": 0, "L": 1, "D": None}


def battles(form, sides=(("ann",), ("bob",))):
    return [Result(str(at), at, sides, SIDE[letter], True) for at, letter in enumerate(form)]


@pytest.mark.parametrize(
    ("form", "run", "wins_ended", "defeats_ended"),
    [
        ("", 0, 0, 0),
        ("WW", 0, 0, 0),
        ("LWWW", 3, 0, 0),
        ("WWWWD", 0, 4, 0),
        ("WWWLL", 0, 0, 0),
        ("LLLW", 0, 0, 3),
    ],
)
def test_c37_a_run_is_three_or_more_and_its_end_is_told_once(form, run, wins_ended, defeats_ended):
    records = Records(battles(form))
    ended = [records.run_just_ended("ann", verdict) for verdict in ("won", "lost")]
    assert [records.winning_run("ann"), *ended] == [run, wins_ended, defeats_ended]


def test_c37_rivals_have_led_sides_against_each_other_three_times():
    records = Records(battles("WDW", (("ann", "cy"), ("bob",))))
    assert (records.rivalry("ann", "bob"), records.rivalry("bob", "ann")) == ((2, 1, 0), (0, 1, 2))
    assert records.rivalry("cy", "bob") is Records(battles("WD")).rivalry("ann", "bob") is None


@pytest.mark.parametrize(
    ("ann", "bob", "places"),
    [((6, 5), (1, 20), 5), ((3, 5), (1, 20), 0), ((6, 15), (1, 20), 0), ((1, 20), (6, 5), 0)],
)
def test_c37_an_upset_needs_a_gap_in_places_and_in_score(ann, bob, places):
    assert upset(battles("W")[0], {"ann": Placing(*ann), "bob": Placing(*bob)}, 8) == places


@pytest.mark.parametrize("seed", range(5))
def test_c37_one_sides_wins_are_the_others_defeats(seed):
    form = "".join(random.Random(seed).choices("WDL", k=30))
    records = Records(battles(form))
    assert records.tally("ann") == records.tally("bob")[::-1] == tuple(map(form.count, "WDL"))
    assert "W" * records.longest_winning_run("ann") in form
    assert "W" * (records.longest_winning_run("ann") + 1) not in form


def test_c38_an_award_goes_to_whoever_did_most_unless_all_did_alike():
    people = {
        "ann": Feats(victories=3, games_played=4, ranks=(1, 3, 2)),
        "bob": Feats(victories=3, games_played=4, ranks=(3, 2, 1), photos_and_notes=1),
        "cy": Feats(victories=1, games_played=4, ranks=(2, 1, 3)),
    }
    assert list(awards(people)) == [
        ("Most victories", ["ann", "bob"], "3 battles won"),
        ("Best comeback", ["bob"], "Climbed 2 places by the end"),
    ]


def test_c38_an_upset_is_not_credited_to_an_ally_from_higher_up():
    result = Result("a", 1, (("ann", "mate", "top"), ("bob",)), 0, was_played=True)
    ranks = {"top": 1, "bob": 2, "ann": 7, "mate": 7}
    placings = {player: Placing(rank, 100 - 10 * rank) for player, rank in ranks.items()}
    assert underdogs(result, placings) == ["ann", "mate"]
