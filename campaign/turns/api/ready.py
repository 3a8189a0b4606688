"""The route by which a player says that they have finished the turn."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.state.documents.campaign import PlayerDocument
from campaign.turns.api.bodies import ReadySerializer
from campaign.turns.services import progress
from campaign.web.api import MemberView


class ReadyView(MemberView):
    """Sets whether the caller is ready."""

    @extend_schema(
        operation_id="set_ready",
        summary="Say that you have finished this turn, or take that back",
        request=ReadySerializer,
        responses=PlayerDocument,
    )
    def post(self, request: Request, id: str) -> Response:
        caller, fields = self.write(ReadySerializer)
        seat = progress.set_ready(caller, id, **fields)
        return Response(self.state_after_write().player(seat.id))
