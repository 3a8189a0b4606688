"""Measures a stored battle, and what an export, an import and a backup cost the players."""

import gc
import json
import logging
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import astuple
from itertools import cycle
from pathlib import Path
from typing import IO, Any
from urllib.request import ProxyHandler, Request, build_opener

from django.db import connection

from accounts.services import make_token
from battles.models import Battle
from benchmarks import long_season, sample_campaigns
from benchmarks.measuring import Measurement
from benchmarks.serving import Connection, embedded_server, peak_megabytes
from rulebook.strategy.settings import Settings
from tests.fixtures.programs import HEXFRONT, ROOT, environment
from tests.fixtures.stacks import Hosted

SETTINGS = Settings(turn_limit=None, end_when_ready=False, battles="auto")
BATTLES, PHOTOS, FOUGHT = 500, 50, 8
QUIET_SECONDS = 1.5
PAUSE_SECONDS = 0.01
# Enough for some to reach each of the hosted server's web processes.
CONNECTIONS = 8


class Season:
    """A campaign with 500 computer battles and 50 photos, or `times` as many, in play."""

    def __init__(self, times: int = 1) -> None:
        sample = sample_campaigns.create_campaign(sample_campaigns.CLUB, SETTINGS)
        self.campaign, self.token = sample.campaign, make_token(sample.gm, "benchmarks")[1]
        self.route = f"campaigns/{sample.campaign.id}/"
        for placed in sample.placed_armies[:FOUGHT]:
            long_season.fight_at(sample, placed)
        taken = {army.place for army in sample.campaign.armies.all()}
        self._movers = [each for each in sample.placed_armies[FOUGHT:] if each.beside not in taken]
        self._moves = cycle([(each, to) for to in ("beside", "place") for each in self._movers])
        long_season.copy_battles(self.campaign, times * BATTLES)
        long_season.add_photos(self.campaign, times * PHOTOS)

    def waits_during(self, url: str, work: Callable[[], object]) -> dict[str, list[float]]:
        """Move and poll until the work is done, and return how many milliseconds each took."""
        waits: dict[str, list[float]] = {"move": [], "poll": []}
        connections = cycle([Connection(url) for _ in range(CONNECTIONS)])
        gc.freeze()  # or this process's own collections would count as the server's
        with ThreadPoolExecutor(1) as thread:
            working = thread.submit(work)
            while not working.done():
                (placed, to), client = next(self._moves), next(connections)
                began = time.perf_counter()
                if placed is self._movers[0]:  # timed too, as it might be what meets a lock
                    self.campaign.armies.update(moved=False)
                step = {"to": str(getattr(placed, to))}
                client.request(f"armies/{placed.id}/moves/", placed.token, step)
                moved = time.perf_counter()
                client.request(f"{self.route}state/", placed.token)
                waits["move"].append((moved - began) * 1000)
                waits["poll"].append((time.perf_counter() - moved) * 1000)
                time.sleep(PAUSE_SECONDS)
            working.result()
        return waits

    def export(self, url: str, file: Path) -> None:
        with self._open(f"{url}/api/v1/{self.route}export/") as answer, file.open("wb") as saved:
            shutil.copyfileobj(answer, saved)

    def send(self, url: str, file: Path) -> None:
        with file.open("rb") as body:
            self._open(f"{url}/api/v1/campaigns/import/", body, file.stat().st_size).close()

    def _open(self, address: str, body: IO[bytes] | None = None, length: int = 0) -> Any:
        headers = {"Authorization": f"Bearer {self.token}", "Content-Length": str(length)}
        return build_opener(ProxyHandler({})).open(Request(address, body, headers))


def measurements() -> Iterator[Measurement]:
    yield from embedded()
    yield from ten_times()
    yield from hosted()


def embedded() -> Iterator[Measurement]:
    season = Season()
    yield _size_of_a_battle("SQLite")
    with embedded_server() as (url, process):
        yield from _stalls(season, "embedded", url, [process])


def ten_times() -> Iterator[Measurement]:
    season = Season(times=10)
    with embedded_server() as (url, process), tempfile.TemporaryDirectory() as folder:
        season.waits_during(url, lambda: time.sleep(1))
        idle, file = peak_megabytes(process, "VmRSS"), Path(folder) / "export.json"
        season.export(url, file)
        work = f"Memory above idle, exporting ten times as much ({_megabytes(file)}), embedded"
        yield Measurement(work, peak_megabytes(process) - idle, None, 60, "MB")


def hosted() -> Iterator[Measurement]:
    with tempfile.TemporaryDirectory() as folder, ExitStack() as cleanup:
        stack = Hosted(Path(folder), cleanup)
        arguments = f"{stack.url!r}, {stack.web.process.pid}"
        script = f"from benchmarks.exporting import print_hosted; print_hosted({arguments})"
        command = [*HEXFRONT, "shell", "--no-imports", "--command", script]
        printed = subprocess.check_output(command, env=environment(**stack.variables), cwd=ROOT)
    for line in printed.splitlines():
        yield Measurement(*json.loads(line))


def print_hosted(url: str, granian: int) -> None:
    """Measure in a process that has the hosted database, and print each result as JSON."""
    logging.disable(logging.INFO)
    season = Season()
    workers = Path(f"/proc/{granian}/task/{granian}/children").read_text().split()
    size = _size_of_a_battle("PostgreSQL")
    for measurement in (size, *_stalls(season, "hosted", url, list(map(int, workers)))):
        print(json.dumps(astuple(measurement)))


def _size_of_a_battle(database: str) -> Measurement:
    size = {
        "SQLite": "SELECT sum(pgsize) FROM dbstat JOIN sqlite_master USING (name)"
        " WHERE tbl_name = 'battles_battle'",
        "PostgreSQL": "SELECT pg_total_relation_size('battles_battle')",
    }
    with connection.cursor() as cursor:
        cursor.execute(size[database])
        each = cursor.fetchone()[0] / Battle.objects.count() / 1024
    work = f"A computer battle of {long_season.POINTS:,} points a side, in {database}"
    return Measurement(work, each, None, 20, "KB")


def _stalls(season: Season, server: str, url: str, processes: list[int]) -> Iterator[Measurement]:
    quiet = [season.waits_during(url, lambda: time.sleep(QUIET_SECONDS)) for _ in range(5)]
    usual = {kind: min(statistics.median(each[kind]) for each in quiet) for kind in quiet[0]}

    def slowest(during: str, work: Callable[[], object]) -> Iterator[Measurement]:
        began = time.monotonic()
        waits = season.waits_during(url, work)
        when = f"{during} ({time.monotonic() - began:.0f} s), {server}"
        for kind, taken in waits.items():
            work_done = f"The slowest {kind} during {when}, beside the usual"
            yield Measurement(work_done, max(taken), usual[kind], 10)

    with tempfile.TemporaryDirectory() as folder:
        file, backup = Path(folder) / "export.json", [*HEXFRONT, "backup", folder]
        idle = {each: peak_megabytes(each, "VmRSS") for each in processes}
        yield from slowest(f"an export of {BATTLES} battles", lambda: season.export(url, file))
        grown = max(peak_megabytes(each) - idle[each] for each in processes)
        work = f"Memory above idle, for that export ({_megabytes(file)}), {server}"
        yield Measurement(work, grown, None, 60, "MB")
        yield from slowest("its import", lambda: season.send(url, file))
        yield from slowest("a backup", lambda: subprocess.check_output(backup))


def _megabytes(file: Path) -> str:
    return f"{file.stat().st_size / 2**20:.0f} MB"
