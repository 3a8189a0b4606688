"""Times 250 players on PostgreSQL and Redis, who poll every five seconds and move in one minute."""

import json
import os
import statistics
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field
from http.client import HTTPException
from operator import itemgetter
from pathlib import Path

from benchmarks import sample_campaigns
from benchmarks.api import SETTINGS
from benchmarks.measuring import Measurement
from benchmarks.serving import Connection
from rulebook.dice import Stream
from tests.fixtures.programs import hexfront
from tests.fixtures.stacks import Hosted

POLL_SECONDS = 5
SECONDS = 60


class HostedWithBareView(Hosted):
    """The hosted stack, with the benchmarks' own routes."""

    def _variables(self, name: str) -> dict[str, object]:
        return {**super()._variables(name), "DJANGO_SETTINGS_MODULE": "benchmarks.site.settings"}


@dataclass
class Player:
    route: str
    token: str
    army: str
    to: str
    version: str = "none"
    # In milliseconds, from when each request was due and not from when it was sent.
    waits: list[float] = field(default_factory=list)
    bare_waits: list[float] = field(default_factory=list)
    poll_sizes: list[int] = field(default_factory=list)
    errors: int = 0

    def play(self, url: str, first_poll: float, move: float, bare: float) -> None:
        """Poll, move once and ask for the bare view once. As on the map, a poll follows a move."""
        connection = Connection(url)
        polls = [(first_poll + after, self.poll) for after in range(0, SECONDS, POLL_SECONDS)]
        others = [(move, self.move), (move, self.poll), (bare, self.ask_bare_view)]
        for due, send in sorted([*polls, *others], key=itemgetter(0)):
            time.sleep(max(0, due - time.monotonic()))
            try:
                send(connection)
            except (AssertionError, HTTPException, OSError):
                self.errors += 1
                connection = Connection(url)
            waits = self.bare_waits if send == self.ask_bare_view else self.waits
            waits.append((time.monotonic() - due) * 1000)

    def poll(self, connection: Connection) -> None:
        self.version = connection.poll(self.route, self.token, self.version)
        self.poll_sizes.append(len(connection.last_answer))

    def move(self, connection: Connection) -> None:
        connection.request(f"armies/{self.army}/moves/", self.token, {"to": self.to})

    def ask_bare_view(self, connection: Connection) -> None:
        connection.request(f"bare/{self.army}/", self.token)


def measurements() -> Iterator[Measurement]:
    with tempfile.TemporaryDirectory() as folder, ExitStack() as cleanup:
        hosted = HostedWithBareView(Path(folder), cleanup)
        script = "from benchmarks.load import print_players; print_players()"
        made = hexfront("shell", "--no-imports", "--command", script, **hosted.variables)
        assert made.returncode == 0, made.stderr
        players = [Player(*each) for each in json.loads(made.stdout)]
        for player in players:  # each has the map open before the minute begins
            player.version = Connection(hosted.url).poll(player.route, player.token)

        chance, began = Stream(1), time.monotonic() + 1
        spent = -_processor_seconds(hosted.web.process.pid)
        with ThreadPoolExecutor(len(players)) as threads:
            plays = [
                threads.submit(
                    player.play,
                    hosted.url,
                    first_poll=began + chance.between(0, POLL_SECONDS),
                    move=began + chance.between(0, SECONDS),
                    bare=began + chance.between(0, SECONDS),
                )
                for player in players
            ]
        spent += _processor_seconds(hosted.web.process.pid)
        for play in plays:
            play.result()

    waits = [wait for player in players for wait in player.waits]
    bare_waits = [wait for player in players for wait in player.bare_waits]
    slow, slow_bare = (statistics.quantiles(each, n=20)[-1] for each in (waits, bare_waits))
    work = f"{len(players)} players polling and moving, hosted: {len(waits):,} answers"
    yield Measurement(f"{work}, 95th percentile", slow, None, 250)
    yield Measurement("The same, beside a bare view's meanwhile", slow, slow_bare, 10)
    yield Measurement("The same", sum(player.errors for player in players), None, 0, "errors")
    each = spent * 1000 / (len(waits) + len(bare_waits))
    yield Measurement("The web server's processor time for a request", each, None, 10)
    size = statistics.mean(size for player in players for size in player.poll_sizes) / 1000
    yield Measurement(
        "The mean size of a poll, about 20 moves after the last", size, None, 20, "KB"
    )


def _processor_seconds(process_id: int) -> float:
    """Return the processor time that a process and its running descendants have had."""
    folder = Path(f"/proc/{process_id}")
    user, system = (folder / "stat").read_text().rpartition(")")[2].split()[11:13]
    children = " ".join(each.read_text() for each in folder.glob("task/*/children")).split()
    own = (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
    return own + sum(_processor_seconds(int(child)) for child in children)


def print_players() -> None:
    """Create the largest campaign in the hosted database, and print its players as JSON."""
    sample = sample_campaigns.create_campaign(sample_campaigns.LARGEST, SETTINGS)
    route = f"campaigns/{sample.campaign.id}/state/"
    one_each = {placed.token: placed for placed in sample.placed_armies}.values()
    print(json.dumps([(route, one.token, one.id, str(one.beside)) for one in one_each]))
