"""Keeps an unfinished import out of sight, and removes one that failed or was killed.

SQLite has one writer at a time, so an import is many short transactions and not one long one.
Until the last, its campaign has no member, and is `deleted` and ended, so no page or sweep has it.
"""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from copy import copy
from datetime import timedelta
from itertools import islice
from typing import Any, TypeVar

from django.db import connection, transaction
from django.db.models import QuerySet
from django.utils import timezone

from battles.models import Battle
from campaign.models import Army, Campaign, Engagement, Roll
from rulebook.refusal import NotNow

T = TypeVar("T")

# An import that has been silent for this long gives up. After twice as long it is removed.
SILENCE = timedelta(minutes=5)
STEP_SECONDS = 0.008
MOST_ROWS_A_STEP = 200
SECONDS_A_SWEEP = 1.0


def create_hidden(campaign: Campaign) -> None:
    """Store a hidden row under the campaign's id. Saving `campaign` itself will reveal it."""
    hidden = copy(campaign)
    hidden.status, hidden.deleted, hidden.deadline = Campaign.Status.ENDED, True, None
    hidden.import_heard = timezone.now()
    hidden.save(force_insert=True)


def renew(campaign: Campaign) -> None:
    """Record that the import is alive, or refuse if the sweep may have begun to remove it."""
    now = timezone.now()
    alive = Campaign.objects.filter(id=campaign.id, import_heard__gt=now - SILENCE)
    if not alive.update(import_heard=now):
        raise NotNow("interrupted", "The server stood still during the import. Send it again.")


@contextmanager
def short_transaction() -> Iterator[None]:
    """Make a transaction, and on SQLite then leave the lock free for as long as it was held.

    A writer who waits there only tries again now and then, so needs such a gap to get in.
    """
    others_wait = connection.vendor == "sqlite" and not connection.in_atomic_block
    with transaction.atomic():
        began = time.monotonic()
        yield
    if others_wait:
        time.sleep(time.monotonic() - began)


def in_steps(items: Iterable[T], write: Callable[[list[T]], object]) -> None:
    """Write the items in short transactions, each with about as many as fit in `STEP_SECONDS`."""
    waiting, size = iter(items), 1
    while some := list(islice(waiting, size)):
        with short_transaction():
            began = time.perf_counter()
            write(some)
            fitting = int(size * STEP_SECONDS / (time.perf_counter() - began))
        size = max(1, min(fitting, 4 * size, MOST_ROWS_A_STEP))


def sweep() -> None:
    """Remove some more of what a killed import left."""
    dead = Campaign.objects.filter(import_heard__lt=timezone.now() - 2 * SILENCE)
    for campaign_id in dead.values_list("id", flat=True)[:1]:
        discard(campaign_id, until=time.monotonic() + SECONDS_A_SWEEP)


def discard(campaign_id: str, until: float = float("inf")) -> None:
    """Delete an unfinished import, as far as the time allows. A finished one is left alone."""
    hidden = Campaign.objects.filter(id=campaign_id).exclude(import_heard=None)
    campaign = hidden.first()
    if campaign is None:
        return
    # With its engagement gone, an army would be the second unengaged one on its hex.
    engaged = campaign.armies.exclude(engagement=None)
    engaged.update(status=Army.Status.REMOVED, column=None, row=None, engagement=None)
    rolls = Roll.objects.filter(turn__campaign=campaign)
    for rows in (
        *(campaign.events, campaign.messages, campaign.photos, rolls, campaign.marks),
        *(campaign.holdings, campaign.sightings, campaign.engagements, campaign.turns),
        campaign.armies,
    ):
        if not _delete(rows.all(), until):
            return
    hidden.delete()


def _delete(rows: QuerySet[Any], until: float) -> bool:
    """Delete the rows in steps, with any engagement's battle. Says whether there was time."""

    def delete_some(keys: list[object]) -> None:
        some = rows.filter(pk__in=keys)
        battles = list(some.values_list("battle", flat=True)) if rows.model is Engagement else []
        some.delete()
        Battle.objects.filter(id__in=battles).only("id").delete()

    keys = list(rows.values_list("pk", flat=True))
    in_steps((key for key in keys if time.monotonic() < until), delete_some)
    return not rows.exists()
