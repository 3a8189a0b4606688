"""What a worker does with a battle: claim it, fight it outside any transaction, hand it in."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import Error, connection

from battles.services import claims
from rulebook import battle as rules

logger = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 3.0
LONGEST_SECONDS = 300


def fight(battle_id: str) -> None:
    held = claims.claim(battle_id)
    document = held and held.row().values_list("document", flat=True).first()
    if held is None or document is None:
        return
    started = time.monotonic()
    try:
        with _heartbeat(held):
            report = rules.fight(rules.read_battle(document))
    except Exception:
        logger.exception("Battle %s broke off on attempt %d.", battle_id, held.attempt)
        claims.fail(held)
    else:
        logger.info("Battle %s was fought in %.1f s.", battle_id, time.monotonic() - started)
        claims.finish(held, report)


@contextmanager
def _heartbeat(held: claims.Claim) -> Iterator[None]:
    """Lets the sweep tell a long battle from a dead worker within seconds."""
    over = threading.Event()
    give_up = time.monotonic() + LONGEST_SECONDS

    def beat() -> None:
        while not over.wait(HEARTBEAT_SECONDS) and time.monotonic() < give_up:
            try:
                claims.renew(held)
            except Error as error:
                logger.warning("Battle %s missed a heartbeat: %s", held.battle_id, error)
            finally:
                connection.close()

    threading.Thread(target=beat, name="heartbeat", daemon=True).start()
    try:
        yield
    finally:
        over.set()
