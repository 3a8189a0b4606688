"""How many queries the busiest routes make. A count may not grow with the campaign or its age."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.campaign.state.following import Follower

pytestmark = pytest.mark.usefixtures("dice")


def count(request):
    with CaptureQueriesContext(connection) as made:
        request()
    return sum("SAVEPOINT" not in query["sql"] for query in made)


@pytest.fixture(params=["small and new", "crowded and old"])
def army(request, club):
    if request.param == "crowded and old":
        for column in "CDEFGH":
            club.place(club.red, f"{column}1")
            club.place(club.blue, f"{column}4")
        for _ in range(5):
            club.end_turn()
    placed = club.place(club.blue, "B2")
    club.blue.post(f"{club.route}ready/", ready=False)
    club.state(club.red)
    return placed


def test_a_move(club, army):
    assert count(lambda: club.blue.move(army, "B3")) == 11


def test_an_armys_reach(club, army):
    club.place(club.red, "C2")
    assert count(lambda: club.blue.get(f"armies/{army}/reach/")) == 10


def test_the_state_is_read_once_for_a_change_and_then_only_each_sides_sightings(club, army):
    club.end_turn()
    assert [count(lambda: club.state(club.blue)), count(lambda: club.state(club.red))] == [11, 6]


def test_after_a_move_only_the_army_is_read_again_and_not_a_sides_sightings(club, army):
    club.blue.move(army, "B3")
    assert [count(lambda: club.state(club.blue)), count(lambda: club.state(club.red))] == [8, 4]


def test_an_unchanged_poll(club, army):
    route = f"/api/v1/{club.route}state/"
    etag = club.blue.client.get(route)["ETag"]
    assert count(lambda: club.blue.client.get(route, headers={"If-None-Match": etag})) == 3


def test_a_poll_for_changes_reads_nothing_that_another_has_read(club, army):
    follower = Follower(club.red.client, f"/api/v1/{club.route}state/")
    follower.poll()
    assert count(follower.poll) == 3
    club.blue.move(army, "B3")
    club.state(club.blue)
    assert count(follower.poll) == 3
    assert follower.state == follower.whole()


def test_a_page_of_events(club, army):
    assert count(lambda: club.blue.get(f"{club.route}events/")) == 4
