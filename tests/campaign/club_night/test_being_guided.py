"""What a club's pages and notices say to a player or a GM who has not read the rules."""

import pytest

from tests.campaign.visitor import visit

INVITED = "Can you play on Thursday 7 January at 19:00?"


def page_of(club, member, suffix):
    return visit(member, f"/campaigns/{club.id}/{suffix}")


def let_in(night):
    late = night.club.stranger()
    asked = late.post(f"invites/{night.club.invite}/accept/", 202, name="Late")
    late.id = night.gm.post(f"applications/{asked['id']}/approve/")["id"]
    return late


def turn_text(member):
    return next(n["text"] for n in member.all("notices/") if n["title"].startswith("Your move"))


def test_c22_a_latecomer_is_asked_after_the_draw_and_gets_a_game(make_night):
    night = make_night(2)
    night.draw()
    late = let_in(night)
    assert INVITED in night.titles(late)
    games = page_of(night.club, late, "games/")
    assert "You are away" not in games.text
    assert "your game" in games.press("I\u2019m coming").text


def test_c22_whoever_takes_a_free_seat_by_its_link_is_asked_too(make_night):
    night = make_night(3)
    night.draw()
    night["g"].post(f"{night.route}leave/")
    seat = night.gm.post(f"players/{night['g'].id}/hand-over/", to="invitation")
    heir = night.club.stranger()
    heir.post(f"invites/{seat['invite']}/accept/", 201)
    assert INVITED in night.titles(heir)


def test_c22_whoever_takes_over_a_seat_with_a_game_is_not_asked(make_night):
    night = make_night(2)
    night.draw()
    heir = night.club.stranger()
    night.gm.post(f"players/{night['r'].id}/hand-over/", to="person", username=heir.user.username)
    assert night.titles(heir) == ["You now play Red"]


@pytest.mark.parametrize("is_over", [False, True])
def test_c22_a_latecomer_is_not_offered_a_place_before_the_draw_or_after_the_night(
    make_night, clock, is_over
):
    night = make_night(2)
    if is_over:
        night.draw()
        clock.advance(days=4)
    assert night.titles(let_in(night)) == ["You now play Late"]


def test_c28_the_briefing_names_the_stake_and_an_ally_is_told_that_it_is_not_theirs(make_night):
    night = make_night(3)
    [game] = night.draw()["games"]
    [leader, ally] = max(night.sides(game), key=len)
    assert "take no stake" in ally.all("notices/")[0]["text"]
    assert "take no stake" not in leader.all("notices/")[0]["text"]
    briefing = visit(ally, f"/engagements/{game['engagement']}/briefing/").text
    assert "The stake is 100 credits" in briefing
    assert "an ally gets only the battle\u2019s pay" in briefing


def test_the_invitation_and_the_desk_name_club_night_only_where_there_is_one(make_campaign):
    week = {"schedule": {"weekly": ["mon 20:00"], "timezone": "UTC"}, "club_night": "tue 18:30"}
    for pairing in (True, False):
        club = make_campaign(pairing=pairing, **week)
        for page in (visit(None, f"/join/{club.invite}/"), page_of(club, club.gm, "desk/")):
            assert ("Tuesday at 18:30" in page.text) == pairing


@pytest.mark.parametrize("challenges", [True, False])
def test_the_games_page_leads_to_challenges_where_they_are_on(make_night, challenges):
    night = make_night(2, challenges=challenges)
    assert ("Challenge them" in page_of(night.club, night["b"], "games/").text) == challenges


def test_the_armies_page_shows_a_sealed_order_and_promises_no_question(make_night):
    night = make_night(2)
    night["b"].move(night.club.place(night["b"], "C2"), "D2")
    text = page_of(night.club, night["b"], "armies/").text
    assert "Has an order" in text
    assert "When the turn ends, it goes to D2. If attacked, it stands and fights." in text


def test_a_player_whose_armies_are_all_engaged_is_not_told_to_give_orders(make_night):
    night = make_night(2)
    night.club.place(night["r"], "D2")
    night.club.place(night["b"], "A4")
    night["b"].move(night.club.place(night["b"], "C2"), "D2")
    night.club.end_turn()
    assert turn_text(night["b"]).startswith("Give your orders.")
    assert turn_text(night["r"]).startswith("Settle your battles to free your armies.")


def test_the_desk_leads_to_the_next_step_for_a_newcomer_a_free_seat_and_the_end(make_night):
    night = make_night(3)
    club, gm = night.club, night.gm
    assert "send them the invitation link" in page_of(club, gm, "desk/players/").text
    night["g"].post(f"{night.route}leave/")
    assert "remove the player" in page_of(club, gm, "desk/").text
    gm.post(f"{night.route}finish/")
    assert f"/campaigns/{club.id}/book/" in page_of(club, gm, "desk/").html


def test_a_past_turn_no_longer_calls_for_orders_or_counts_as_unread(make_night):
    night = make_night(2)
    night.club.end_turn()
    by_title = {notice["title"]: notice for notice in night["b"].all("notices/")}
    assert "Your move in turn 1" not in by_title
    past, present = by_title["Turn 1 began"], by_title["Your move in turn 2"]
    assert (past["read"], past["due"]) == (True, None)
    assert (present["read"], present["asks"]) == (False, False)


def test_the_games_page_suggests_no_challenge_after_the_last_draw(make_night):
    night = make_night(2, turn_limit=1)
    night.draw()
    assert "Challenge them" not in page_of(night.club, night["b"], "games/").text


def test_a_drawn_game_is_one_open_question_whose_card_has_the_night_and_the_share(make_night):
    night = make_night(3)
    night.draw()
    for member in (night["b"], night["r"], night["g"]):
        newest = member.get("notices/")["results"][0]
        assert (newest["title"].startswith("Your game on"), newest["asks"]) == (True, True)
    cards = [
        item["text"]
        for initial in "brg"
        for item in night.club.state(night[initial])["todo"]
        if item["action"] == "report"
    ]
    assert [text.startswith("Club night is Thursday 7 January") for text in cards] == [True] * 3
    assert sum("Your share is 500 points" in text for text in cards) == 2
    assert sum("your leader plays for" in text for text in cards) == 1
