"""Sends forecast tasks to Celery. They name no forecast, so a lost or doubled one does no harm."""

import threading

from django.conf import settings

from battles.services.queue import publish

WAKE_TASK = "battles.tasks.rally_for_forecasts"
WORK_TASK = "battles.tasks.work_on_forecasts"
QUEUE = "forecasts"

_woken = threading.Event()


def wake_workers() -> None:
    """Send one task, which a worker passes on to the others, so that no request waits on many."""
    _woken.set()
    send(WAKE_TASK)


def wait_to_be_woken(seconds: float) -> None:
    """Wait so long, or until this process calls `wake_workers`. Look for work afterwards."""
    _woken.wait(seconds)
    _woken.clear()


def send(task: str, times: int = 1) -> None:
    """Publish a task. With no Redis it does nothing: the embedded server needs none."""
    for _ in range(times if settings.REDIS_URL else 0):
        if not publish(task, QUEUE):
            return
