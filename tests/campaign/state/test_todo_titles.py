"""The titles of what waits in many campaigns are those of each campaign's own `todo`."""

import re

from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.core.viewer import viewer_of, viewers_of
from campaign.models import Seat
from campaign.setup.pages.home import MOST_CARDS
from campaign.state.todo_titles import TodoTitle, todo_titles
from campaign.state.visible import VisibleState
from tests.campaign.packs.moments import with_rules
from tests.campaign.packs.test_offers import offering
from tests.fixtures.users import page_client

_NAMED_PLACE = re.compile(r"(?<= at | or )[\w' -]+ \((\w+)\)|(?<=for )[\w' -]+ \((\w+)\)")


def in_brief(todo):
    return [
        TodoTitle(
            item["action"],
            _NAMED_PLACE.sub(r"\1\2", item["title"]),
            item["due"],
            item["engagement"],
            item.get("offer"),
        )
        for item in todo
    ]


def actions(club):
    """Check everybody's titles, and return the actions among them."""
    found = set()
    for member in (club.gm, club.blue, club.red):
        viewer = viewer_of(member.user, club.id)
        [titles] = todo_titles([viewer]).values()
        assert titles == in_brief(VisibleState(viewer).state()["todo"])
        found |= {title.action for title in titles}
    return found


def test_the_lobby_and_the_gms_duties(make_campaign):
    club = make_campaign(team_approval=True)
    club.gm.patch(f"players/{club.blue.id}/", team="North")
    green = club.join("Green", team="North")
    assert actions(club) == {"raise", "admit", "start"}
    club.start()
    club.stranger().post(f"invites/{club.invite}/accept/", name="Late")
    Seat.objects.filter(id=green.id).update(user=None, turns_missed=9)
    club.gm.patch(club.route, settings={"end_when_ready": False})
    assert actions(club) == {"raise", "ready", "approve", "hand-over"}
    club.all_ready()
    assert "end-turn" in actions(club)
    club.gm.post(f"{club.route}pause/")
    assert "resume" in actions(club)


def test_a_battle_from_its_report_to_the_last_turn(make_campaign, dice):
    club = make_campaign(turn_limit=1).start()
    battle = club.meet("D3", "C3")
    assert "report" in actions(club)
    club.end_turn()
    assert {"ready", "end-turn"} <= actions(club)
    club.blue.act(battle, "report", winner=battle["mover"])
    assert "confirm" in actions(club)
    club.red.act(battle, "dispute", reason="I won")
    assert "ruling" in actions(club)


def test_club_night_and_challenges(make_campaign):
    club = make_campaign(pairing=True, challenges=True).start()
    club.blue.post(f"{club.route}challenges/", player=club.red.id)
    assert {"attend", "draw", "challenge"} <= actions(club)


def test_a_packs_offers_and_requests(pack_club):
    assert "offer" in actions(pack_club(offering({"offer": "tithe"})))
    asking = with_rules(("Herald", {"when": "turn_start", "do": [{"ask": "Paint it."}]}))
    assert "request" in actions(pack_club(asking))


def test_the_home_page_tells_what_waits_in_every_campaign_with_no_query_for_a_further_one(
    make_campaign, dice
):
    clubs = [make_campaign() for _ in range(MOST_CARDS + 3)]
    member = clubs[0].stranger()
    client = page_client(member.user)

    def queries(path):
        with CaptureQueriesContext(connection) as made:
            assert client.get(path).status_code == 200
        return len(made)

    counts = []
    for club in clubs:
        club.join("Green", member)
        club.gm.post(f"{club.route}gms/", username=member.user.username)
        client.get("/")
        counts.append((queries("/"), queries("/api/v1/campaigns/")))
    assert counts[-1] == counts[MOST_CARDS]
    clubs[0].start()
    page = client.get("/").content.decode()
    assert page.count("Start the campaign") == len(clubs) - 1
    assert page.count("Finish turn 1") == 1
    assert all(f"/campaigns/{viewer.campaign.id}/" in page for viewer in viewers_of(member.user))
