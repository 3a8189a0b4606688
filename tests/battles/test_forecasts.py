"""Forecasts: their counts, their chunks and their limits."""

import threading
from collections import Counter
from datetime import timedelta

import pytest
from django.db.models import F
from django.urls import reverse

from battles.models import Chunk, Forecast
from battles.services.forecasts import chunks, fighting, queue, sweep
from rulebook.battle import fight, read_battle
from rulebook.odds.forecast import chance
from tests.battles.documents import SKIRMISH
from tests.fixtures.http import done
from tests.fixtures.programs import wait_until
from tests.fixtures.users import page_client

FORECASTS = "/api/v1/forecasts/"


def order(api, runs):
    answer = api.post(FORECASTS, SKIRMISH | {"runs": runs})
    assert answer.status_code == 202, answer.content
    return answer["Location"]


def work():
    while chunk := chunks.claim():
        fighting.fight_chunk(chunk, fighting._fight_in_this_process)


def winners(runs):
    """Of whole battles, with their logs."""
    seeds = range(SKIRMISH["seed"], SKIRMISH["seed"] + runs)
    found = Counter(fight(read_battle(SKIRMISH | {"seed": seed}))["winner"] for seed in seeds)
    return {"attacker": found["attacker"], "defender": found["defender"], "draw": found[None]}


def test_a_forecast_counts_the_same_winners_as_the_battles_of_its_seeds(api):
    route = order(api, 30)
    assert api.get(route).json().items() >= {"status": "queued", "runs": 30, "done": 0}.items()
    fighting.fight_chunk(chunks.claim(), fighting._fight_in_this_process)
    assert api.get(route).json().items() >= {"status": "running", "done": 1}.items()
    work()
    forecast = api.get(route).json()
    assert (forecast["status"], forecast["done"], forecast["wins"]) == ("done", 30, winners(30))
    for estimate in forecast["chances"].values():
        assert 0 <= estimate["low"] <= estimate["value"] <= estimate["high"] <= 1
        assert estimate["low"] < estimate["high"]
    for unit, models in zip(forecast["units"], [5, 8], strict=True):
        share = forecast["losses"][unit["side"]]["value"]
        assert (unit["models"], unit["lost"]) == (models, pytest.approx(share * models, abs=0.01))


def test_the_page_calls_its_first_figures_early_and_their_ranges_narrow(api, user):
    route, pages = order(api, 30), page_client(user)

    def look():
        forecast = api.get(route).json()
        page = pages.get(reverse("forecast", args=[forecast["id"]])).text
        return forecast["chances"]["attacker"], page

    fighting.fight_chunk(chunks.claim(), fighting._fight_in_this_process)
    early, page = look()
    assert "1 of 30 battles fought. These are early figures" in page
    assert "eight battles of ten" not in page
    work()
    late, page = look()
    assert late["high"] - late["low"] < (early["high"] - early["low"]) / 2
    assert "early figures" not in page
    assert "eight battles of ten" in page


def test_an_order_wakes_the_embedded_servers_idle_worker(api, django_capture_on_commit_callbacks):
    queue.wait_to_be_woken(0)
    idle = threading.Thread(target=queue.wait_to_be_woken, args=[3600], daemon=True)
    idle.start()
    assert idle.is_alive()
    with django_capture_on_commit_callbacks(execute=True):
        order(api, 1)
    wait_until(lambda: not idle.is_alive(), "the worker to wake")


def test_the_interval_is_wilsons_and_claims_no_certainty():
    assert chance(50, 100) == {"value": 0.5, "low": 0.4038, "high": 0.5962}
    assert chance(10, 10) == {"value": 1.0, "low": 0.7225, "high": 1.0}


def test_a_dead_workers_runs_are_dealt_again_and_its_late_answer_is_dropped(api):
    route, lost = order(api, 4), chunks.claim()
    Chunk.objects.update(heard=F("heard") - timedelta(minutes=1))
    sweep.sweep()
    again = chunks.claim()
    assert (again.first, again.attempt) == (lost.first, 2)
    fighting.fight_chunk(lost, fighting._fight_in_this_process)
    assert api.get(route).json()["done"] == 0
    for _ in range(2):
        fighting.fight_chunk(again, fighting._fight_in_this_process)
    work()
    assert api.get(route).json()["wins"] == winners(4)


def test_runs_that_break_three_times_fail_the_forecast(api):
    def breaking(chunk):
        raise ZeroDivisionError

    route = order(api, 4)
    for _ in range(3):
        fighting.fight_chunk(chunks.claim(), breaking)
    assert (api.get(route).json()["status"], chunks.claim()) == ("failed", None)


def test_a_user_has_three_at_a_time_and_workers_serve_users_in_turn(api, api_for, make_user):
    routes = [order(api, 100) for _ in range(3)]
    refused = api.post(FORECASTS, SKIRMISH)
    assert (refused.status_code, refused.json()["code"]) == (429, "too_many_forecasts")
    order(api_for(make_user("other")), 100)
    served = [chunks.claim().forecast.owner.username for _ in range(6)]
    assert served.count("other") == 3
    assert api.delete(routes[0]).status_code == 204
    assert api.get(routes[0]).status_code == 404
    order(api, 1)


def test_a_forecast_is_forgotten_after_a_week(api):
    order(api, 1)
    Forecast.objects.update(created=F("created") - timedelta(days=8))
    sweep.sweep()
    assert not Forecast.objects.exists()


@pytest.mark.parametrize(
    ("change", "status"),
    [({"runs": 0}, 400), ({"runs": "9"}, 400), ({"runs": 10_001}, 413), ({"defender": {}}, 422)],
)
def test_a_bad_forecast_is_refused_and_not_stored(api, change, status):
    assert api.post(FORECASTS, SKIRMISH | change).status_code == status
    assert not Forecast.objects.exists()


@pytest.fixture
def forecasting(stack):
    worker = stack.start_forecasts(concurrency=2) if hasattr(stack, "redis") else None
    yield stack
    if worker:
        worker.stop()


def test_real_workers_share_a_forecast_and_a_battle_does_not_wait_for_one(forecasting):
    player, other = forecasting.api.register(), forecasting.api.register()
    endless = done(other.post("forecasts/", SKIRMISH | {"runs": 10_000}))["id"]
    wait_until(lambda: done(other.get(f"forecasts/{endless}/"))["done"], "a first run")
    short = done(player.post("forecasts/", SKIRMISH | {"runs": 25}))["id"]
    battle = done(player.post("battles/", SKIRMISH))["id"]
    for route in (f"battles/{battle}/", f"forecasts/{short}/"):
        wait_until(lambda route=route: done(player.get(route))["status"] == "done", route)
    assert done(player.get(f"forecasts/{short}/"))["wins"] == winners(25)
    assert done(other.get(f"forecasts/{endless}/"))["status"] == "running"
    assert other.request("DELETE", f"forecasts/{endless}/").status_code == 204
