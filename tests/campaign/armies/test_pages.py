"""Raising and changing armies on the army pages (C2)."""

import json
import re

import pytest

from tests.campaign.club import SQUAD
from tests.campaign.visitor import visit
from tests.fixtures.users import page_client

RAISE = "Raise the army"


def listed(*units):
    return {"made_of": "list", "units": json.dumps({"units": units})}


@pytest.fixture
def form(club):
    return visit(club.blue, f"/{club.route}armies/new/")


def test_an_army_of_points_alone_is_raised_at_home(club, form):
    armies = form.press(RAISE, name="Wing", points="450", mobility="mounted", scouts="on")
    assert "450 points · mounted · with scouts" in armies.text
    assert "1,550 credits" in armies.text
    assert club.state()["armies"][0]["hex"] == "A2"


def test_the_maps_link_to_build_a_list_opens_the_form_on_a_list(club):
    client = page_client(club.blue.user)
    link = re.search(r'href="([^"]*)">Build a list', client.get(f"/{club.route}").text)[1]
    assert re.search(r'name="made_of" value="list"[^>]* checked', client.get(link).text)


def test_a_list_is_priced_by_the_server_whatever_the_points_box_says(club, form):
    trukk = {"name": "Trukk", "points": 100, "kind": "vehicle", "seats": 12}
    form.press(RAISE, name="Third", points="1", **listed(SQUAD, trukk))
    (army,) = club.state()["armies"]
    assert (army["points"], army["mobility"]) == (255, "mounted")
    assert "has its seats in a transport" in visit(club.blue, f"/armies/{army['id']}/").text


@pytest.mark.parametrize(
    ("typed", "status", "why"),
    [
        ({"points": ""}, 400, "Say how many points"),
        ({"points": "100"}, 422, "An army needs at least 250 points"),
        ({"points": "500", "hex": "E2"}, 422, "E2 is not land at or next to your home"),
        (listed(), 400, "The list is empty"),
        (listed(SQUAD, {"name": "Trukk"}), 400, "Unit 2, points:"),
        ({"made_of": "list", "units": "[1"}, 400, "not valid JSON"),
    ],
)
def test_a_refused_army_says_why_and_keeps_what_was_typed(club, form, typed, status, why):
    refused = form.press(RAISE, status, name="Third", **typed)
    assert why in refused.text
    assert refused.value(RAISE, "name") == "Third"
    assert refused.value(RAISE, "units") == typed.get("units", "")
    assert club.state()["armies"] == []


def test_a_form_from_last_turn_is_refused_once_and_can_be_sent_again(club, form):
    club.end_turn()
    refused = form.press(RAISE, 409, name="Third", points="500")
    assert "it is now turn 2" in refused.text
    assert "Third has mustered" in refused.press(RAISE).text


def test_an_army_is_renamed_reinforced_and_disbanded(club):
    army = club.place(club.blue, "A2")
    page = visit(club.blue, f"/armies/{army}/").press("Save", name="Old Guard", stance="evade")
    assert "at most 2,000 points" in page.press("Save the army", 422, points="2500").text
    page = page.press("Save the army", points="800")
    wanted = {"name": "Old Guard", "stance": "evade", "points": 800}
    assert club.blue.army(army).items() >= wanted.items()
    assert "2,600 credits" in page.press("Disband").text


def test_away_from_a_holding_the_page_says_why_an_army_cannot_be_changed(club):
    page = visit(club.blue, f"/armies/{club.place(club.blue, 'E1')}/")
    assert page.forms.keys().isdisjoint({"Save the army", "Disband"})
    assert "only at or next to your home or a holding" in page.text


def test_neighbours_trade_units(club):
    giver, taker = (club.place(club.blue, place, units=[SQUAD] * 3) for place in ("D1", "E1"))
    page = visit(club.blue, f"/armies/{giver}/")
    assert "Tick the units" in page.press("Trade", 400).text
    page.press("Trade", given=club.blue.army(giver)["units"][0]["id"])
    assert [len(club.blue.army(army)["units"]) for army in (giver, taker)] == [2, 4]


def test_neighbours_of_points_alone_trade_or_merge(club):
    giver, taker = club.place(club.blue, "D1"), club.place(club.blue, "E1")
    page = visit(club.blue, f"/armies/{giver}/")
    assert "at least 250 points" in page.press("Trade", 422, points="500").text
    page.press("Merge")
    assert [(army["id"], army["points"]) for army in club.state()["armies"]] == [(taker, 1200)]


def test_a_player_changes_their_own_name_but_not_to_anothers(club):
    page = visit(club.blue, f"/{club.route}armies/")
    assert "already called Red" in page.press("Save", 409, name="Red").text
    page.press("Save", name="Azure", faction="Marines")
    assert club.seat(club.blue).items() >= {"name": "Azure", "faction": "Marines"}.items()
