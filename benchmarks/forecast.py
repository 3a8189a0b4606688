"""Times a forecast's first figures, its whole on two workers and on one, and others' delay."""

import random
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path

from benchmarks.measuring import Measurement
from benchmarks.serving import embedded_server
from rulebook.schema import Document
from tests.fixtures.http import LiveApi, done
from tests.fixtures.stacks import Hosted

BATTLE = {"mission": "purge", "seed": 1, "attacker": {"points": 750}, "defender": {"points": 750}}
HORDE = {"units": [{"profile": "termagant", "count": 20}] * 25}
HUGE = BATTLE | {"attacker": HORDE, "defender": HORDE}
USUAL = BATTLE | {"attacker": {"points": 1000}, "defender": {"points": 1000}}
RUNS = 300
ROUNDS = 3
TRIES = 10


def measurements() -> Iterator[Measurement]:
    with tempfile.TemporaryDirectory() as folder, ExitStack() as cleanup:
        hosted = Hosted(Path(folder), cleanup)
        player = hosted.api.register()
        worker = hosted.start_forecasts(concurrency=2)
        yield _first_figures(player, "through Celery")
        worker.stop()
        rounds = [
            [_forecast_seconds(hosted, player, workers) for workers in (2, 1)]
            for _ in range(ROUNDS)
        ]
    two, one = (statistics.median(times) for times in zip(*rounds, strict=True))
    yield Measurement(
        f"A forecast of {RUNS} runs on two workers, beside one", two, one, 1 / 1.6, "s"
    )

    with embedded_server() as (url, _):
        player = LiveApi(url).register()
        yield _first_figures(player, "embedded")
        works = {"a battle": lambda: _seconds(player, "battles/", BATTLE), "a turn": _turn(player)}
        alone = {name: statistics.median(_tries(work)) for name, work in works.items()}
        for battle in (BATTLE, HUGE):
            done(player.post("forecasts/", battle | {"runs": 10_000}))
        for name, work in works.items():
            delay = max(_tries(work)) - alone[name]
            yield Measurement(
                f"Worst delay to {name} from two forecasts, embedded", delay, None, 1, "s"
            )


def _first_figures(player: LiveApi, where: str) -> Measurement:
    """Take the worst wait for a counted run. The first try finds workers that have fought none."""

    def wait() -> float:
        time.sleep(random.uniform(1, 1.5))  # Workers fall idle, and any poll is met at any point.
        began = time.perf_counter()
        job = f"forecasts/{done(player.post('forecasts/', USUAL))['id']}/"
        while not done(player.get(job))["done"]:
            time.sleep(0.05)
        seconds = time.perf_counter() - began
        assert player.request("DELETE", job).status_code == 204
        return seconds

    return Measurement(f"A forecast's first figures, {where}", max(_tries(wait)), None, 1, "s")


def _forecast_seconds(hosted: Hosted, player: LiveApi, workers: int) -> float:
    worker = hosted.start_forecasts(concurrency=workers)
    try:
        _seconds(player, "forecasts/", BATTLE | {"runs": 10})  # each process reads its catalogue
        return _seconds(player, "forecasts/", BATTLE | {"runs": RUNS}, poll=0.2)
    finally:
        worker.stop()


def _seconds(player: LiveApi, route: str, body: Document, poll: float = 0.03) -> float:
    began = time.perf_counter()
    job = f"{route}{done(player.post(route, body))['id']}/"
    while done(player.get(job))["status"] != "done":
        time.sleep(poll)
    return time.perf_counter() - began


def _turn(gm: LiveApi) -> Callable[[], float]:
    board = {"columns": 30, "rows": 19, "players": 8, "seed": 1}
    made = gm.post("campaigns/", {"name": "C", "generate": board, "settings": {"turn_limit": None}})
    route = f"campaigns/{done(made)['id']}/"
    done(gm.post(f"invites/{done(made)['invite']}/accept/"))
    done(gm.post(f"{route}start/"))

    def end() -> float:
        began = time.perf_counter()
        done(gm.post(f"{route}end-turn/"))
        return time.perf_counter() - began

    return end


def _tries(work: Callable[[], float]) -> list[float]:
    return [work() for _ in range(TRIES)]
