"""The routes that read and change a campaign's players and GMs."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.models import Seat
from campaign.players.api.bodies import (
    AdmissionSerializer,
    HandOverSerializer,
    NewComputerSerializer,
    PlayerChangeSerializer,
)
from campaign.players.services import departures, gms, joining, seats, teams
from campaign.state.documents.campaign import PlayerDocument
from campaign.state.visible import VisibleState
from campaign.web import bodies
from campaign.web.api import PREVIEW, VIEW, MemberView


class ComputerPlayersView(MemberView):
    """Adds a computer player."""

    @extend_schema(
        operation_id="add_computer",
        summary="GM: add a seat that the computer plays",
        parameters=PREVIEW,
        request=NewComputerSerializer,
        responses={201: PlayerDocument},
    )
    def post(self, request: Request, id: str) -> Response:
        caller, fields = self.write(NewComputerSerializer)
        seat = joining.add_computer(caller, id, **fields)
        return Response(self.state_after_write().player(seat.id), 201)


class TeamAdmissionView(MemberView):
    """Answers a player's request to join a team."""

    model = Seat

    @extend_schema(
        operation_id="answer_team_request",
        summary="The team or the GM: admit or refuse a would-be ally, who may also withdraw",
        parameters=PREVIEW,
        request=AdmissionSerializer,
        responses=PlayerDocument,
    )
    def post(self, request: Request, id: str) -> Response:
        caller, fields = self.write(AdmissionSerializer)
        teams.answer_request(caller, id, **fields)
        return Response(self.state_after_write().player(id))


class LeaveView(MemberView):
    """Gives up the caller's seat."""

    @extend_schema(
        operation_id="leave_campaign",
        summary="Give up your seat, which the GM can hand on. You cannot take it back",
        request=bodies.WriteSerializer,
        responses={204: None},
    )
    def post(self, request: Request, id: str) -> Response:
        departures.leave(self.write(bodies.WriteSerializer)[0], id)
        return Response(status=204)


class HandOverView(MemberView):
    """Gives a seat to somebody else."""

    model = Seat

    @extend_schema(
        operation_id="hand_over_seat",
        summary="GM: give a seat to a person, to the computer, or to whoever has its `invite`",
        parameters=PREVIEW,
        request=HandOverSerializer,
        responses=PlayerDocument,
    )
    def post(self, request: Request, id: str) -> Response:
        caller, fields = self.write(HandOverSerializer)
        joining.hand_over_seat(caller, id, **fields)
        return Response(self.state_after_write().player(id))


class PlayerDetailView(MemberView):
    """Reads, changes or removes one player."""

    model = Seat

    @extend_schema(
        operation_id="get_player", summary="A player", parameters=[VIEW], responses=PlayerDocument
    )
    def get(self, request: Request, id: str) -> Response:
        return Response(VisibleState(self.viewer).player(id))

    @extend_schema(
        operation_id="change_player",
        summary="Change a player",
        parameters=PREVIEW,
        request=PlayerChangeSerializer,
        responses=PlayerDocument,
    )
    def patch(self, request: Request, id: str) -> Response:
        caller, fields = self.write(PlayerChangeSerializer)
        seats.update_seat(caller, id, **fields)
        return Response(self.state_after_write().player(id))

    @extend_schema(
        operation_id="remove_player",
        summary="GM: remove a player, with their armies and holdings. The body may give a `reason`",
        parameters=PREVIEW,
        responses={204: None},
    )
    def delete(self, request: Request, id: str) -> Response:
        caller, fields = self.write(bodies.ReasonSerializer)
        seats.remove_seat(caller, id, **fields)
        return Response(status=204)


class GmDetailView(MemberView):
    """Removes one GM."""

    @extend_schema(
        operation_id="remove_gm",
        summary="GM: remove a GM, unless the last, or the creator with `creator_stays`",
        parameters=PREVIEW,
        responses={204: None},
    )
    def delete(self, request: Request, id: str, username: str) -> Response:
        gms.remove_gm(self.write(bodies.WriteSerializer)[0], id, username=username)
        return Response(status=204)
