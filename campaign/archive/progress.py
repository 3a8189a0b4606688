"""Tells a page how far its export or import has come.

It is kept in files. An export cannot write to the database, and any web process may be asked.
"""

import re
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Literal, TypedDict, TypeVar

from django.core.cache import caches
from django.http import HttpRequest

from campaign.archive.long_work import give_way

T = TypeVar("T")
State = Literal["working", "done", "failed"]

_KEY = re.compile("[0-9a-f]{32}")
_SECONDS_BETWEEN_REPORTS = 0.25


class ProgressDocument(TypedDict):
    """The stage that the work is at, in words, and the share of it that is done."""

    stage: str
    share: float
    state: State


class Progress:
    """Counts work as it is done. With no `name`, nobody is told."""

    def __init__(self, name: str | None = None) -> None:
        self._name = name
        self._stage, self._done, self._total = "", 0, 0
        self._reported = 0.0

    @classmethod
    def asked_for(cls, request: HttpRequest) -> "Progress":
        """The progress that a page follows under the key that it gave as `?progress=`."""
        return cls(_name_of(request, request.GET.get("progress", "")))

    def __enter__(self) -> "Progress":
        return self

    def __exit__(self, error_type: object, *details: object) -> None:
        self._report("failed" if error_type else "done")

    def begin(self, stage: str, total: int) -> None:
        self._stage, self._done, self._total = stage, 0, total
        self._report()

    def advance(self, amount: int = 1) -> None:
        """Count some more work as done, and give way to other requests."""
        give_way()
        self._done += amount
        if time.monotonic() > self._reported + _SECONDS_BETWEEN_REPORTS:
            self._report()

    def counting(self, items: Iterable[T], weight: int = 1) -> Iterator[T]:
        for item in items:
            yield item
            self.advance(weight)

    def _report(self, state: State = "working") -> None:
        self._reported = time.monotonic()
        share = min(1.0, self._done / max(1, self._total))
        if self._name:
            with suppress(OSError):  # the work itself may still succeed
                told = ProgressDocument(stage=self._stage, share=share, state=state)
                caches["progress"].set(self._name, told)


def progress_of(request: HttpRequest, key: str) -> ProgressDocument | None:
    """How far the user's own work under this key has come, if it has begun."""
    told: ProgressDocument | None = None
    if name := _name_of(request, key):
        with suppress(OSError):
            told = caches["progress"].get(name)
    return told


def _name_of(request: HttpRequest, key: str) -> str | None:
    return f"{request.user.pk}-{key}" if _KEY.fullmatch(key) else None
