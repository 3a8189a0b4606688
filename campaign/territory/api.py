"""The route by which the GM gives a holding to a player."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.state.documents.state import StateDocument
from campaign.territory.bodies import HolderSerializer
from campaign.territory.services import holdings
from campaign.web.api import PREVIEW, MemberView
from rulebook.hexmap.grid import Hex


class HolderView(MemberView):
    """Sets who has one holding."""

    @extend_schema(
        operation_id="set_holder",
        summary="GM: give a holding to a player, or to nobody",
        parameters=PREVIEW,
        request=HolderSerializer,
        responses=StateDocument,
    )
    def put(self, request: Request, id: str, hex: str) -> Response:
        caller, fields = self.write(HolderSerializer)
        holdings.set_holder(caller, id, Hex.named(hex), **fields)
        return Response(self.state_after_write().state())
