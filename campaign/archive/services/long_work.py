"""Lets a process's other requests through quickly, while one of its threads computes for long."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

# After each of its queries, a request waits this long for Python's lock. The default is 5 ms.
SWITCH_SECONDS = 0.0002

_guard = threading.Lock()
# For each long work that is running, the interval that it found.
_found: list[float] = []


@contextmanager
def giving_way() -> Iterator[None]:
    with _guard:
        _found.append(sys.getswitchinterval())
        sys.setswitchinterval(SWITCH_SECONDS)
    try:
        yield
    finally:
        with _guard:
            sys.setswitchinterval(_found.pop())
