"""Club night's date, the draw by the clock, and a season that runs by itself."""

from datetime import UTC, datetime

from accounts import preferences


def times(night):
    state = night.club.state()
    moments = (state["club_night"]["draw_at"], state["club_night"]["night"])
    return [each and each[5:16] for each in (*moments, state["campaign"]["deadline"])]


def test_c19_a_start_on_a_friday_waits_for_the_next_club_night(make_night):
    night = make_night(2, start=datetime(2027, 1, 1, 12, tzinfo=UTC))
    assert times(night) == ["01-06T19:00", "01-07T19:00", "01-11T20:00"]
    code = preferences.stored_preferences(night["b"].user).calendar
    assert "DTSTART:20270107T190000Z" in night["b"].client.get(f"/calendar/{code}.ics").text


def test_c19_an_early_end_or_a_pause_over_club_night_gets_the_next(make_night, clock):
    night = make_night(2)
    clock.advance(days=3)
    night.club.end_turn()
    assert times(night) == ["01-13T19:00", "01-14T19:00", "01-18T20:00"]
    clock.advance(days=6)
    games = night.games()
    night.gm.post(f"{night.route}pause/")
    clock.advance(days=2)
    night.gm.post(f"{night.route}resume/")
    assert times(night) == [None, "01-21T19:00", "01-25T20:00"]
    assert night.games() == games != {}
    assert "Club night has moved" in night.titles(night["b"])


def test_c19_a_short_pause_and_an_extension_move_neither_night_nor_draw(make_night, clock):
    night = make_night(2)
    clock.advance(hours=44)
    night.gm.post(f"{night.route}pause/")
    clock.advance(hours=1)
    night.gm.post(f"{night.route}resume/")
    night.gm.post(f"{night.route}extend/")
    assert times(night) == ["01-06T19:00", "01-07T19:00", "01-18T20:00"]


def test_c20_the_draw_follows_the_settings_and_with_no_schedule_waits_for_the_gm(make_night, clock):
    night = make_night(2)
    night.gm.patch(night.route, settings={"club_night": "Saturday 9:00", "draw_hours": 2})
    assert times(night)[:2] == ["01-09T07:00", "01-09T09:00"]
    night.gm.patch(night.route, 400, settings={"club_night": "soon"})
    night.gm.patch(night.route, settings={"schedule": None})
    clock.advance(days=6)
    assert (night.games(), night.club.todo(night.gm)) == ({}, ["draw"])


def test_c20_a_season_runs_to_its_end_with_the_gm_doing_nothing(make_night, clock):
    night = make_night(5, turn_limit=3, unplayed="dice")
    for turn, away in enumerate("brg", 1):
        night.answer(night[away], False)
        clock.advance(hours=47)
        sheet = night.sheet()
        assert (sheet["turn"], night.placed()) == (turn, "bgprw".replace(away, ""))
        clock.advance(hours=26)
        for game in sheet["games"]:
            night.report(game)
        clock.advance(hours=95)
    assert night.club.state()["campaign"]["status"] == "ended"
    assert "missed" not in night.club.story()


def test_c19_a_silent_club_is_drawn_for_two_turns_and_then_pauses(make_night, clock):
    night = make_night(2, unplayed="dice")
    for _ in range(3):
        clock.advance(days=2)
        clock.advance(days=5)
    campaign = night.club.state()["campaign"]
    assert (campaign["status"], campaign["turn"], night.games()) == ("paused", 3, {})
    assert "You have no game in turn 3" in night.titles(night["b"])
    night.gm.post(f"{night.route}resume/")
    night.answer(night["b"], True)
    assert times(night) == ["01-27T19:00", "01-28T19:00", "02-01T20:00"]


def test_c19_a_rewind_to_another_night_asks_everybody_again(make_night, clock):
    night = make_night(4)
    night.answer(night["b"], False)
    clock.advance(days=4)
    night.gm.post(f"{night.route}rewind/", to_turn=1, reason="Again")
    assert "attend" in night.club.todo(night["b"])
    night.draw()
    assert "b" in night.placed()


def test_c19_a_pause_over_a_night_to_which_nobody_came_asks_everybody_again(make_night, clock):
    night = make_night(4)
    for member in night.players.values():
        night.answer(member, False)
    night.gm.post(f"{night.route}pause/")
    clock.advance(days=5)
    night.gm.post(f"{night.route}resume/")
    assert len(night.draw()["games"]) == 2
