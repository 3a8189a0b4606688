"""Challenges and gifts, through the API and the pages."""

import pytest

from campaign.notices.services.reminders import remind
from tests.campaign.challenges.games import (
    answer,
    challenge,
    holder,
    moved_elsewhere,
    notices,
    status,
    with_stakes,
)
from tests.fixtures.users import page_client


@pytest.fixture
def club(make_campaign):
    return with_stakes(make_campaign, fog="full")


def accepted_game(club, **terms):
    made = answer(terms.get("to") or club.red, challenge(club, **terms), "accept")
    return club.refresh({"id": made["engagement"]})


def give(club, place, to, expect=201):
    return club.red.post(f"{club.route}gifts/", expect, hex=place, player=to.id)


def test_c25_with_no_draw_an_accepted_challenge_is_a_game_at_once(club):
    made = challenge(club, stake="d3")
    assert challenge(club, 409)["code"] == "challenge_standing"
    [card] = [each for each in club.state(club.red)["todo"] if each["action"] == "challenge"]
    assert (card["title"], card["due"]) == ("Blue challenges you for Karsk (D3)", made["due"])
    assert "You are challenged: Blue challenged Red" in notices(club.red)
    rival = challenge(club, by=club.green, stake="D3")

    game = club.refresh({"id": answer(club.red, made, "accept")["engagement"]})
    assert (game["origin"], game["stake"], game["stage"]) == ("challenge", "D3", "battle")
    assert answer(club.red, made, "accept", 409)["code"] == "wrong_status"
    assert "You are challenged" not in notices(club.red)
    assert status(club, rival) == "lapsed"
    assert "another challenge to play" in notices(club.green)
    assert challenge(club, 422, by=club.green, to=club.green)["code"] == "own_side"


def test_c24_a_stake_is_checked_only_against_what_the_challenger_knows(club):
    club.place(club.red, "D3")
    club.place(club.blue, "G3")
    refused = {"G3": "occupied", "H2": "home", "A4": "not_their_holding", "B1": "not_a_holding"}
    assert {place: challenge(club, 422, stake=place)["code"] for place in refused} == refused
    assert challenge(club, 400, stake="nowhere")["field"] == "stake"
    assert accepted_game(club, stake="D3")["stake"] == "D3"


def test_c25_the_draw_prefers_an_accepted_challenge(make_campaign):
    club = with_stakes(make_campaign, pairing=True)
    made = answer(club.green, challenge(club, by=club.red, to=club.green), "accept")
    assert made["status"] == "accepted"
    [game] = club.gm.post(f"{club.route}pairings/")["games"]
    assert ([side[0] for side in game["sides"]], game["stake"]) == (
        [club.red.id, club.green.id],
        None,
    )
    assert club.gm.get(f"challenges/{made['id']}/")["engagement"] == game["engagement"]


def test_c25_an_accepted_challenge_waits_for_two_draws_or_for_pairing_to_end(make_campaign):
    club = with_stakes(make_campaign, pairing=True)
    made = answer(club.red, challenge(club), "accept")
    club.end_turn()
    assert status(club, made) == "accepted"
    club.end_turn()
    assert status(club, made) == "lapsed"
    club.gm.post(f"{club.route}rewind/", to_turn=2, reason="Again")
    assert status(club, made) == "accepted"
    club.gm.patch(club.route, settings={"pairing": False})
    assert status(club, made) == "scheduled"


def test_c25_an_unanswered_challenge_lapses_and_a_pause_stops_its_clock(clock, club):
    made = challenge(club)
    club.gm.post(f"{club.route}pause/")
    clock.advance(hours=100)
    club.gm.post(f"{club.route}resume/")
    clock.advance(hours=47)
    assert status(club, made) == "open"
    [copy] = club.gm.all(f"{moved_elsewhere(club)}challenges/")
    assert (copy["status"], bool(copy["due"])) == ("open", True)
    clock.advance(hours=2)
    assert status(club, made) == "lapsed"
    assert "not answered in time" in notices(club.blue)


def test_c25_the_defender_is_reminded_once_until_they_answer(clock, club):
    def titles(member):
        remind()
        return [notice["title"] for notice in member.all("notices/")]

    made, reminder = challenge(club), "Time is short. You are challenged"
    clock.advance(hours=35)
    assert reminder not in titles(club.red)
    clock.advance(hours=2)
    assert reminder not in titles(club.blue)
    assert titles(club.red).count(reminder) == 1
    answer(club.red, made, "decline")
    assert "You were reminded of the challenge of Blue" in titles(club.red)


def test_c25_a_player_forfeits_once_and_then_declines_for_nothing(make_campaign):
    club = with_stakes(make_campaign, declining="forfeit")
    assert answer(club.red, challenge(club, stake="D3"), "decline")["status"] == "forfeited"
    assert holder(club, "D3") == club.blue.id
    assert "Red forfeited Karsk (D3) to Blue." in club.story(club.green)
    made = challenge(club, by=club.green, stake="G3")
    assert answer(club.red, made, "decline")["status"] == "declined"
    assert give(club, "G3", club.green, 409)["code"] == "gave_lately"


