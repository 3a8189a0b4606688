"""Claims a waiting notice or push, and makes one attempt to send it.

A claim is one conditional UPDATE that also puts `next_try` off, so a row whose worker died
simply falls due again. It is then sent twice at worst, and never lost.
"""

import logging
from collections.abc import Callable
from datetime import timedelta
from enum import Enum, auto
from typing import TypeVar

from django.db.models import QuerySet
from django.utils import timezone

from campaign.models import Notice, Push
from campaign.notices.delivery.sending import TryLater, Undeliverable

logger = logging.getLogger(__name__)

CLAIM = timedelta(minutes=2)

Row = TypeVar("Row", Notice, Push)


class Outcome(Enum):
    """How an attempt ended. A row that `WAITS` falls due again, or is another worker's."""

    SENT = auto()
    GIVEN_UP = auto()
    WAITS = auto()


def attempt(row: Row, send: Callable[[Row], None]) -> Outcome:
    """Claim the row and send it. The caller records any outcome but `WAITS`."""
    if not claim(row):
        return Outcome.WAITS
    name = f"Notice {row.id}" if isinstance(row, Notice) else str(row)
    try:
        send(row)
    except TryLater as failure:
        wait = failure.wait(row.attempt)
        logger.warning("%s is tried again in %s. %s", name, wait, failure)
        held(row).update(next_try=timezone.now() + wait)
    except Undeliverable as failure:
        logger.warning("%s is not sent. %s", name, failure)
        return Outcome.GIVEN_UP
    except Exception:
        # One row's fault must not hold up the others. Its claim runs out, and it is tried again.
        logger.exception("%s could not be sent.", name)
    else:
        return Outcome.SENT
    return Outcome.WAITS


def claim(row: Row) -> bool:
    """Take a row for this worker. False if another was first."""
    unclaimed = held(row)
    row.attempt += 1
    return bool(unclaimed.update(attempt=row.attempt, next_try=timezone.now() + CLAIM))


def held(row: Row) -> QuerySet[Row]:
    """Select the row, unless it has been cancelled or claimed again since."""
    return type(row).objects.filter(pk=row.pk, attempt=row.attempt, next_try__isnull=False)
