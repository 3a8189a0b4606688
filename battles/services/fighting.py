"""Does a worker's part: claims a battle, fights it outside any transaction, stores its report."""

import logging
import time
from functools import partial
from typing import cast

from django.db.models import QuerySet

from battles.models import Battle, Command
from battles.services import claims, heartbeat, queue
from rulebook import battle as rules
from rulebook.battle.report_document import Report
from rulebook.command.answers import StepOrders
from rulebook.command.past_dice import PastDice
from rulebook.command.playing import Waiting, play_on
from rulebook.schema import parse
from rulebook.table.sides import BattleSide

logger = logging.getLogger(__name__)


def fight(battle_id: str) -> None:
    held = claims.claim(battle_id)
    document = held and held.row().values_list("document", flat=True).first()
    if held is None or document is None:
        return
    started = time.monotonic()
    command = Command.objects.defer("position", "prompt").filter(pk=battle_id).first()
    try:
        with heartbeat.keep_alive(partial(claims.renew, held), f"Battle {battle_id}"):
            battle = rules.read_battle(document)
            outcome = _play_on(battle, command) if command else rules.fight(battle)
    except Exception:
        logger.exception("Battle %s broke off on attempt %d.", battle_id, held.attempt)
        claims.fail(held)
        return
    if isinstance(outcome, Waiting):
        claims.wait_for_orders(held, cast(Command, command), outcome)
    else:
        logger.info("Battle %s was fought in %.1f s.", battle_id, time.monotonic() - started)
        claims.finish(held, outcome)


def _play_on(battle: rules.Battle, command: Command) -> Report | Waiting:
    return play_on(
        battle,
        [BattleSide(side) for side in command.sides],
        parse(list[StepOrders], command.answers),
        parse(PastDice, command.past_dice) if command.past_dice else None,
        to_the_end=command.is_closed,
    )


def fight_by_priority(battle_id: str) -> None:
    """Fight a battle. A user's own is queued again if a campaign is waiting for one."""
    is_own = _unsettled(Battle.Status.QUEUED, own=True).filter(id=battle_id).exists()
    if is_own and (urgent := _oldest_campaign_battle()):
        queue.send(battle_id)
        battle_id = urgent
    fight(battle_id)


def fight_blocked_campaign_battle() -> bool:
    """Fight a campaign's battle, if a user's own is keeping the only worker from it."""
    urgent = _unsettled(Battle.Status.RUNNING, own=True).exists() and _oldest_campaign_battle()
    if urgent:
        fight(urgent)
    return bool(urgent)


def _oldest_campaign_battle() -> str | None:
    waiting = _unsettled(Battle.Status.QUEUED, own=False).order_by("created")
    return waiting.values_list("id", flat=True).first()


def _unsettled(status: Battle.Status, *, own: bool) -> QuerySet[Battle]:
    return Battle.objects.filter(settled=False, status=status, owner__isnull=not own)
