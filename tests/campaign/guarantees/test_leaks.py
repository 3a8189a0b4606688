"""Change only what a player cannot see: all that reaches them stays the same, byte for byte."""

import itertools
import re
import secrets
from collections import defaultdict

import pytest
from django.core import mail
from django.db import transaction

from campaign.state.visible import VisibleState
from campaign.sweep import sweep
from tests.campaign.club import SQUAD
from tests.campaign.guarantees.access import access_to
from tests.campaign.guarantees.routes import comparable, every_route
from tests.campaign.guarantees.scenes import client_for, set_scene
from tests.campaign.state.following import Follower, another_process

# One draws a random map. The other is announced to all players, because it shows everything (C12).
NOT_COMPARED = ("campaign-new", "api-export")

pytestmark = pytest.mark.usefixtures("clock")


@pytest.fixture
def look(api_for):
    def everything_for(member, ids):
        """The answer of every route that can be read, for each army that the scene has."""
        sweep()
        answers = {"mail": [(m.subject, m.body) for m in mail.outbox if member.user.email in m.to]}
        for route in every_route():
            client = client_for(member, route, api_for)
            for army in ("armies", "enemy") if route.subject == "armies" else ("armies",):
                if "get" in route.methods and route.name not in NOT_COMPARED:
                    values = defaultdict(lambda: "unknown", {**ids, "armies": ids[army]})
                    address = route.address(values) + access_to(route, "get").query
                    answers[address] = comparable(client.get(address))
        return answers

    return everything_for


def change_what_markers_hide(club, ids):
    route = f"armies/{ids['enemy']}/"
    club.red.patch(route, units=[SQUAD] * 3, name="Feint", stance="evade")
    club.gm.patch(route, scouts=True, reason="It has scouts")
    club.gm.patch(f"players/{club.red.id}/", credits=1900, reason="A prize")
    club.gm.patch(club.route, settings={"turn_mode": "live"})


def change_what_full_fog_hides(club, ids):
    change_what_markers_hide(club, ids)
    raised = club.red.post(f"{club.route}armies/", name="Reserve", hex="H3", points=250)["id"]
    club.red.call("delete", f"armies/{raised}/")
    club.red.move(ids["enemy"], "H4")
    club.place(club.red, "A1")
    club.gm.patch(f"armies/{club.place(club.green, 'B5')}/", hex="A3", reason="Landed")


def differences(before, after):
    return [address for address in before if before[address] != after[address]]


@pytest.mark.parametrize("viewer", ["player", "playing gm"])
@pytest.mark.parametrize(
    ("fog", "change"), [("markers", change_what_markers_hide), ("full", change_what_full_fog_hides)]
)
def test_c10_c12_hidden_changes_alter_no_byte_of_any_route(
    make_campaign, dice, look, fog, change, viewer
):
    # One of the two has a sheet of games, so that campaigns with and without one are both tried.
    club, ids = set_scene(make_campaign, dice, "battle" if viewer == "player" else "drawn", fog=fog)
    club.blue.patch("auth/account/", email="blue@example.org")
    club.blue.user.refresh_from_db()
    if viewer == "playing gm":
        club.gm.post(f"{club.route}gms/", username=club.blue.user.username)
    before = look(club.blue, ids)
    change(club, ids)
    assert differences(before, look(club.blue, ids)) == []
    assert sum(answer[0] == 200 for key, answer in before.items() if key != "mail") > 30


@pytest.mark.parametrize(
    ("fog", "change"), [("markers", change_what_markers_hide), ("full", change_what_full_fog_hides)]
)
def test_c10_hidden_changes_alter_no_byte_of_a_poll_for_changes(make_campaign, dice, fog, change):
    club, ids = set_scene(make_campaign, dice, fog=fog)
    address = f"/api/v1/{club.route}state/"
    new, behind, current = (Follower(club.blue.client, address) for _ in range(3))
    behind.poll()
    club.blue.patch(f"armies/{ids['armies']}/", name="Renamed")
    current.poll()

    def answers():
        return [comparable(follower.ask()) for follower in (new, behind, current)]

    before = answers()
    assert [status for status, _, _ in before] == [200, 200, 304]
    change(club, ids)
    for number in range(20):  # more changes than the campaign's row remembers
        club.red.patch(f"armies/{ids['enemy']}/", name=f"Feint {number}")
        Follower(club.red.client, address).poll()
    assert answers() == before
    with another_process():
        assert answers() == before


def test_c5_c11_m13_a_turns_end_tells_nothing_of_hidden_orders_or_failed_rolls(
    make_campaign, dice, look, monkeypatch
):
    club, ids = set_scene(make_campaign, dice, fog="full")
    club.gm.patch(club.route, settings={"turn_mode": "sealed"})
    # Off its home in both worlds, since a scattered army forms again there if it is free.
    club.gm.patch(f"armies/{ids['enemy']}/", hex="H3")
    monkeypatch.setattr(secrets, "token_hex", lambda size: "5" * 2 * size)
    worlds = []
    for red_is_busy in (False, True):
        with transaction.atomic():
            club.red.post(f"{club.route}ready/", ready=False)
            if red_is_busy:
                club.red.move(ids["enemy"], "H4")
                # Near enough to be rolled for, and not where a scattered army could form again.
                club.red.move(club.place(club.red, "G3"), "F3")
            club.end_turn()
            worlds.append(with_new_ids_numbered(look(club.blue, ids)))
            transaction.set_rollback(True)
    assert differences(*worlds) == []


def with_new_ids_numbered(answers):
    """Two worlds draw other random ids for the same events."""
    numbers = defaultdict(itertools.count().__next__)
    return {
        address: re.sub(ID, lambda found: f"id-{numbers[found[0]]}", str(answer))
        for address, answer in answers.items()
    }


ID = r"\b[a-z0-9]{20}\b"


def test_the_leak_test_catches_a_route_that_betrays_hidden_activity(
    make_campaign, dice, look, monkeypatch
):
    honest = VisibleState.campaign

    def leaky(picture):
        return {**honest(picture), "map_version": picture.viewer.campaign.revision}

    monkeypatch.setattr(VisibleState, "campaign", leaky)
    club, ids = set_scene(make_campaign, dice)
    before = look(club.blue, ids)
    change_what_markers_hide(club, ids)
    assert f"/api/v1/{club.route}state/" in differences(before, look(club.blue, ids))
