"""What can go wrong. Each fault lasts for its `with` block, and is mended as that ends."""

import os
import signal
import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import psycopg
from celery import Celery
from redis import Redis

from tests.fixtures.programs import Program, wait_until

AIM_SECONDS = 15


@dataclass(frozen=True)
class Fault:
    name: str
    strike: Callable
    resumes_within: float = 30
    redis_is_down: bool = False


def of_hosted(stack):
    connect = partial(psycopg.connect, stack.variables["DATABASE_URL"], autocommit=True)
    return [
        Fault("worker killed", partial(killed, stack.worker)),
        Fault("worker killed in mid-battle", partial(killed, stack.worker, connect)),
        Fault("notices worker killed", partial(killed, stack.start_notices())),
        Fault("web killed", partial(killed, stack.web)),
        Fault("beat killed", partial(killed, stack.beat)),
        Fault("PostgreSQL killed", partial(killed, stack.postgres)),
        Fault("Redis killed", partial(redis_killed, stack), redis_is_down=True),
        Fault("Redis frozen", partial(frozen, stack.redis), redis_is_down=True),
        Fault("tasks delivered twice", partial(doubled, stack.variables["REDIS_URL"], connect)),
    ]


def of_embedded(server):
    connect = partial(sqlite3.connect, server.data / "hexfront.sqlite3")
    return [
        Fault("embedded killed", partial(killed, server), resumes_within=10),
        Fault("embedded killed in mid-battle", partial(killed, server, connect), resumes_within=10),
    ]


@contextmanager
def killed(program, aim_with=None):
    if aim_with:
        _wait_for_a_battle(aim_with)
    # PostgreSQL's children leave its process group. A container's death would take them too.
    program.send(signal.SIGSTOP)
    for child in _children(program.process.pid):
        with suppress(ProcessLookupError):
            os.kill(child, signal.SIGKILL)
    program.stop()
    with program.log.with_suffix(".earlier").open("a") as earlier:
        earlier.write(program.output)
    yield
    Program.start(program)  # without waiting, since its start-up counts against the limit


@contextmanager
def redis_killed(stack):
    """While the worker holds a task that it has not begun, as it does whenever it is busy."""
    broker = stack.variables["REDIS_URL"]
    with Celery(broker=broker, set_as_current=False) as app, Redis.from_url(broker) as redis:
        app.send_task("hexfront.tasks.sweep", queue="battles", countdown=60)
        wait_until(lambda: not redis.llen("battles"), "the worker to take the task")
    with killed(stack.redis):
        yield


@contextmanager
def frozen(program):
    program.send(signal.SIGSTOP)
    try:
        yield
    finally:
        program.send(signal.SIGCONT)


@contextmanager
def doubled(broker, connect):
    """The sweep and the newest battles, whether waiting, being fought or over."""
    over = threading.Event()

    def deliver():
        newest = "SELECT id FROM battles_battle ORDER BY created DESC LIMIT 3"
        with Celery(broker=broker, set_as_current=False) as app, connect() as database:
            while not over.is_set():
                for (battle,) in database.execute(newest).fetchall() * 2:
                    app.send_task("battles.tasks.fight_battle", [battle], queue="battles")
                for _ in range(2):
                    app.send_task("hexfront.tasks.sweep", queue="sweep")
                over.wait(0.4)

    sender = threading.Thread(target=deliver)
    sender.start()
    try:
        yield
        assert sender.is_alive(), "No tasks were sent."
    finally:
        over.set()
        sender.join()


def _wait_for_a_battle(connect):
    give_up = time.monotonic() + AIM_SECONDS
    running = "SELECT 1 FROM battles_battle WHERE NOT settled AND status = 'running'"
    with closing(connect()) as database:
        while not database.execute(running).fetchall() and time.monotonic() < give_up:
            time.sleep(0.01)


def _children(process_id):
    with suppress(OSError):
        listed = Path(f"/proc/{process_id}/task/{process_id}/children").read_text()
        return [int(child) for child in listed.split()]
    return []
