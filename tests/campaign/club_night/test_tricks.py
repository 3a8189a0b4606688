"""Ways to abuse the sheet, and the rules that close them."""

from tests.campaign.challenges.games import answer, challenge, set_holder

PAY = {"victory_score": 4, "play_score": 2, "upset_score": 0}


def blue_against_red(night):
    """Draw a turn to which only those two come, and return their engagement."""
    for initial, member in night.players.items():
        night.answer(member, initial in "br")
    [game] = night.draw()["games"]
    return night.club.refresh({"id": game["engagement"]})


def win(night, game, initial):
    return night.gm.post(
        f"engagements/{game['id']}/ruling/", winning_player=night[initial].id, reason="Seen"
    )


def battle_scores(night):
    sources = {each["players"][0]: each["sources"] for each in night.club.state()["standings"]}
    return [sources[night[initial].id]["battles"] for initial in "br"]


def test_c32_beating_a_friend_again_scores_as_a_draw_and_says_so(make_night):
    night = make_night(3, turns_between_wins=5, **PAY)
    scores, games = [], []
    for _ in range(3):
        win(night, game := blue_against_red(night), "b")
        scores.append(battle_scores(night)[0])
        games.append(night.club.refresh(game))
        night.club.end_turn()
    assert scores == [6, 6 + 3, 6 + 3 + 6]  # with two rivals, the wait is two turns
    told = ["scored as a draw" in str(game) for game in games]
    assert told == [False, True, False]


def test_c25_conceding_a_repeated_challenge_leaves_the_other_a_byes_pay(make_night):
    night = make_night(2, **PAY)
    for turns_after in (3, 0):
        answer(night["r"], challenge(night.club), "accept")
        night["r"].act(game := blue_against_red(night), "concede")
        for _ in range(turns_after):
            night.club.end_turn()
    assert battle_scores(night) == [6 + 3, 0]
    assert "what a bye does" in str(night.club.refresh(game))


def test_c22_dropping_out_and_coming_back_keeps_the_stake_and_the_mission(make_night):
    night = make_night(2)
    for place in ("G3", "D3"):
        set_holder(night.club, place, night["r"])
    first = blue_against_red(night)
    night.answer(night["r"], False)
    guard = {"name": "Guard", "hex": first["stake"], "points": 250}
    assert night["r"].post(f"{night.route}armies/", 422, **guard)["code"] == "at_stake"
    night.answer(night["r"], True)
    again = blue_against_red(night)
    assert again["id"] != first["id"]
    for term in ("players", "stake", "hex", "mission", "rolls"):
        assert again[term] == first[term]


def test_c25_a_challenge_cannot_be_shaken_off_by_making_another(make_night):
    night = make_night(4, declining="forfeit")
    computer, route = night.gm.post(f"{night.route}computers/")["id"], f"{night.route}challenges/"
    assert night["r"].post(route, 422, player=computer)["code"] == "computer_not_drawn"
    made = night["b"].post(route, player=night["r"].id)
    assert night["r"].post(route, 409, player=night["g"].id)["code"] == "answer_first"
    night.gm.post(f"players/{night['r'].id}/hand-over/", to="computer")
    assert night.gm.get(f"challenges/{made['id']}/")["status"] == "accepted"
