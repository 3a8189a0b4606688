from importlib import import_module

from django.conf import settings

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
