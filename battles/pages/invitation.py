"""Serves the page at which a friend takes the other side of a battle."""

from http import HTTPStatus
from typing import cast

from django.contrib.auth.mixins import LoginRequiredMixin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views import View

from accounts.models import User
from battles.selectors import invited_to
from battles.services import commanding
from rulebook.battle import read_battle
from rulebook.refusal import Missing
from rulebook.table.sides import BattleSide


class InvitationPage(LoginRequiredMixin, View):
    """Says who asks for which battle, and takes the side."""

    def get(self, request: HttpRequest, code: str) -> HttpResponse:
        command = invited_to(code)
        if request.user.pk in (command.battle.owner_id, command.friend_id):
            return redirect("battle", command.pk)
        if command.friend_id is not None:
            return _taken(request)
        battle, side = read_battle(command.battle.document), BattleSide(command.friends_side)
        context = {
            "host": command.battle.owner,
            "mission": battle.mission.name,
            "side": side,
            "yours": battle.army(side),
            "theirs": battle.army(side.enemy),
        }
        return render(request, "battles/invitation.html", context)

    def post(self, request: HttpRequest, code: str) -> HttpResponse:
        invited_to(code)  # A link that never was one is simply missing.
        try:
            battle = commanding.join(cast(User, request.user), code)
        except Missing:
            return _taken(request)
        return redirect("battle", battle.id)


def _taken(request: HttpRequest) -> HttpResponse:
    return render(request, "battles/invitation_taken.html", status=HTTPStatus.NOT_FOUND)
