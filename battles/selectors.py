from collections.abc import Mapping
from importlib import import_module
from typing import Any

from django.conf import settings
from django.db.models import F

from accounts.models import User
from battles.models import Battle
from rulebook.refusal import Missing


def battle_for(user: User, battle_id: str) -> Battle:
    """A user's own battle, or one that its patron lets them watch."""
    battle = Battle.objects.defer("document", "report").filter(id=battle_id).first()
    if battle is None or not _may_watch(user, battle):
        raise Missing
    return battle


def _may_watch(user: User, battle: Battle) -> bool:
    if battle.owner_id is not None:
        return battle.owner_id == user.id
    return bool(import_module(settings.BATTLE_PATRON).may_watch(user, battle))


def origin_of(battle: Battle) -> str | None:
    """The address of the page that a patron's battle belongs to."""
    if battle.owner_id is not None:
        return None
    return str(import_module(settings.BATTLE_PATRON).origin_of(battle))


def recent_battles(user: User, most: int) -> list[Mapping[str, Any]]:
    """Newest first, with only the headings of their reports."""
    headings = user.battles.order_by("-created").values(
        "id",
        "status",
        "created",
        mission=F("report__mission__name"),
        sides=F("report__sides"),
        winner=F("report__winner"),
    )
    return list(headings[:most])
