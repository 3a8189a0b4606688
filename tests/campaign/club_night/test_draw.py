"""The draw and its sheet."""

import pytest

from campaign.models import Channel, Notice, Pairing
from tests.campaign.club import run_workers
from tests.campaign.visitor import visit
from tests.fixtures.users import page_client


def test_c20_each_who_comes_gets_one_game_and_one_notice_and_a_second_draw_changes_nothing(
    make_night,
):
    night = make_night(5)
    told = len(night.titles(night["b"]))
    night["b"].post(f"{night.route}pairings/", 403)
    sheet = night.draw()
    assert (night.placed(), sheet["byes"], sheet["given_up"]) == ("bgprw", [], [])
    assert night.draw() == sheet
    assert len(night.club.state()["engagements"]) == 2
    assert night.titles(night["b"])[:-told] == ["Your game on Thursday 7 January at 19:00"]


def test_c20_a_battle_on_the_map_is_the_game_and_only_its_sides_see_its_size(make_night, dice):
    night = make_night(4, fog="full")
    Channel.objects.create(campaign_id=night.club.id, address="unused", kinds=["turn"])
    night.club.place(night["r"], "D3", points=777, stance="stand")
    night["b"].move(night.club.place(night["b"], "C3", points=888), "D3")
    night.club.end_turn()
    game, _ = night.draw()["games"]
    assert (night.named(game["sides"][0] + game["sides"][1]), game["stake"]) == ("br", "D3")
    assert night.sheet(night["b"])["games"][0]["points"] == [888, 777]
    assert night.sheet(night["g"])["games"][0]["points"] is None
    page = page_client(night["g"].user).get(f"/{night.route}games/").text
    assert page.index("Game 2") < page.index("Game 1")
    assert "888 vs" not in page
    post = Notice.objects.get(user=None, title__startswith="The games on")
    assert "Blue v Red" in post.text
    assert "777" not in post.text


def test_c20_an_accepted_challenge_is_drawn(make_night):
    night = make_night(4)
    challenge = night["b"].post(f"{night.route}challenges/", player=night["w"].id)
    night["w"].post(f"challenges/{challenge['id']}/accept/")
    origins = [game["origin"] for game in night.draw()["games"]]
    assert sorted(zip(night.games().values(), origins, strict=True)) == [
        ("bw", "challenge"),
        ("gr", "draw"),
    ]


@pytest.mark.parametrize("ally_comes", [True, False])
def test_c20_a_battle_is_the_game_of_an_ally_who_comes_and_pays_less_to_one_who_does_not(
    make_night, dice, ally_comes
):
    night = make_night(3, turn_mode="live", support=True, unplayed_pay=50, victory_score=4)
    for member in "bg":
        night.gm.patch(f"players/{night[member].id}/", team="North")
    night.club.place(night["g"], "E2")
    battle = night.club.meet(target={"stance": "ask"})
    night.answer(night["g"], ally_comes)
    night.draw()
    assert night.games() == {battle["id"]: "bgr" if ally_comes else "br"}
    night.club.win(battle)
    blue, green = (night.club.seat(night[member])["score"] for member in "bg")
    assert (green == blue) is ally_comes


def test_c20_only_the_gm_is_told_what_was_given_up(make_night):
    night = make_night(2)
    night.draw()
    night.club.end_turn()
    assert [each["what"] for each in night.draw()["given_up"]] == ["rematch"]
    assert "The draw could not meet every preference" in night.titles(night.gm)
    assert "given_up" not in night.sheet(night["b"])


def test_c21_a_bye_is_paid_as_the_turn_ends_and_goes_round(make_night):
    night, byes = make_night(3, odd_player="bye"), ""
    for _ in range(3):
        for member in night.players.values():
            night.answer(member, True)
        byes += night.named(night.draw()["byes"])
        night.club.end_turn()
        assert "Your bye counts as a draw" in night.titles(night[byes[-1]])
    assert sorted(byes) == ["b", "g", "r"]
    assert all(side["sources"]["byes"] for side in night.club.state()["standings"])
    assert night.named(night.sheet(query="?turn=2")["byes"]) == byes[1]
    night.gm.get(f"{night.route}pairings/?turn=9", 404)
    night.gm.get(f"{night.route}pairings/?turn=last", 400)


@pytest.mark.parametrize("ends_early", [False, True])
def test_c20_by_post_each_has_one_battle_even_if_the_turn_ends_first(
    make_night, clock, dice, ends_early
):
    night = make_night(4, preset="by-post", game_points=250)
    night.club.place(night["r"], "D3", points=250, stance="stand")
    night.club.place(night["b"], "C3", points=250)
    assert "attend" not in night.club.todo(night["b"])
    night.gm.patch(night.route, settings={"turn_mode": "live"})
    night["b"].move(night.club.state(night["b"])["armies"][0]["id"], "D3")
    night.club.end_turn() if ends_early else clock.advance(hours=19)
    games = night.sheet(query="?turn=1")["games"]
    assert [game["origin"] for game in games] == ["map", "draw"]
    drawn = f"engagements/{games[1]['engagement']}/"
    assert ends_early or night.gm.get(drawn)["awaits_choice"]
    clock.advance(hours=25)
    assert night.gm.get(drawn)["stage"] == "resolving"


def test_a_drawn_game_that_the_computer_fights_speaks_of_stand_ins_and_of_your_side(
    make_night, clock, dice
):
    night = make_night(2, preset="by-post", game_points=250)
    game = night.gm.get(f"engagements/{night.draw()['games'][0]['engagement']}/")
    page = page_client(night["b"].user).get(f"/engagements/{game['id']}/").text
    assert ("250 points of stand-ins" in page, "bring any list" in page) == (True, False)
    night["b"].act(game, "auto-resolve")
    run_workers()
    for initial in "br":
        assert "\nYour side lost " in night[initial].all("notices/")[0]["text"]


def test_c20_a_rewind_draws_again_and_an_import_keeps_the_sheet(make_night):
    night = make_night(5)
    first = night.draw()
    night.gm.post(f"{night.route}rewind/", to_turn=1, reason="Wrong night")
    assert night.sheet()["games"] == []
    second = night.draw()
    assert night.placed() == "bgprw"
    assert first["games"][0]["engagement"] not in night.games()
    run_workers()
    copy = night.gm.post("campaigns/import/", **night.gm.get(f"{night.route}export/"))
    imported = night.gm.get(f"campaigns/{copy['id']}/pairings/")
    assert imported["club_night"] == second["club_night"]
    assert [[*map(len, game["sides"])] for game in imported["games"]] == [
        [*map(len, game["sides"])] for game in second["games"]
    ]
    assert Pairing.objects.filter(turn__campaign=copy["id"], odd=True).count() == 2


def test_c21_an_ally_is_told_their_share_and_reports_from_the_home_page(make_night):
    night = make_night(3)
    [game] = night.draw()["games"]
    ally = max(night.sides(game), key=len)[-1]
    assert "Your share is 500 points." in ally.all("notices/")[0]["text"]
    home, report = visit(ally, "/"), f"/engagements/{game['engagement']}/report/"
    assert "You are down as coming." in home.text
    assert f'href="{report}"' in home.html
    assert "Losses" not in visit(ally, report).text
