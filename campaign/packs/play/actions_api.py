"""The routes by which a player lists and takes the pack's actions, and declines its offers."""

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from typing_extensions import TypedDict

from campaign.pack_rules.actions import decline_offer, take_action
from campaign.packs.play.action_list import ActionListDocument, action_list
from campaign.state.documents.campaign import PlayerDocument
from campaign.web.api import MemberView
from campaign.web.bodies import WriteSerializer, id_field
from rulebook.hexmap.grid import Hex


class TakenDocument(TypedDict):
    """An action that was taken. `lines` say what came of it, and `player` is you, afterwards."""

    action: str
    target: str | None
    lines: list[str]
    player: PlayerDocument


class OfferAnswerSerializer(WriteSerializer):
    """Which offer of an action is meant."""

    offer = id_field(
        required=False, allow_null=True, help_text="Of several offers. By default, the oldest."
    )


class TakeActionSerializer(OfferAnswerSerializer):
    """What an action is done to."""

    target = id_field(
        required=False, allow_null=True, help_text="A hex, or an army's, unit's or player's id."
    )
    cost = serializers.DictField(
        child=serializers.IntegerField(),
        required=False,
        help_text="By counter. Refuse if the action would now cost anything else.",
    )


class ActionsView(MemberView):
    """Lists the caller's actions."""

    @extend_schema(
        operation_id="list_actions",
        summary="What the pack lets you do now, with the legal targets",
        parameters=[
            OpenApiParameter("at", description="A hex: keep to it, its armies, units and owner.")
        ],
        responses=ActionListDocument,
    )
    def get(self, request: Request, id: str) -> Response:
        at = request.query_params.get("at")
        return Response(action_list(self.viewer, None if at is None else Hex.named(at, "at")))


class ActionView(MemberView):
    """Takes an action."""

    @extend_schema(
        operation_id="take_action",
        summary="Take one of the pack's actions, or an offer of one",
        request=TakeActionSerializer,
        responses=TakenDocument,
    )
    def post(self, request: Request, id: str, action: str) -> Response:
        caller, fields = self.write(TakeActionSerializer)
        taken = take_action(caller, id, action, **fields)
        assert self.viewer.seat is not None
        player = self.state_after_write().player(self.viewer.seat.id)
        return Response(
            TakenDocument(action=action, target=taken.target, lines=taken.lines, player=player)
        )


class DeclineView(MemberView):
    """Declines an offer."""

    @extend_schema(
        operation_id="decline_offer",
        summary="Decline an action that you were offered",
        request=OfferAnswerSerializer,
        responses={204: None},
    )
    def post(self, request: Request, id: str, action: str) -> Response:
        caller, fields = self.write(OfferAnswerSerializer)
        decline_offer(caller, id, action, **fields)
        return Response(status=204)
