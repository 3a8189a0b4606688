"""A battle's replay, or its progress until there is one."""

from typing import cast

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.models import User
from battles.models import Battle
from battles.selectors import battle_for, origin_of
from rulebook.documents import Document

_VERBS = {"attacker": "attacks", "defender": "defends"}
_ENDINGS = {"table": "on the table", "reserve": "in reserve"}


@login_required
@require_safe
def replay(request: HttpRequest, id: str) -> HttpResponse:
    battle = battle_for(cast(User, request.user), id)
    context: Document = {"battle": battle, "origin": origin_of(battle)}
    if battle.status != Battle.Status.DONE:
        return render(request, "battles/waiting.html", context)
    report = cast(Document, battle.report)
    context |= {
        "report": report,
        "sides": [_side(report, role) for role in _VERBS],
        "winner": report["winner"] and report["sides"][report["winner"]]["name"],
    }
    return render(request, "battles/replay.html", context)


def _side(report: Document, role: str) -> Document:
    units = [
        unit | {"ending": _ENDINGS.get(unit["fate"], unit["fate"])}
        for unit in report["roster"]
        if unit["side"] == role and unit["entry"] is not None
    ]
    scored = report["victory_points"][role]
    side = {"role": role, "verb": _VERBS[role], "victory_points": scored, "units": units}
    return {**report["sides"][role], **side}
