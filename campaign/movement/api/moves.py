"""The routes that say where an army can go, and send it there."""

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.models import Army
from campaign.movement.api.bodies import MoveOrderSerializer, RankSerializer
from campaign.movement.selectors import reach
from campaign.movement.services import sealed_orders
from campaign.movement.services.moves import send_army
from campaign.state.documents.answers import (
    MoveDocument,
    ReachDocument,
    RouteDocument,
    SavedOrderDocument,
)
from campaign.web import bodies
from campaign.web.api import VIEW, MemberView
from rulebook.hexmap.grid import Hex
from rulebook.refusal import Malformed


def _goal(to: str | None, path: list[str] | None) -> Hex | list[Hex]:
    if (to is None) == (path is None):
        raise Malformed("to", "Give one of to and path.")
    return Hex.named(to, "to") if path is None else [Hex.named(step, "path") for step in path]


class ReachView(MemberView):
    """Lists the hexes that an army can reach."""

    model = Army

    @extend_schema(
        operation_id="get_reach",
        summary="Each hex where the army may end its move, with the route there",
        parameters=[VIEW],
        responses=ReachDocument,
    )
    def get(self, request: Request, id: str) -> Response:
        return Response(reach.reach(self.viewer, id))


class RouteView(MemberView):
    """Tries one move without making it."""

    model = Army

    @extend_schema(
        operation_id="try_route",
        summary="Try a move without making it: its cost and outcome, or its refusal",
        parameters=[
            VIEW,
            OpenApiParameter("to", description="A destination."),
            OpenApiParameter("path", description="Or the hexes entered, with commas between."),
        ],
        responses=RouteDocument,
    )
    def get(self, request: Request, id: str) -> Response:
        path = request.GET["path"].split(",") if "path" in request.GET else None
        return Response(reach.route(self.viewer, id, _goal(request.GET.get("to"), path)))


class MovesView(MemberView):
    """Moves an army, or saves its sealed order."""

    model = Army
    service_checks_membership = True

    @extend_schema(
        operation_id="move_army",
        summary="Move an army or, where turns are sealed, save its order",
        request=MoveOrderSerializer,
        responses={201: MoveDocument, 202: SavedOrderDocument},
    )
    def post(self, request: Request, id: str) -> Response:
        caller, fields = self.write(MoveOrderSerializer)
        if len(fields.keys() & {"to", "path", "pursue"}) != 1:
            raise Malformed("to", "Give one of to, path and, for a sealed order, pursue.")
        goal = (
            sealed_orders.Pursuit(fields["pursue"])
            if "pursue" in fields
            else _goal(fields.get("to"), fields.get("path"))
        )
        answer = send_army(caller, id, goal, rank=fields.get("rank"))
        return Response(answer, 202 if "order" in answer else 201)


class OrderView(MemberView):
    """Ranks or withdraws an army's sealed order."""

    model = Army

    @extend_schema(
        operation_id="rank_order",
        summary="Put a sealed order earlier or later among yours",
        request=RankSerializer,
        responses=SavedOrderDocument,
    )
    def patch(self, request: Request, id: str) -> Response:
        caller, fields = self.write(RankSerializer)
        return Response(sealed_orders.rank_order(caller, id, **fields))

    @extend_schema(
        operation_id="withdraw_order", summary="Withdraw a sealed order", responses={204: None}
    )
    def delete(self, request: Request, id: str) -> Response:
        sealed_orders.withdraw_order(self.write(bodies.WriteSerializer)[0], id)
        return Response(status=204)
