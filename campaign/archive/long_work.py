"""Lets a process's other requests go first, while one of its threads computes for long."""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.http import HttpRequest, HttpResponseBase

View = Callable[[HttpRequest], HttpResponseBase]

# After each of its queries, a request waits this long for Python's lock. The default is 5 ms.
SWITCH_SECONDS = 0.0002
# However busy the server is, long work gets a turn after each pause.
TURN_SECONDS = 0.005
LONGEST_PAUSE_SECONDS = 0.03

# The threads that are answering a request.
_answering: set[int] = set()
# By thread of long work, when its turn began.
_turns: dict[int, float] = {}
# The switch interval that each long work found.
_intervals: list[float] = []
_guard = threading.Lock()


def noting_requests(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        _answering.add(threading.get_ident())
        try:
            return get_response(request)
        finally:
            _answering.discard(threading.get_ident())

    return middleware


@contextmanager
def long_work() -> Iterator[None]:
    with _guard:
        _turns[threading.get_ident()] = time.monotonic()
        _intervals.append(sys.getswitchinterval())
        sys.setswitchinterval(SWITCH_SECONDS)
    try:
        yield
    finally:
        with _guard:
            del _turns[threading.get_ident()]
            sys.setswitchinterval(_intervals.pop())


def give_way() -> None:
    """In `long_work`, pause while other requests are answered. Hold no lock that they need."""
    thread, now = threading.get_ident(), time.monotonic()
    if now < _turns.get(thread, now) + TURN_SECONDS:
        return
    while _others_are_answering() and time.monotonic() < now + LONGEST_PAUSE_SECONDS:
        time.sleep(0.002)
    _turns[thread] = time.monotonic()


def _others_are_answering() -> bool:
    with _guard:
        return not _answering.issubset(_turns)
