"""Takes a commander's orders for a step, or takes the step for one whose time has run out (B5)."""

import logging
from datetime import datetime, timedelta
from typing import cast

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from accounts.models import User
from accounts.throttle import Limit
from battles import selectors
from battles.hooks import battle_hooks
from battles.models import Battle, Command
from battles.services.queue import send_on_commit
from rulebook.command.answers import StepOrders
from rulebook.command.checking import check_answer
from rulebook.command.prompt_document import Prompt
from rulebook.refusal import Missing, NotNow, NotYours
from rulebook.schema import Document, parse

logger = logging.getLogger(__name__)

ORDERS = Limit("steps of battles from this account", 2000, timedelta(minutes=10))
# A commander who is at the table answers sooner than this, and needs no notice.
TELL_AFTER = timedelta(minutes=2)
Status = Battle.Status


def give_orders(user: User, battle_id: str, document: Document) -> None:
    """Check a step's orders, store them, and queue the battle. A refusal changes nothing."""
    battle = selectors.battle_for(user, battle_id)
    commanded = selectors.part_in(user, battle).commands
    if not commanded:
        raise NotYours("not_in_command", "You do not command a side in this battle.", rule="B1")
    answer = parse(StepOrders, document)
    command = _waiting().filter(battle=battle).first()
    if command is None or command.asked["step"] != answer.step:
        raise _stale()
    if command.asked["side"] not in commanded:
        raise NotYours("not_your_step", "This step is the other side's.", rule="B1")
    if battle.owner_id is None and battle_hooks().is_paused(battle.id):
        raise NotNow("paused", "The GM has paused the campaign, and this battle with it.")
    check_answer(answer, command.asked)
    ORDERS.count(str(user.id))
    if battle.owner_id is None:
        battle_hooks().orders_given(user, battle.id)
    if not _store_answer(command, answer):
        raise _stale()


def join(user: User, invitation: str) -> Battle:
    """Give a user the side that a battle's owner kept for a friend. The first to come has it."""
    command = selectors.invited_to(invitation)
    if user.id != command.battle.owner_id:
        Command.objects.filter(pk=command.pk, friend=None).update(friend=user)
        if not Command.objects.filter(pk=command.pk, friend=user).exists():
            raise Missing
    return command.battle


def hand_to_computer(battle_id: str) -> None:
    """Have the computer take every step that is still to come, on both sides."""
    with transaction.atomic():
        Command.objects.filter(battle_id=battle_id).update(is_closed=True, due=None)
        if Battle.objects.filter(id=battle_id, status=Status.WAITING).update(status=Status.QUEUED):
            send_on_commit(battle_id)


def use_up_clock(battle_id: str, side: str) -> None:
    """Leave a side no time, so that the computer takes its steps. Call it in a transaction."""
    for command in Command.objects.select_for_update().filter(pk=battle_id):
        command.seconds_left[side] = 0
        if command.due and command.asked["side"] == side:
            command.due = timezone.now()
        command.save(update_fields=["seconds_left", "due"])


def put_off(battle_ids: list[str], pause: timedelta) -> None:
    """Give these battles back the time for which their campaign was paused."""
    commands = Command.objects.filter(battle_id__in=battle_ids).exclude(due=None)
    commands.update(due=F("due") + pause, asked_at=F("asked_at") + pause)


def sweep() -> None:
    """Take the steps that are overdue, and tell a campaign of those that have begun to wait."""
    now = timezone.now()
    for command in _waiting().filter(due__lte=now) | _waiting().filter(is_closed=True):
        if command.is_closed:
            hand_to_computer(command.pk)
        elif command.battle.owner_id is not None or not battle_hooks().is_paused(command.pk):
            _store_answer(command, StepOrders(step=command.asked["step"]), missed=True)
    slow = _waiting().filter(told=False, asked_at__lte=now - TELL_AFTER, battle__owner=None)
    for battle_id in slow.values_list("pk", flat=True):
        Command.objects.filter(pk=battle_id).update(told=True)
        _tell_campaign(battle_id)


def _waiting() -> QuerySet[Command]:
    waiting = Command.objects.filter(battle__status=Status.WAITING).exclude(due=None)
    heavy = ("position", "past_dice", "battle__document", "battle__report")
    return waiting.select_related("battle").defer(*heavy)


def _store_answer(command: Command, answer: StepOrders, *, missed: bool = False) -> bool:
    """Store the answer to the step that `command` shows, unless another was first."""
    prompt: Prompt = command.asked
    side, now = prompt["side"], timezone.now()
    spent = min(now, cast(datetime, command.due)) - cast(datetime, command.asked_at)
    left = max(0.0, command.seconds_left[side] - max(0.0, spent.total_seconds()))
    if left < 1:
        answer = answer.model_copy(update={"hand_over": True})
    with transaction.atomic():
        # `attempt` tells this wait from a later one.
        still = Battle.objects.filter(
            id=command.pk, status=Status.WAITING, attempt=command.battle.attempt
        )
        if not still.update(status=Status.QUEUED, failures=0, heard=now):
            return False
        Command.objects.filter(pk=command.pk).update(
            answers=[*command.answers, answer.model_dump(mode="json", exclude_defaults=True)],
            seconds_left=command.seconds_left | {side: left},
            prompt=None,
            due=None,
            told=False,
        )
        send_on_commit(command.pk)
    if command.battle.owner_id is None and (command.told or missed):
        _tell_campaign(command.pk, side if missed else None, for_good=answer.hand_over)
    return True


def _tell_campaign(battle_id: str, missed_by: str | None = None, *, for_good: bool = False) -> None:
    try:
        battle_hooks().command_changed(battle_id, missed_by, for_good=for_good)
    except Exception:
        # The battle goes on whatever is wrong with its campaign.
        logger.exception("The campaign of battle %s could not be told of its step.", battle_id)


def _stale() -> NotNow:
    detail = "The battle is not waiting at that step. Those orders, or others, have been given."
    return NotNow("stale_step", detail, rule="B1", field="step")
