"""The routes that order a battle outside any campaign, command one, and read its report."""

from django.urls import reverse
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import ApiView
from battles import command_document, selectors
from battles.command_document import BattleProgress, OrderedBattle
from battles.services import commanding, jobs
from rulebook.battle.document import BattleDocument
from rulebook.command.answers import StepOrders
from rulebook.command.position import Position

EXAMPLE = {
    "system": "squad",
    "mission": "purge",
    "terrain": "forest",
    "attacker": {"units": [{"profile": "marine", "count": 9, "leader": "marine-sergeant"}]},
    "defender": {"points": 150},
}


class BattleOrder(BattleDocument, jobs.CommandChoice):
    """A battle to be fought, by the computer alone unless `command` says otherwise."""


class BattlesView(ApiView):
    """Orders a battle."""

    @extend_schema(
        operation_id="order_battle",
        summary="Have a worker fight a battle, or command one, outside any campaign",
        request=BattleOrder,
        responses={202: OrderedBattle},
        examples=[OpenApiExample("A squad against stand-ins", EXAMPLE, request_only=True)],
    )
    def post(self, request: Request) -> Response:
        battle = jobs.submit_own(self.user, self.document())
        location = reverse("api-battle", args=[battle.id])
        return Response(
            {"id": battle.id, "status": battle.status}, 202, headers={"Location": location}
        )


class BattleDetailView(ApiView):
    """Reads one battle's status and report."""

    @extend_schema(
        operation_id="get_battle",
        summary="A battle's status, any prompt for the caller, and its report once it is done",
        responses=BattleProgress,
    )
    def get(self, request: Request, id: str) -> Response:
        return Response(command_document.progress(self.user, selectors.battle_for(self.user, id)))


class PositionView(ApiView):
    """Reads a commanded battle that is in progress."""

    @extend_schema(
        operation_id="get_position",
        summary="A commanded battle so far, as the caller's side knows it",
        responses=Position,
    )
    def get(self, request: Request, id: str) -> Response:
        return Response(command_document.position(self.user, selectors.battle_for(self.user, id)))


class OrdersView(ApiView):
    """Takes the orders for a step."""

    @extend_schema(
        operation_id="give_orders",
        summary="Answer a commanded battle's prompt",
        request=StepOrders,
        responses={202: BattleProgress},
    )
    def post(self, request: Request, id: str) -> Response:
        commanding.give_orders(self.user, id, self.document())
        battle = selectors.battle_for(self.user, id)
        return Response(command_document.progress(self.user, battle), 202)


class JoinView(ApiView):
    """Takes the side that was kept for a friend."""

    @extend_schema(
        operation_id="join_battle",
        summary="Take the other side of a friend's battle, by the code in its invitation",
        request=None,
        responses=BattleProgress,
    )
    def post(self, request: Request, code: str) -> Response:
        return Response(command_document.progress(self.user, commanding.join(self.user, code)))
