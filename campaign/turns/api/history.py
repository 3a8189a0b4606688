"""The routes that read a campaign's past turns."""

from functools import partial

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.core.paging import page_of_list
from campaign.state import history
from campaign.state.documents.history import PastDocument, TurnDocument
from campaign.web.api import VIEW, MemberView
from campaign.web.paging import PAGING, Page, paginate


class TurnsView(MemberView):
    """Lists the turns so far."""

    @extend_schema(
        operation_id="list_turns",
        summary="Each turn so far, with the scores at its start",
        parameters=PAGING,
        responses=Page[TurnDocument],
    )
    def get(self, request: Request, id: str) -> Response:
        return paginate(request, partial(page_of_list, history.turns(self.viewer)))


class PastTurnView(MemberView):
    """Reads the map as one turn began."""

    @extend_schema(
        operation_id="get_turn",
        summary="The map at a turn's start, as you knew it then",
        parameters=[VIEW],
        responses=PastDocument,
    )
    def get(self, request: Request, id: str, number: int) -> Response:
        return Response(history.turn_start(self.viewer, number))
