"""Runs the web server, a Celery worker and the sweep as threads of one process."""

import logging
import signal
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

from django.conf import settings
from django.db import close_old_connections, connections
from waitress.server import create_server

from battles.services import fighting
from battles.services import sweep as battles
from battles.services.forecasts import queue as forecast_queue
from battles.services.forecasts import sweep as forecasts
from battles.services.forecasts.process import ForecastProcess
from campaign.notices.delivery import outbox
from campaign.notices.services.drafts import Lane
from hexfront.celery import app
from hexfront.tasks import sweep
from hexfront.web.request_body import LARGEST_REQUEST
from hexfront.wsgi import application

logger = logging.getLogger(__name__)

WEB_THREADS = 6
OPEN_CONNECTIONS = 500  # each phone keeps several open
# A request waits this long for Python's lock after each query, while a battle is being fought.
THREAD_SWITCH_SECONDS = 0.0005
IDLE_SECONDS = 0.5


def serve(listener: socket.socket, *, greeting: str) -> None:
    """Serve until Ctrl-C or SIGTERM."""
    sys.setswitchinterval(THREAD_SWITCH_SECONDS)
    web = create_server(
        application,
        sockets=[listener],
        threads=WEB_THREADS,
        connection_limit=OPEN_CONNECTIONS,
        asyncore_use_poll=True,
        max_request_body_size=LARGEST_REQUEST,
        clear_untrusted_proxy_headers=False,  # HEXFRONT_PROXIES decides whom to believe
        ident="Hexfront",
    )
    only_worker = not settings.REDIS_URL
    if only_worker:
        battles.recover()
        forecasts.recover()
    stopping = threading.Event()
    _start_worker()
    threading.Thread(target=_keep_sweeping, args=[stopping], name="sweep", daemon=True).start()
    for name, work, pause in (
        ("forecasts", ForecastProcess().work, forecast_queue.wait_to_be_woken),
        ("relief", fighting.fight_blocked_campaign_battle, stopping.wait),
    ):
        threading.Thread(
            target=_keep_working, args=[work, pause, stopping], name=name, daemon=True
        ).start()
    for lane in Lane if only_worker else ():
        threading.Thread(
            target=_keep_sending, args=[lane, stopping], name=lane, daemon=True
        ).start()

    with suppress(KeyboardInterrupt):
        for stop_signal in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop_signal, signal.default_int_handler)
        print(greeting, flush=True)
        web.run()
    stopping.set()
    if only_worker:
        battles.release()
        forecasts.release()
    print("Hexfront has stopped.")


def _start_worker() -> None:
    # Celery takes this thread for a forked child, and shuts its open database sockets by number.
    # The pool would go on using that number after the system had given it to a visitor's socket.
    connections.close_all()
    worker = app.WorkController(
        pool_cls="solo",
        concurrency=1,
        exclude_queues=[forecast_queue.QUEUE],
        use_eventloop=False,
        without_gossip=True,
        without_heartbeat=True,
        without_mingle=True,
    )
    # A battle may run for a while, and is safe to abandon: its row remembers it.
    threading.Thread(target=worker.start, name="worker", daemon=True).start()


def _keep_sweeping(stopping: threading.Event) -> None:
    while not stopping.wait(settings.SWEEP_SECONDS):
        sweep()
        close_old_connections()


def _keep_working(
    work: Callable[[], bool], pause: Callable[[float], object], stopping: threading.Event
) -> None:
    """Call `work` until the server stops, pausing whenever it returns False or fails."""
    while not stopping.is_set():
        pause(IDLE_SECONDS)
        try:
            while not stopping.is_set() and work():
                pass
        except Exception:
            logger.exception("%s failed. It is tried again in a moment.", work.__module__)
            stopping.wait(settings.SWEEP_SECONDS)
        close_old_connections()


def _keep_sending(lane: Lane, stopping: threading.Event) -> None:
    """Deliver notices in a thread of their own, so that no battle waits for a mail server."""
    while not stopping.wait(settings.SWEEP_SECONDS / 2):
        try:
            outbox.deliver(lane)
        except Exception:
            logger.exception("The outbox could not be read. It is tried again in a moment.")
        close_old_connections()
