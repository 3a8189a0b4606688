"""Times the slowest move while the largest map or its PNG is being made, beside the usual move."""

import json
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from accounts.services import make_token
from benchmarks import sample_campaigns
from benchmarks.api import SETTINGS
from benchmarks.measuring import Measurement
from benchmarks.serving import Connection, embedded_server
from rulebook import limits
from tests.fixtures.programs import hexfront
from tests.fixtures.stacks import Hosted

# An army moves once a turn, so there are enough for every move to be another's.
MOVERS = sample_campaigns.Size(95, 95, 25, 40)
USUAL_MOVES = 60
PAUSE_SECONDS = 0.05
LARGEST = {"columns": limits.MAP_SIDE, "rows": limits.MAP_SIDE, "players": limits.PLAYERS}


class Samples(NamedTuple):
    """A GM's token, the campaigns to draw, and the moves to make: an army, a token and a hex."""

    token: str
    largest: str
    club_token: str
    club: str
    moves: list[tuple[str, str, str]]


def measurements() -> Iterator[Measurement]:
    samples = _create_samples()
    with embedded_server() as (url, _):
        yield from _stalls("embedded", url, samples)
    with tempfile.TemporaryDirectory() as folder, ExitStack() as cleanup:
        hosted = Hosted(Path(folder), cleanup)
        script = "from benchmarks.map_stalls import print_samples; print_samples()"
        made = hexfront("shell", "--no-imports", "--command", script, **hosted.variables)
        assert made.returncode == 0, made.stderr
        yield from _stalls("hosted", hosted.url, Samples(*json.loads(made.stdout)))


def print_samples() -> None:
    print(json.dumps(_create_samples()))


def _create_samples() -> Samples:
    largest, club, movers = (
        sample_campaigns.create_campaign(size, SETTINGS)
        for size in (replace(sample_campaigns.LARGEST, turn=1), sample_campaigns.CLUB, MOVERS)
    )
    token, club_token = (make_token(each.gm, "benchmarks")[1] for each in (largest, club))
    moves = [(army.id, army.token, str(army.beside)) for army in movers.placed_armies]
    return Samples(token, largest.campaign.id, club_token, club.campaign.id, moves)


def _stalls(stack: str, url: str, samples: Samples) -> Iterator[Measurement]:
    mover, moves = Connection(url), iter(samples.moves)

    def move() -> float:
        """Make the next move after a pause, and return its milliseconds."""
        army, token, to = next(moves)
        time.sleep(PAUSE_SECONDS)
        began = time.perf_counter()
        mover.request(f"armies/{army}/moves/", token, {"to": to})
        return (time.perf_counter() - began) * 1000

    usual = statistics.median(move() for _ in range(USUAL_MOVES))
    generated = LARGEST | {"seed": 2}
    works = {
        "the largest map is generated": ("maps/", samples.token, generated),
        "a campaign is made on it": (
            "campaigns/",
            samples.token,
            {"name": "Another", "generate": generated},
        ),
        "its PNG is drawn": (f"campaigns/{samples.largest}/export/map/", samples.token),
        "a club's PNG is drawn": (f"campaigns/{samples.club}/export/map/", samples.club_token),
    }
    for name, request in works.items():
        slowest = _slowest_during(partial(Connection(url).request, *request), move)
        yield Measurement(f"The slowest move while {name}, {stack}", slowest, usual, 10)


def _slowest_during(work: Callable[[], object], move: Callable[[], float]) -> float:
    with ThreadPoolExecutor(1) as thread:
        working = thread.submit(work)
        waits = [move()]
        while not working.done():
            waits.append(move())
        working.result()
    return max(waits)
