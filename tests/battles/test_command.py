"""Commanding a battle of one's own, through the API."""

from datetime import timedelta

import pytest
from django.utils import timezone

from battles.models import Battle, Command
from battles.services import claims, commanding, fighting, sweep
from rulebook.battle import fight, read_battle
from tests.battles.documents import SKIRMISH
from tests.fixtures.users import page_client

BATTLES = "/api/v1/battles/"
WITH_A_FRIEND = {"seed": None, "command": ["attacker"], "invite": True}


class Table:
    def __init__(self, api, **more):
        self.api = api
        self.id = api.post(BATTLES, SKIRMISH | {"command": ["attacker"]} | more).json()["id"]
        self.route = f"{BATTLES}{self.id}/"

    def look(self, api=None):
        fighting.fight(self.id)
        return (api or self.api).get(self.route).json()

    def send(self, step, api=None, **body):
        return (api or self.api).post(f"{self.route}orders/", {"step": step, **body})


def test_a_battle_waits_at_each_step_and_ends_as_an_ordinary_report(api):
    table, phases = Table(api), []
    while (now := table.look())["status"] == "waiting":
        phases.append(now["prompt"]["phase"])
        assert now["report"] is None
        assert table.send(now["prompt"]["step"], orders={}).status_code == 202
    assert phases[:2] == ["deploy", "move"]
    assert now["report"] == fight(read_battle(SKIRMISH))
    assert api.get(f"{table.route}position/").status_code == 404


def test_an_illegal_order_costs_nothing_and_a_stale_or_doubled_one_acts_once(api):
    table = Table(api)
    before = table.look()
    step = before["prompt"]["step"]
    refused = table.send(step, orders={"A1": {"to": [1, 1]}})
    assert (refused.status_code, refused.json()["field"]) == (422, "orders.A1")
    assert table.send(step, orders=[1]).status_code == 400
    assert table.send(step + 1).status_code == 409
    assert table.look() == before
    assert [table.send(step).status_code for _ in range(2)] == [202, 409]
    assert table.look()["prompt"]["step"] > step
    assert table.send(step).status_code == 409
    assert len(Command.objects.get().answers) == 1


def test_of_two_requests_that_read_one_step_only_the_first_is_stored(api):
    table = Table(api)
    step = table.look()["prompt"]["step"]
    late = commanding._waiting().get()
    table.send(step)
    table.look()
    assert not commanding._store_answer(late, commanding.StepOrders(step=step))


def test_a_step_whose_worker_died_is_worked_out_again_the_same(api):
    tables = Table(api), Table(api)
    for table in tables:
        table.send(table.look()["prompt"]["step"])
    claims.claim(tables[0].id)
    sweep.recover()
    assert tables[0].look()["prompt"] == tables[1].look()["prompt"]


def test_b5_the_computer_takes_a_late_step_and_after_three_the_rest(api, monkeypatch):
    table, now, steps = Table(api), timezone.now(), []
    while (seen := table.look())["status"] == "waiting":
        steps.append(seen["prompt"]["step"])
        commanding.sweep()
        assert table.look() == seen
        now += timedelta(hours=57)
        monkeypatch.setattr(timezone, "now", lambda now=now: now)
        commanding.sweep()
    assert len(steps) == 3
    assert seen["report"] == fight(read_battle(SKIRMISH))


def test_a_friend_joins_by_the_link_and_each_commands_one_side(api, make_user, api_for):
    table = Table(api, **WITH_A_FRIEND)
    friend, third = (api_for(make_user(name)) for name in ("friend", "third"))
    mine = table.look()
    assert (mine["prompt"], mine["command"]["waiting_for"]) == (None, "defender")
    assert friend.get(table.route).status_code == 404
    join = f"/api/v1/battle-invitations/{mine['command']['invitation'].split('/')[-2]}/"
    step = friend.post(join).json()["prompt"]["step"]
    assert third.post(join).status_code == 404
    assert "invitation" not in table.look()["command"]
    assert [table.send(step, each).status_code for each in (third, api, friend)] == [404, 403, 202]
    assert table.look()["prompt"]["side"] == "attacker"
    roster = friend.get(f"{table.route}position/").json()["roster"]
    assert {unit["side"] for unit in roster} == {"defender"}


def test_b2_a_friend_is_not_shown_the_owners_plan(api, make_user):
    planned = SKIRMISH["attacker"] | {"plan": {"withdraw_at": 0.37}}
    table, friend = Table(api, attacker=planned, **WITH_A_FRIEND), make_user("friend")
    commanding.join(friend, Command.objects.get().invitation)
    owner = Battle.objects.get().owner
    pages = [page_client(each).get(f"/battles/new/?like={table.id}") for each in (owner, friend)]
    assert ["37%" in page.text for page in pages] == [True, False]


@pytest.mark.parametrize(
    ("more", "status", "field"),
    [
        ({"command": ["umpire"]}, 400, "command[0]"),
        ({"command": "attacker"}, 400, "command"),
        ({"invite": True}, 400, "invite"),
        (WITH_A_FRIEND | {"seed": 7}, 422, "seed"),
        (
            WITH_A_FRIEND | {"defender": {"points": 9, "plan": {"reserve": "fast"}}},
            422,
            "defender.plan",
        ),
    ],
)
def test_a_bad_choice_of_commanders_is_refused(api, more, status, field):
    answer = api.post(BATTLES, SKIRMISH | more)
    assert (answer.status_code, answer.json()["field"]) == (status, field)
    assert not Battle.objects.exists()


def test_a_battle_of_the_computers_takes_no_orders(api):
    assert Table(api, command=[]).send(1).status_code == 403


def test_each_friend_is_told_whom_they_play_and_whose_move_it_is(api, make_user):
    table, friend = Table(api, **WITH_A_FRIEND), make_user("Frieda")
    owner = Battle.objects.get().owner
    pages = [page_client(each) for each in (owner, friend)]
    table.look()
    assert "Waiting for a friend to open your link" in pages[0].get("/battles/new/").text
    commanding.join(friend, Command.objects.get().invitation)
    owners, friends = (each.get("/battles/new/").text for each in pages)
    assert ("Waiting for your friend" in owners, "Your orders are awaited" in owners) == (
        True,
        False,
    )
    assert "Your orders are awaited" in friends
    assert f"Against {owner.username}" in friends
    homes = [each.get("/").text for each in pages]
    assert ["Give your orders" in home for home in homes] == [False, True]
    assert f"Your battle against {owner.username}" in homes[1]
    assert 'id="defender-name" data-player="Frieda"' in pages[0].get(f"/battles/{table.id}/").text
    commanding.hand_to_computer(table.id)
    assert table.look()["status"] == "done"
    assert "<strong>Frieda</strong>" in pages[0].get(f"/battles/{table.id}/").text
    assert "Your orders are awaited" not in pages[1].get("/battles/new/").text
    assert "Give your orders" not in pages[1].get("/").text


def test_an_invitation_that_has_been_taken_says_so(api, make_user):
    link = Table(api, **WITH_A_FRIEND).look()["command"]["invitation"]
    assert page_client(make_user("first")).post(link).status_code == 302
    late = page_client(make_user("late"))
    for answer in (late.get(link), late.post(link)):
        assert (answer.status_code, "has taken that side" in answer.text) == (404, True)
    assert "has taken that side" not in late.post("/battles/invitations/nothing/").text
