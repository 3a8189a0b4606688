"""The routes that raise, change, trade between and disband armies."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.armies.api.bodies import ArmyChangeSerializer, NewArmySerializer, TradeSerializer
from campaign.armies.selectors.mustering import muster
from campaign.armies.services import own_armies, trades
from campaign.models import Army
from campaign.state.documents.answers import MusterDocument, TradePreviewDocument
from campaign.state.documents.armies import ArmyDocument
from campaign.state.visible import VisibleState
from campaign.web import bodies
from campaign.web.api import PREVIEW, VIEW, MemberView


class ArmiesView(MemberView):
    """Raises an army in a campaign."""

    @extend_schema(
        operation_id="raise_army",
        summary="Raise an army or, as the GM, place one",
        parameters=[VIEW, *PREVIEW],
        request=NewArmySerializer,
        responses={201: ArmyDocument},
    )
    def post(self, request: Request, id: str) -> Response:
        caller, fields = self.write(NewArmySerializer)
        army = own_armies.raise_army(caller, id, **fields)
        return Response(self.state_after_write().placed_army(army.id, fields["hex"]), 201)


class MusterView(MemberView):
    """Lists the hexes where the player may raise an army."""

    @extend_schema(
        operation_id="get_muster",
        summary="Where you may raise an army, nearest home first",
        responses=MusterDocument,
    )
    def get(self, request: Request, id: str) -> Response:
        return Response(muster(self.viewer))


class ArmyDetailView(MemberView):
    """Reads, changes or disbands one army."""

    model = Army

    @extend_schema(
        operation_id="get_army",
        summary="An army, as you know it",
        parameters=[VIEW],
        responses=ArmyDocument,
    )
    def get(self, request: Request, id: str) -> Response:
        return Response(VisibleState(self.viewer).army(id))

    @extend_schema(
        operation_id="change_army",
        summary="Change an army",
        parameters=[VIEW, *PREVIEW],
        request=ArmyChangeSerializer,
        responses=ArmyDocument,
    )
    def patch(self, request: Request, id: str) -> Response:
        caller, fields = self.write(ArmyChangeSerializer)
        put_at = fields.get("hex") or VisibleState(self.viewer).army(id)["hex"]
        own_armies.change_army(caller, id, **fields)
        return Response(self.state_after_write().placed_army(id, put_at))

    @extend_schema(
        operation_id="disband_army",
        summary="Disband your army for its points or, as the GM, remove one with a `reason`",
        parameters=[VIEW, *PREVIEW],
        responses={204: None},
    )
    def delete(self, request: Request, id: str) -> Response:
        caller, fields = self.write(bodies.ReasonSerializer)
        own_armies.disband_army(caller, id, **fields)
        return Response(status=204)


class TradesView(MemberView):
    """Trades between two of a player's armies, or merges them."""

    model = Army

    @extend_schema(
        operation_id="trade",
        summary="Trade with, or merge into, your adjacent army. It answers with that army",
        request=TradeSerializer,
        responses=ArmyDocument,
    )
    def post(self, request: Request, id: str) -> Response:
        caller, fields = self.write(TradeSerializer)
        remaining = trades.trade(caller, id, **fields)
        return Response(self.state_after_write().army(remaining.id))


class TradePreviewView(MemberView):
    """Warns of what a trade would cost, without making it."""

    model = Army

    @extend_schema(
        operation_id="preview_trade",
        summary="What that trade or merge would cost in speed and scouts. It changes nothing",
        request=TradeSerializer,
        responses=TradePreviewDocument,
    )
    def post(self, request: Request, id: str) -> Response:
        _, fields = self.write(TradeSerializer)
        losses = trades.preview_losses(self.viewer, id, **fields)
        return Response({"warnings": [loss.before for loss in losses]})
