"""Claims a battle for a worker. Each step is one conditional UPDATE, so only one racer wins it."""

import logging
from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.db.models import Case, F, QuerySet, Value, When
from django.utils import timezone

from battles.hooks import battle_hooks
from battles.models import Battle, Command
from battles.services.queue import send_on_commit
from rulebook.battle.report_document import Report
from rulebook.command import clock
from rulebook.command.playing import Waiting

logger = logging.getLogger(__name__)

MOST_FAILURES = 3
Status = Battle.Status


@dataclass(frozen=True)
class WorkerClaim:
    """One worker's attempt at a battle."""

    battle_id: str
    attempt: int

    def row(self) -> QuerySet[Battle]:
        """Select the battle, unless it is cancelled, has ended, or has gone to another worker."""
        return Battle.objects.filter(id=self.battle_id, attempt=self.attempt, status=Status.RUNNING)


def claim(battle_id: str) -> WorkerClaim | None:
    """Take a queued battle. Returns None if it is not queued, or another worker was first."""
    queued = Battle.objects.filter(id=battle_id, status=Status.QUEUED)
    last = queued.values_list("attempt", flat=True).first()
    if last is None:
        return None
    won = queued.filter(attempt=last).update(
        status=Status.RUNNING, attempt=last + 1, heard=timezone.now()
    )
    return WorkerClaim(battle_id, last + 1) if won else None


def renew(held: WorkerClaim) -> None:
    """Record that the worker is still alive."""
    held.row().update(heard=timezone.now())


def finish(held: WorkerClaim, report: Report) -> None:
    """Store the report and settle the battle, if the claim still stands."""
    if held.row().update(status=Status.DONE, report=report, heard=timezone.now()):
        Command.objects.filter(pk=held.battle_id).update(position=None, prompt=None, due=None)
        settle(held.battle_id)


def wait_for_orders(held: WorkerClaim, command: Command, waiting: Waiting) -> None:
    """Store a commanded battle's next prompt and start its clock, if the claim still stands."""
    now, (prompt, position, past_dice) = timezone.now(), waiting
    whole, left = command.seconds_each, command.seconds_left[prompt["side"]]
    with transaction.atomic():
        if held.row().update(status=Status.WAITING, heard=now):
            Command.objects.filter(pk=held.battle_id).update(
                prompt=prompt,
                position=position,
                past_dice=past_dice.model_dump(),
                asked_at=now,
                due=now + timedelta(seconds=clock.seconds_for_step(whole, left)),
            )


def fail(held: WorkerClaim) -> None:
    """Queue the battle again, unless this was its last chance."""
    last_chance = When(failures__gte=MOST_FAILURES - 1, then=Value(Status.FAILED))
    status = Case(last_chance, default=Value(Status.QUEUED))
    if not held.row().update(status=status, failures=F("failures") + 1, heard=timezone.now()):
        return
    if Battle.objects.filter(id=held.battle_id, status=Status.FAILED).exists():
        logger.error(
            "Battle %s has failed %d times, and is given up.", held.battle_id, MOST_FAILURES
        )
        settle(held.battle_id)
    else:
        send_on_commit(held.battle_id)


def settle(battle_id: str) -> None:
    """Tell the battle's campaign that it has ended. The sweep repeats this until it works."""
    unsettled = Battle.objects.filter(id=battle_id, settled=False)
    if unsettled.filter(owner=None).exists():
        try:
            battle_hooks().battle_ended(battle_id)
        except Exception:
            # One campaign's fault must not hold up the battles of all the others.
            logger.exception("The end of battle %s could not be applied.", battle_id)
            return
    unsettled.update(settled=True)
