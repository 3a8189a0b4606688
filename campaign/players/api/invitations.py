"""The routes for joining a campaign: its invitation, and the GM's answer to a latecomer."""

from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import ApiView
from campaign.core.viewer import viewer_of
from campaign.models import Application
from campaign.players.api.bodies import ApprovalSerializer, NewPlayerSerializer
from campaign.players.selectors.invitations import invitation
from campaign.players.services import joining
from campaign.state.documents.answers import InvitationDocument
from campaign.state.documents.campaign import ApplicationDocument, PlayerDocument
from campaign.state.visible import VisibleState, describe_application
from campaign.web import bodies
from campaign.web.api import PREVIEW, MemberView
from campaign.web.quotas import JOINS, trying_invitation


class InvitationView(ApiView):
    """Describes the campaign that an invitation is to."""

    permission_classes = [AllowAny]

    @extend_schema(
        operation_id="get_invitation",
        summary="What an invitation is to. It needs no sign-in",
        responses=InvitationDocument,
    )
    def get(self, request: Request, code: str) -> Response:
        with trying_invitation(request):
            return Response(invitation(code))


class AcceptInvitationView(ApiView):
    """Takes a seat, or applies for one."""

    quotas = {"POST": JOINS}

    @extend_schema(
        operation_id="accept_invitation",
        summary="Take a seat or, after the start, ask the GM for one",
        request=NewPlayerSerializer,
        responses={201: PlayerDocument, 202: ApplicationDocument},
    )
    def post(self, request: Request, code: str) -> Response:
        seat = joining.accept_invitation(self.user, code, **self.body(NewPlayerSerializer))
        if isinstance(seat, Application):
            return Response(describe_application(seat), 202)
        return Response(VisibleState(viewer_of(self.user, seat.campaign_id)).player(seat.id), 201)


class ApplicationDetailView(MemberView):
    """Declines an application."""

    model = Application

    @extend_schema(
        operation_id="decline_application",
        summary="GM: decline a newcomer",
        parameters=PREVIEW,
        responses={204: None},
    )
    def delete(self, request: Request, id: str) -> Response:
        joining.decline(self.write(bodies.WriteSerializer)[0], id)
        return Response(status=204)


class ApprovalView(MemberView):
    """Approves an application."""

    model = Application

    @extend_schema(
        operation_id="approve_application",
        summary="GM: seat a newcomer",
        parameters=PREVIEW,
        request=ApprovalSerializer,
        responses={201: PlayerDocument},
    )
    def post(self, request: Request, id: str) -> Response:
        caller, fields = self.write(ApprovalSerializer)
        seat = joining.approve(caller, id, **fields)
        return Response(self.state_after_write().player(seat.id), 201)
