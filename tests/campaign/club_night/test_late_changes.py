"""Changes to a sheet after its draw."""

import pytest

from campaign.models import Engagement
from tests.fixtures.users import page_client


def test_c22_a_cancellation_gives_the_opponent_the_odd_player_and_touches_nobody_else(make_night):
    night = make_night(5)
    duel, three = sorted(night.draw()["games"], key=lambda game: len(str(game["sides"])))
    [leaver], [left] = night.sides(duel)
    ally = next(side[1] for side in night.sides(three) if len(side) == 2)
    night.answer(leaver, False)
    games = night.games()
    assert len(games.pop(three["engagement"])) == 2
    assert [*games.values()] == ["".join(sorted(night.named([left.id, ally.id])))]
    assert "is not coming" in left.all("notices/")[0]["text"]
    night.answer(leaver, False)
    assert len(night.club.state()["engagements"]) == 2


def test_c22_a_late_arrival_joins_a_game_and_the_next_gets_them_as_opponent(make_night):
    night = make_night(4)
    for late in "gw":
        night.answer(night[late], False)
    [first] = night.draw()["games"]
    night.answer(night["g"], True)
    assert night.games() == {first["engagement"]: "bgr"}
    night.answer(night["w"], True)
    assert (night.games()[first["engagement"]], night.placed()) == ("br", "bgrw")


def test_c22_a_reported_game_is_never_undone_or_joined(make_night):
    night = make_night(3)
    night.answer(night["g"], False)
    [game] = night.draw()["games"]
    night.report(game)
    night.answer(night["r"], False)
    night.answer(night["g"], True)
    assert (night.games(), night.sheet()["byes"]) == ({game["engagement"]: "br"}, [night["g"].id])
    swap = {"players": [night["b"].id, night["g"].id]}
    assert night.gm.post(f"{night.route}pairings/swap/", 409, **swap)["code"] == "already_played"


def test_c22_once_the_night_has_begun_only_the_gm_takes_a_player_off(make_night, clock):
    night = make_night(4)
    night.answer(night["w"], False)
    clock.advance(hours=47)
    clock.advance(hours=30)
    assert night.answer(night["b"], False, 409)["code"] == "night_has_begun"
    assert night.answer(night["w"], True, 409)["code"] == "night_is_over"
    night.answer(night.gm, False, player=night["b"].id)
    assert night.placed() == "gr"


def test_c22_whoever_loses_their_seat_loses_their_place(make_night):
    night = make_night(6)
    night.draw()
    night["b"].post(f"{night.route}leave/")
    assert night.placed() == "gprtw"
    night.gm.call("delete", f"players/{night['r'].id}/")
    assert night.placed() == "gptw"
    night.gm.post(f"players/{night['g'].id}/hand-over/", to="computer")
    assert night.placed() == "ptw"
    assert len(night.club.state()["engagements"]) == 1


def test_c22_the_gm_sees_what_a_swap_changes_and_never_pairs_team_mates(make_night):
    night = make_night(4)
    (one, friend), (other, enemy) = (
        [side[0] for side in night.sides(game)] for game in night.draw()["games"]
    )
    route, before = f"{night.route}pairings/swap/", night.games()
    night.gm.post(route, 422, players=[one.id, friend.id])
    night.gm.post(route, 422, players=[one.id, "nobody"])
    for member in (one, other):
        night.gm.patch(f"players/{member.id}/", team="North")
    assert night.gm.post(route, 422, players=[one.id, enemy.id])["code"] == "team_mates"

    browser, page = page_client(night.gm.user), f"/{night.route}games/"
    form = {"do": "swap", "one": one.id, "other": other.id}
    preview = browser.post(page, form).context["preview"]
    assert [change["what"] for change in preview["changes"]].count("plays") == 4
    assert night.games() == before
    browser.post(page, form | {"preview_confirm": preview["digest"]})
    assert "".join(sorted(night.named([one.id, enemy.id]))) in night.games().values()
    assert any("The GM swapped" in notice["text"] for notice in friend.all("notices/"))


@pytest.mark.parametrize("removes_the_reporter", [False, True])
def test_c23_removing_a_player_after_a_report_leaves_the_other_a_result_or_a_place(
    make_night, removes_the_reporter
):
    night = make_night(2)
    [game] = night.draw()["games"]
    [reporter], [other] = night.sides(game)
    reporter.post(f"engagements/{game['engagement']}/report/", winning_player=reporter.id)
    night.gm.call("delete", f"players/{(reporter if removes_the_reporter else other).id}/")
    sheet = night.sheet()
    expected = ([], [other.id]) if removes_the_reporter else ([[reporter.id]], [])
    assert ([each["winners"] for each in sheet["games"]], sheet["byes"]) == expected


def test_c22_a_removed_ally_is_not_paired_again(make_night):
    night = make_night(3)
    [game] = night.draw()["games"]
    [alone], [leader, ally] = sorted(night.sides(game), key=len)
    ally.post(f"engagements/{game['engagement']}/report/", winning_player=ally.id)
    night.gm.call("delete", f"players/{ally.id}/")
    night.answer(alone, False)
    assert (night.sheet()["games"], night.sheet()["byes"]) == ([], [leader.id])


def test_c22_no_game_is_made_once_the_draw_is_switched_off(make_night):
    night = make_night(5)
    duel = min(night.draw()["games"], key=lambda game: len(str(game["sides"])))
    night.gm.patch(night.route, settings={"pairing": False})
    night.sides(duel)[0][0].post(f"{night.route}leave/")
    assert Engagement.objects.count() == 2
