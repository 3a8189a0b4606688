"""Finds the battles and forecasts that a user may see."""

from collections.abc import Mapping
from typing import Any

from django.db.models import Q

from accounts.models import User
from battles.hooks import BattlePlayer, Part, WatchRefusal, battle_hooks
from battles.models import Battle, Command, Forecast
from rulebook.refusal import Missing

UNFINISHED = (Battle.Status.QUEUED, Battle.Status.RUNNING, Battle.Status.WAITING)


def battle_for(user: User, battle_id: str) -> Battle:
    """Return a user's own battle, or a campaign's battle that they may watch."""
    battle = Battle.objects.defer("document", "report").filter(id=battle_id).first()
    if battle is None or not _may_watch(user, battle):
        raise Missing
    return battle


def _may_watch(user: User, battle: Battle) -> bool:
    if battle.owner_id is not None:
        return (
            battle.owner_id == user.id or Command.objects.filter(pk=battle.id, friend=user).exists()
        )
    return battle_hooks().may_watch(user, battle)


def part_in(user: User, battle: Battle) -> Part:
    """Return the part in a commanded battle of a user who may watch it."""
    command = Command.objects.only("sides", "friends_side").filter(pk=battle.id).first()
    if command is None:
        return Part()
    if battle.owner_id is None:
        side, leads = battle_hooks().part_in(user, battle)
        return Part(side, tuple(each for each in leads if each in command.sides))
    is_friend = battle.owner_id != user.id
    own = tuple(side for side in command.sides if (side == command.friends_side) is is_friend)
    return Part(own[0], own)


def invited_to(invitation: str) -> Command:
    """Find the battle of an invitation."""
    command = Command.objects.select_related("battle").filter(invitation=invitation).first()
    if command is None:
        raise Missing
    return command


def origin_url(battle: Battle) -> str | None:
    """Return the address of the page that a campaign's battle belongs to."""
    if battle.owner_id is not None:
        return None
    return battle_hooks().origin_url(battle)


def watch_refusal_for(user: User, battle_id: str) -> WatchRefusal:
    """Explain why a user may not watch a battle. One that they may not know of is missing."""
    battle = Battle.objects.only("id").filter(id=battle_id, owner=None).first()
    refusal = battle_hooks().watch_refusal(user, battle) if battle else None
    if refusal is None:
        raise Missing
    return refusal


def players_of(battle: Battle) -> dict[str, BattlePlayer]:
    """Return the players of a campaign's battle by role. A user's own battle has none."""
    if battle.owner_id is not None:
        return {}
    return battle_hooks().players_of(battle)


def recent_battles(user: User, most: int) -> list[Mapping[str, Any]]:
    """List a user's battles, newest first, with only the headings of their reports."""
    theirs = Battle.objects.filter(Q(owner=user) | Q(command__friend=user)).order_by("-created")
    return [_heading(battle) for battle in theirs.defer("document")[:most].iterator(1)]


def _heading(battle: Battle) -> Mapping[str, Any]:
    report = battle.report
    return {
        "id": battle.id,
        "status": battle.status,
        "created": battle.created,
        "mission": report and report["mission"]["name"],
        "sides": report and report["sides"],
        "winner": report and report["winner"],
    }


def forecast_for(user: User, forecast_id: str) -> Forecast:
    """Return a user's own forecast. Nobody else may see it, since it shows their plans."""
    forecast = user.forecasts.defer("document").filter(id=forecast_id).first()
    if forecast is None:
        raise Missing
    return forecast


def recent_forecasts(user: User, most: int) -> list[Forecast]:
    return list(user.forecasts.defer("document", "tally").order_by("-created")[:most])