def test_c25_under_full_fog_a_forfeit_does_not_show_whether_the_stake_is_guarded(make_campaign):
    club = with_stakes(make_campaign, declining="forfeit", fog="full")
    answer(club.red, challenge(club, stake="D3"), "decline")
    assert (holder(club, "D3"), club.seat(club.red)["credits"]) == (club.red.id, 1900)


def test_c25_forfeited_credits_go_to_nobody(make_campaign):
    club = with_stakes(make_campaign, declining="forfeit")
    answer(club.red, challenge(club), "decline")
    assert [club.seat(each)["credits"] for each in (club.blue, club.red)] == [2000, 1900]


def test_c25_silence_accepts_rather_than_forfeits_and_costs_the_absent_nothing(make_campaign):
    club = with_stakes(make_campaign, declining="forfeit")
    present = challenge(club, to=club.green)
    club.end_turn()
    club.end_turn()
    assert status(club, present) == "scheduled"
    absent = challenge(club, stake="D3")
    club.end_turn()
    assert (status(club, absent), holder(club, "D3")) == ("lapsed", club.red.id)


def test_c25_two_friends_gain_nothing_by_conceding_again(club):
    club.red.act(accepted_game(club), "concede")
    club.end_turn()
    assert challenge(club, 409, by=club.red, to=club.blue)["code"] == "met_lately"
    club.end_turn()
    club.end_turn()
    game = accepted_game(club, stake="D3")
    before = [club.seat(member) for member in (club.blue, club.red)]
    club.red.act(game, "concede")
    assert [club.seat(member) for member in (club.blue, club.red)] == before
    assert holder(club, "D3") == club.red.id


@pytest.mark.parametrize("change", ["withdraw", "team", "removal", "setting", "end"])
def test_c25_a_challenge_that_cannot_be_played_is_closed_and_told(club, change):
    made = challenge(club)
    match change:
        case "withdraw":
            answer(club.blue, made, "withdraw")
        case "team":
            for member in (club.blue, club.red):
                club.gm.patch(f"players/{member.id}/", team="North")
        case "removal":
            club.gm.call("delete", f"players/{club.blue.id}/")
        case "setting":
            club.gm.patch(club.route, settings={"challenges": False})
            assert challenge(club, 409)["code"] == "no_challenges"
        case "end":
            club.gm.post(f"{club.route}finish/")
    closed = "withdrawn" if change == "withdraw" else "lapsed"
    assert status(club, made) == closed
    assert f"{closed}: " in notices(club.red)
    assert "challenge" not in club.todo(club.red)


def test_c25_the_computer_answers_at_once(club):
    club.gm.post(f"players/{club.red.id}/hand-over/", to="computer")
    club.gm.patch(f"players/{club.blue.id}/", score=9)
    assert challenge(club, stake="D3")["status"] == "declined"
    assert challenge(club, by=club.green, stake="D3")["status"] == "scheduled"


def test_c26_a_gift_is_told_limited_exported_and_rewound(club):
    made = challenge(club, stake="G3")
    assert give(club, "G3", club.green, 422)["code"] == "already_staked"
    assert give(club, "D3", club.green)["player"] == holder(club, "D3") == club.green.id
    assert "You were given a holding: Red gave Karsk (D3) to Green." in notices(club.green)
    answer(club.blue, made, "withdraw")
    assert give(club, "G3", club.blue, 409)["code"] == "gave_lately"
    assert len(club.gm.get(f"{moved_elsewhere(club)}export/")["gifts"]) == 1
    club.gm.post(f"{club.route}rewind/", to_turn=1, reason="Again")
    assert club.gm.all(f"{club.route}challenges/") == []
    assert give(club, "G3", club.blue, 422)["code"] == "not_your_holding"


def test_c26_the_pages_challenge_accept_and_give(club):
    page, client = f"/campaigns/{club.id}/challenges/", page_client(club.blue.user)
    assert "H2 is a home" in client.get(page, {"player": club.red.id, "stake": "H2"}).text
    assert 'value="D3"' in client.get(page, {"player": club.red.id, "stake": "D3"}).text
    client.post(page, {"do": f"challenge-{club.red.id}", "stake": "D3"})
    [made] = club.gm.all(f"{club.route}challenges/")

    client = page_client(club.red.user)
    game = client.post(page, {"do": f"accept-{made['id']}"}, follow=True).text
    assert "The stake is <strong>Karsk (D3)</strong>" in game
    assert "marched in" not in game
    give_page = f"/campaigns/{club.id}/give/"
    assert "Karsk (D3) is already at stake." in client.get(give_page).text
    client.post(give_page, {"do": "gift", "hex": "G3", "player": club.green.id})
    assert holder(club, "G3") == club.green.id
