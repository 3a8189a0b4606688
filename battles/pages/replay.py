"""Serves a battle's replay, or until there is one its progress or its page of command."""

from http import HTTPStatus
from typing import cast

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.models import User
from battles.models import Battle, Command
from battles.pages.friends import friends_in
from battles.selectors import UNFINISHED, battle_for, origin_url, players_of, watch_refusal_for
from rulebook.battle.report_document import Report
from rulebook.refusal import Missing
from rulebook.schema import Document

_VERBS = {"attacker": "attacks", "defender": "defends"}
_ENDINGS = {"table": "on the table", "reserve": "in reserve"}


@login_required
@require_safe
def replay(request: HttpRequest, id: str) -> HttpResponse:
    user = cast(User, request.user)
    try:
        battle = battle_for(user, id)
    except Missing:
        referred = {"referral": watch_refusal_for(user, id)}
        return render(request, "battles/not_yours.html", referred, status=HTTPStatus.FORBIDDEN)
    context: Document = {"battle": battle, "origin": origin_url(battle)}
    if battle.status in UNFINISHED and Command.objects.filter(pk=battle.id).exists():
        players = players_of(battle)
        names = {role: each.name for role, each in players.items()} or friends_in(battle)
        context |= {"players": players, "names": names}
        return render(request, "battles/command.html", context)
    if battle.status != Battle.Status.DONE:
        return render(request, "battles/waiting.html", context)
    report = cast(Report, battle.report)
    players = players_of(battle)
    friends = {} if players else friends_in(battle)
    named = {**players, **{role: {"name": name} for role, name in friends.items()}}
    sides = {role: _side(report, role) | {"player": named.get(role)} for role in _VERBS}
    context |= {
        "report": report,
        "players": players,
        "sides": sides.values(),
        "winner": sides[report["winner"]] if report["winner"] else None,
    }
    return render(request, "battles/replay.html", context)


def _side(report: Report, role: str) -> Document:
    armies = report["sides"][role].get("armies", [])
    army_of = {entry: army["name"] for army in armies for entry in army["entries"]}
    units = [
        {
            **unit,
            "ending": _ENDINGS.get(unit["fate"], unit["fate"]),
            "army": army_of.get(unit["entry"]),
        }
        for unit in report["roster"]
        if unit["side"] == role and unit["entry"] is not None
    ]
    scored = report["victory_points"][role]
    side = {"role": role, "verb": _VERBS[role], "victory_points": scored, "units": units}
    return {**report["sides"][role], **side}
