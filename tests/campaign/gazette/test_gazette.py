"""The gazette of each turn, in the API and the pages."""

import json

import pytest

from tests.campaign.album.test_photos import add
from tests.campaign.archive.moving import export, imported
from tests.campaign.club import run_workers
from tests.campaign.maps.pictures import picture
from tests.fixtures.users import page_client

pytestmark = pytest.mark.usefixtures("dice")


def gazette(club, turn=1, member=None, expect=None):
    return (member or club.gm).get(f"{club.route}gazettes/{turn}/", expect)


def game(club, winner="mover", **report):
    """Blue attacks red, and both armies are taken off afterwards."""
    engagement = club.win(club.meet(), winner, **report)
    for role in ("mover", "target"):
        club.gm.call("delete", f"armies/{engagement[role]}/", reason="Done")
    return engagement


def remarks(club, turn):
    return [point["text"] for point in gazette(club, turn)["talking_points"]]


def test_c37_a_gazette_tells_the_turn_once_it_has_ended(club):
    club.gm.call("put", f"{club.route}holdings/D3/", player=club.red.id)
    club.end_turn()
    engagement = club.meet("D3", "C3")
    points = {engagement["mover"]: 900, engagement["target"]: 450}
    club.win(engagement, story="At the gates", victory_points=points)
    waiting = club.meet("F1", "E1")
    gazette(club, 2, expect=404)
    club.end_turn()
    issue = gazette(club, 2, club.red)
    (article,) = issue["battles"]
    assert (article["title"], article["story"]) == ("Karsk falls to Blue", "At the gates")
    assert article["text"].startswith("Blue attacked Red at Karsk, and the mission was ")
    assert article["text"].endswith("Blue won, with 900 victory points to 450.")
    assert issue["ground"] == ["Blue took Karsk from Red."]
    assert [each["engagement"] for each in issue["next_games"]] == [waiting["id"]]
    standings = [(side["name"], side["score"]) for side in club.state()["standings"]]
    assert [(row["name"], row["score"]) for row in issue["standings"]] == standings
    assert gazette(club, 1)["battles"] == []


def test_c37_runs_rivalries_upsets_and_newcomers_are_talking_points(club):
    club.gm.patch(f"players/{club.blue.id}/", score=50, reason="A head start")
    for _ in range(3):
        game(club)
        club.end_turn()
    assert remarks(club, 3) == [
        "That makes three wins in a row for Blue.",
        "Blue and Red have now met three times, and it is 3\N{EN DASH}0 to Blue.",
    ]
    game(club, "target")
    club.gm.post(f"{club.route}computers/", name="Grey")
    club.end_turn()
    assert gazette(club, 4)["headline"] == "Blue upset by Red"
    assert {
        "Red began the turn in second place, and beat Blue, who stood first.",
        "After three wins in a row, the run is over for Blue.",
        "Welcome to Grey.",
    } < set(remarks(club, 4))


def test_c37_next_weeks_games_appear_when_they_are_drawn(make_campaign):
    club = make_campaign(pairing=True).start()
    club.end_turn()
    assert gazette(club)["next_games"] == []
    (drawn,) = club.gm.post(f"{club.route}pairings/")["games"]
    assert [each["engagement"] for each in gazette(club)["next_games"]] == [drawn["engagement"]]


def test_c10_c37_under_full_fog_even_the_gm_reads_only_what_is_public(make_campaign, client):
    club = make_campaign(fog="full").start()
    engagement = club.meet(mover={"name": "Hidden Hand", "points": 777})
    club.win(engagement, victory_points={engagement["mover"]: 654})
    club.end_turn()
    code = club.gm.post(f"{club.route}spectators/", on=True)["spectator"]
    watched = f"/api/v1/spectate/{code}/gazettes/1/"
    assert gazette(club) == gazette(club, member=club.blue) == client.get(watched).json()
    for secret in ("Hidden Hand", "777", "654"):
        assert secret not in json.dumps({**gazette(club), "published_at": ""})
    drawn = club.gm.client.get(f"/api/v1/{club.route}gazettes/1/map/")
    assert drawn["ETag"] == client.get(f"{watched}map/")["ETag"]


