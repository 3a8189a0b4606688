"""Writes that arrive at one instant. SQLite has no row locks, so these need PostgreSQL."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Barrier, BrokenBarrierError

import pytest
from django.db import IntegrityError, connection
from django.db.models import QuerySet
from django.utils import timezone

from battles.services.fighting import fight
from campaign.club_night.services import drawing
from campaign.core import locking
from campaign.models import Army, Campaign, Notice, Seat, Turn
from campaign.state import stored_rows
from campaign.sweep import sweep
from campaign.turns.services import progress
from rulebook.strategy import army_costs
from tests.campaign.club import Club, Member
from tests.campaign.packs.deeds import DEEDS
from tests.campaign.packs.packs import MARSH

pytestmark = [pytest.mark.postgresql, pytest.mark.django_db(transaction=True)]


@pytest.fixture
def make_campaign(make_user, api_for):
    return lambda **options: Club(make_user, api_for, **options)


@pytest.fixture
def at_once(monkeypatch):
    """Run works together. Each waits inside the lock for the others, if they can enter too."""

    def race(*works, patience=0.2, meet_at=(locking, "_check_fresh")):
        inside, check = Barrier(len(works)), getattr(*meet_at)

        def wait_inside(*arguments, **named):
            with suppress(BrokenBarrierError):
                inside.wait(patience)
            inside.abort()
            check(*arguments, **named)

        def run(work):
            try:
                return work()
            except IntegrityError as error:
                return error
            finally:
                connection.close()

        with monkeypatch.context() as patch, ThreadPoolExecutor(len(works)) as threads:
            patch.setattr(*meet_at, wait_inside)
            return list(threads.map(run, works))

    return race


@pytest.fixture
def unlock(monkeypatch):
    return lambda: monkeypatch.setattr(QuerySet, "select_for_update", lambda rows, **how: rows)


@pytest.fixture
def post(api_for):
    """A request to make later, from a device of its own."""

    def prepare(member: Member, route, headers=None, **body):
        client = api_for(member.user)
        return lambda: client.post(f"/api/v1/{route}", body, headers=headers)

    return prepare


def statuses(answers):
    return sorted(answer.status_code for answer in answers)


def overdue(make_campaign, **settings):
    club = make_campaign(schedule={"every_hours": 24}, **settings).start()
    club.blue.post(f"{club.route}ready/")
    Campaign.objects.update(deadline=timezone.now())
    return club


def test_c6_two_workers_the_sweep_and_the_gms_button_end_one_turn(make_campaign, at_once, post):
    club = overdue(make_campaign)

    def worker():
        progress.end_turn_at_deadline(club.id)

    *workers, button = at_once(
        worker, worker, sweep, post(club.gm, f"{club.route}end-turn/", turn=1)
    )
    assert (workers, button.status_code in (200, 409)) == ([None] * 3, True)
    assert sorted(Turn.objects.values_list("number", flat=True)) == [1, 2]
    assert [event["type"] for event in club.events()].count("turn.ended") == 1
    assert (club.seat(club.blue)["score"], club.seat(club.blue)["credits"]) == (2, 2025)
    notices = Counter(Notice.objects.values_list("user", "title", "text"))
    assert set(notices.values()) == {1}
    assert any("urn 2" in title for _, title, _ in notices)


def test_c25_a_challenge_sent_twice_and_answered_both_ways_acts_once(make_campaign, at_once, post):
    club = make_campaign(challenges=True).start()
    route = f"{club.route}challenges/"
    sent = at_once(*(post(club.blue, route, player=club.red.id) for _ in range(2)))
    assert statuses(sent) == [201, 409]
    [made] = club.gm.all(route)
    steps = ("accept", "accept", "decline")
    answers = at_once(*(post(club.red, f"challenges/{made['id']}/{step}/") for step in steps))
    assert statuses(answers) == [200, 409, 409]
    assert len(club.state()["engagements"]) == (answers[2].status_code == 409)


def test_p11_an_action_sent_twice_and_an_offer_answered_both_ways_act_once(
    make_campaign, at_once, post
):
    club = make_campaign(pack=DEEDS, board=MARSH).start()
    route = f"{club.route}actions/"
    dug = at_once(*(post(club.blue, f"{route}dig/", target=place) for place in ("B1", "C1")))
    assert statuses(dug) == [200, 409]
    answers = at_once(*(post(club.blue, f"{route}tithe/{step}") for step in ("", "", "decline/")))
    assert statuses(answers)[1:] == [409, 409]
    assert club.seat(club.blue)["counters"]["gold"] == (6 if answers[2].status_code == 204 else 11)


def test_without_the_lock_both_end_the_turn_and_only_a_constraint_stops_one(
    make_campaign, at_once, unlock
):
    club = overdue(make_campaign)
    unlock()
    outcomes = at_once(*[lambda: progress.end_turn_at_deadline(club.id)] * 2, patience=30)
    assert sum(isinstance(outcome, IntegrityError) for outcome in outcomes) == 1
    assert Turn.objects.count() == 2


@pytest.mark.parametrize("first", ["order", "deadline"])
def test_c5_an_order_changed_at_the_deadline_is_included_or_refused(
    make_campaign, at_once, post, first
):
    club = overdue(make_campaign, turn_mode="sealed")
    army = club.place(club.blue, "B1")
    club.blue.move(army, "C1")
    works = {
        "order": post(club.blue, f"armies/{army}/moves/", to="A1", turn=1),
        "deadline": lambda: progress.end_turn_at_deadline(club.id),
    }
    (answer,) = filter(None, at_once(works.pop(first), *works.values()))
    assert (answer.status_code, club.blue.army(army)["hex"]) in [(202, "A1"), (409, "C1")]
    assert (club.state()["campaign"]["turn"], "order" in club.blue.army(army)) == (2, False)


@pytest.mark.parametrize("keyed", [False, True])
def test_a_start_move_report_and_confirm_sent_thrice_at_once_each_act_once(
    make_campaign, at_once, post, keyed
):
    club = make_campaign(fog="off")
    army = club.place(club.blue, "C2")
    club.place(club.red, "D2", stance="stand")

    def thrice(member, route, **body):
        headers = {"Idempotency-Key": "the same"} if keyed else None
        answers = at_once(*(post(member, route, headers, **body) for _ in range(3)))
        accepted = [answer.json() for answer in answers if answer.status_code < 300]
        assert accepted == accepted[:1] * (3 if keyed else 1)
        assert statuses(answers).count(409) == (0 if keyed else 2)
        return accepted[0]

    thrice(club.gm, f"{club.route}start/")
    engagement = thrice(club.blue, f"armies/{army}/moves/", to="D2")["engagement"]
    club.gm.act(engagement, "ruling", mission="cleanse", attacker=army, reason="No dice")
    thrice(club.blue, f"engagements/{engagement['id']}/report/", winner=army)
    thrice(club.red, f"engagements/{engagement['id']}/confirm/")
    kinds = Counter(event["type"] for event in club.events())
    once = ("campaign.started", "army.moved", "engagement.reported", "engagement.closed")
    assert [kinds[kind] for kind in once] == [1] * 4
    assert (club.seat(club.blue)["victories"], club.seat(club.blue)["credits"]) == (1, 2200)


def test_m8_two_armies_that_make_for_one_hex_meet_there(make_campaign, at_once, post):
    club = make_campaign().start()
    movers = {club.blue: club.place(club.blue, "C1"), club.red: club.place(club.red, "E1")}
    answers = at_once(
        *(post(who, f"armies/{army}/moves/", to="D1") for who, army in movers.items())
    )
    assert sorted(bool(answer.json()["engagement"]) for answer in answers) == [False, True]


def test_a_battle_delivered_to_three_workers_pays_once(make_campaign, at_once):
    club = make_campaign().start()
    engagement = club.meet(mover={"points": 60}, target={"points": 60})
    club.gm.act(engagement, "ruling", mission="cleanse", attacker=engagement["mover"], reason="-")
    battle = club.gm.act(engagement, "auto-resolve")["battle"]
    at_once(*[lambda: fight(battle)] * 3)
    assert [event["type"] for event in club.events()].count("engagement.closed") == 1
    assert sum(club.seat(member)["credits"] for member in (club.blue, club.red)) in (4200, 4300)


CREDITS_READ = (army_costs, "check_affordable")


def buy_two_bands(club, post):
    Seat.objects.update(acted=True)  # or noting the first act would lock the seat's row
    band = {"units": [{"profile": "squad-commander"}, *[{"profile": "veteran-hero"}] * 2]}
    return [post(club.blue, f"{club.route}armies/", name=at, hex=at, **band) for at in ("A1", "A2")]


def test_w2_two_purchases_at_once_cannot_overspend(make_campaign, at_once, post):
    club = make_campaign(system="warband", max_armies=2)
    answers = at_once(*buy_two_bands(club, post), meet_at=CREDITS_READ)
    assert {answer.json().get("code") for answer in answers} == {None, "not_enough_credits"}
    assert (Army.objects.get().points, club.seat(club.blue)["credits"]) == (400, 100)


def test_without_the_lock_both_purchases_pass_the_check(make_campaign, at_once, post, unlock):
    purchases = buy_two_bands(make_campaign(system="warband", max_armies=2), post)
    unlock()
    outcomes = at_once(*purchases, patience=30, meet_at=CREDITS_READ)
    assert any("credits_check" in str(outcome) for outcome in outcomes)
    assert Army.objects.count() == 1


def test_a_state_that_is_read_while_a_battle_closes_is_of_one_moment(
    make_campaign, at_once, post, monkeypatch
):
    club = make_campaign().start()
    closing = post(club.gm, f"engagements/{club.meet()['id']}/ruling/", void=True, reason="-")
    read_armies = stored_rows._army_rows

    def close_it_meanwhile(armies):
        monkeypatch.setattr(stored_rows, "_army_rows", read_armies)
        rows = read_armies(armies)
        assert statuses(at_once(closing)) == [200]
        return rows

    monkeypatch.setattr(stored_rows, "_army_rows", close_it_meanwhile)
    state = club.state(club.blue)
    engaged = {army["engagement"] for army in state["armies"]} - {None}
    assert engaged == {engagement["id"] for engagement in state["engagements"]}


def ready_to_draw(make_campaign):
    club = make_campaign(pairing=True, odd_player="ally", schedule={"every_hours": 24})
    club.join("Green")
    club.join("White")
    club.start()
    Turn.objects.update(draw_at=timezone.now())
    return club


def test_c20_two_draws_the_clock_and_a_cancellation_give_nobody_two_games(
    make_campaign, at_once, post, api_for
):
    club = ready_to_draw(make_campaign)
    draws = [post(club.gm, f"{club.route}pairings/") for _ in range(2)]
    device = api_for(club.blue.user)

    def cancel():
        return device.put(f"/api/v1/{club.route}attendance/", {"coming": False})

    *answers, _ = at_once(*draws, cancel, sweep)
    assert statuses(answers) == [200] * 3
    [game] = club.gm.get(f"{club.route}pairings/")["games"]
    players = [player for side in game["sides"] for player in side]
    assert (len(set(players)), club.blue.id in players) == (3, False)
    assert [each["id"] for each in club.state()["engagements"]] == [game["engagement"]]
    assert [event["type"] for event in club.events()].count("pairing.drawn") == 1


def test_without_the_lock_both_draw_and_only_a_constraint_stops_one(make_campaign, at_once, unlock):
    club = ready_to_draw(make_campaign)
    unlock()
    outcomes = at_once(*[lambda: drawing.draw_when_due(club.id)] * 2, patience=30)
    assert sum(isinstance(outcome, IntegrityError) for outcome in outcomes) == 1
    assert len(club.state()["engagements"]) == 2
