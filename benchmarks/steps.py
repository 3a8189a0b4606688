"""Times a commanded battle of 1,000 points a side, from sending a step to the next prompt."""

import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from benchmarks.measuring import Measurement
from benchmarks.serving import embedded_server
from tests.fixtures.http import LiveApi, done
from tests.fixtures.stacks import Hosted

MISSIONS = ("purge", "cleanse", "blitz", "recon", "bunker-assault", "city-fight")
POLL_SECONDS = 0.03
LATE_TURN = 5


def measurements() -> Iterator[Measurement]:
    with embedded_server() as (url, _):
        yield from _measure("embedded", url)
    with tempfile.TemporaryDirectory() as folder, ExitStack() as cleanup:
        yield from _measure("through Celery", Hosted(Path(folder), cleanup).url)


def _measure(where: str, url: str) -> Iterator[Measurement]:
    player = LiveApi(url).register()
    steps = [step for mission in MISSIONS for step in _command(player, mission)]
    groups = {
        "of any turn": [wait for _, wait in steps],
        "of the first": [wait for turn, wait in steps if turn <= 1],
        "from the fifth": [wait for turn, wait in steps if turn >= LATE_TURN],
    }
    for name, waits in groups.items():
        work = f"A commanded step, {where}: {len(waits)} steps {name}, 95th percentile"
        yield Measurement(work, statistics.quantiles(waits, n=20)[-1], None, 1000)


def _command(player: LiveApi, mission: str) -> Iterator[tuple[int, float]]:
    """Send the computer's advice as the attacker's orders. Yield each step's turn and its wait."""
    sides = {"attacker": {"points": 1000}, "defender": {"points": 1000}}
    order = {"mission": mission, "seed": 1, **sides, "command": ["attacker"]}
    route = f"battles/{done(player.post('battles/', order))['id']}/"
    sent, turn = 0.0, 0
    while True:
        battle = done(player.get(route))
        assert battle["status"] != "failed"
        if not (battle["prompt"] or battle["report"]):
            time.sleep(POLL_SECONDS)
            continue
        if sent:
            yield turn, (time.perf_counter() - sent) * 1000
        if not (prompt := battle["prompt"]):
            return
        orders = {unit["id"]: unit["advice"] for unit in prompt["units"]}
        sent, turn = time.perf_counter(), prompt["turn"]
        done(player.post(f"{route}orders/", {"step": prompt["step"], "orders": orders}))