def test_c37_spectators_get_no_note_and_only_public_photos(club, client):
    engagement = game(club)["id"]
    add(club, club.blue, engagement=engagement, caption="Ours")
    add(club, club.red, picture(size=(9, 9)), engagement=engagement, caption="Theirs", public=True)
    club.red.call("put", f"engagements/{engagement}/notes/", text="Bad dice")
    club.end_turn()
    code = club.gm.post(f"{club.route}spectators/", on=True)["spectator"]
    members = page_client(club.blue.user).get(f"/{club.route}gazette/").text
    spectators = client.get(f"/watch/{code}/gazette/").text
    words = ("Ours", "Theirs", "Bad dice")
    assert [each in members for each in words] == [True, True, True]
    assert [each in spectators for each in words] == [False, True, False]


def test_c37_an_editorial_waits_for_its_turn_and_travels_in_an_export(club):
    club.gm.call("put", f"{club.route}gazettes/1/editorial/", text="<b>Cake</b> next week")
    assert "Cake" not in page_client(club.blue.user).get(f"/{club.route}gazette/").text
    game(club)
    club.end_turn()
    assert "&lt;b&gt;Cake" in page_client(club.blue.user).get(f"/{club.route}gazette/").text
    before, after = gazette(club), gazette(imported(club, export(club)))
    for key in ("editorial", "headline", "summary", "ground", "talking_points"):
        assert after[key] == before[key]
    assert after["battles"][0]["text"] == before["battles"][0]["text"]


def test_an_editorial_sent_after_its_turn_has_ended_is_kept(club):
    club.end_turn()
    club.end_turn()
    page_client(club.gm.user).post(f"/{club.route}gazette/", {"do": "editorial-1", "text": "Late"})
    assert gazette(club)["editorial"] == "Late"


def test_c37_a_rewind_takes_back_gazettes_and_a_correction_shows(club):
    engagement = club.win(club.meet())
    club.end_turn()
    later = club.meet("F1", "E1")
    club.end_turn()
    club.win(later)
    club.end_turn()
    club.gm.post(f"{club.route}rewind/", to_turn=3, reason="Again")
    gazette(club, 3, expect=404)
    club.end_turn()
    run_workers()
    club.gm.act(engagement, "ruling", winner=engagement["target"], reason="Miscounted")
    assert [each["winners"] for each in gazette(club)["battles"]] == [[club.red.id]]
    assert "The GM corrected" in gazette(club)["battles"][0]["text"]
    assert gazette(club, 3)["battles"] == []


@pytest.mark.parametrize(
    "turn", ["0", "2", "x", "9" * 5000, "\0"], ids=lambda turn: ascii(turn[:2])
)
def test_a_turn_with_no_gazette_is_not_found(club, turn):
    club.end_turn()
    assert (
        page_client(club.blue.user).get(f"/{club.route}gazette/", {"turn": turn}).status_code == 404
    )


def test_c37_a_rewind_keeps_only_the_editorial_that_is_not_out_yet(club):
    route = f"{club.route}gazettes/1/editorial/"
    club.gm.call("put", route, text="Cake")
    club.gm.post(f"{club.route}rewind/", to_turn=1, reason="Again")
    assert club.gm.get(route)["text"] == "Cake"
    club.end_turn()
    club.gm.post(f"{club.route}rewind/", to_turn=1, reason="Again")
    assert club.gm.get(route)["text"] == ""


def test_a_battle_that_only_one_player_offered_to_command_is_the_computers(club):
    engagement = club.meet()
    club.blue.act(engagement, "command")
    club.gm.act(engagement, "auto-resolve")
    run_workers()
    club.end_turn()
    [article] = gazette(club)["battles"]
    assert "commanded" not in article["text"]
