"""Ordering a battle, and calling it off."""

import secrets

from accounts.models import User
from battles.models import Battle
from battles.services.queue import send_on_commit
from rulebook.battle import read_battle
from rulebook.battle.document import FORMAT
from rulebook.catalogue import default_catalogue
from rulebook.documents import Document

SEEDS = 2**31


def submit(document: Document, *, owner: User | None = None) -> Battle:
    """Refuse a bad Battle now, and queue a good one when the caller's transaction commits."""
    frozen = {"format": FORMAT, **document}
    if frozen.get("seed") is None:
        frozen["seed"] = secrets.randbelow(SEEDS)
    system = read_battle(frozen).catalogue.system
    if frozen.get("catalogue") is None:
        frozen["catalogue"] = default_catalogue(system)
    battle = Battle.objects.create(owner=owner, document=frozen)
    send_on_commit(battle.id)
    return battle


def cancel(battle: Battle) -> None:
    """A result that arrives later is dropped. A battle that has ended stays as it is."""
    unfinished = (Battle.Status.QUEUED, Battle.Status.RUNNING)
    Battle.objects.filter(id=battle.id, status__in=unfinished).update(
        status=Battle.Status.FAILED, settled=True
    )
