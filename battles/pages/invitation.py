"""Serves the page at which a friend takes the other side of a battle."""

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
            raise Missing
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
        return redirect("battle", commanding.join(cast(User, request.user), code).id)
