"""The routes that price an army list without storing it."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import ApiView
from campaign.state.armies import price_list, price_list_by
from campaign.state.documents.answers import ListDocument
from campaign.web import bodies
from campaign.web.api import MemberView
from rulebook.armies.catalogue import built_in_catalogue
from rulebook.armies.system.registry import system_names
from rulebook.refusal import Missing


class ListAppraisalView(MemberView):
    """Prices a list by a campaign's catalogue."""

    @extend_schema(
        operation_id="appraise_list",
        summary="Price a list and work out its mobility; nothing is stored",
        request=bodies.UnitsSerializer,
        responses=ListDocument,
    )
    def post(self, request: Request, id: str) -> Response:
        units = self.body(bodies.UnitsSerializer)["units"]
        return Response(price_list(self.viewer.game, units))


class SystemListAppraisalView(ApiView):
    """Prices a list by a battle system's built-in catalogue."""

    @extend_schema(
        operation_id="appraise_system_list",
        summary="Price a list by a battle system's own catalogue; nothing is stored",
        request=bodies.UnitsSerializer,
        responses=ListDocument,
    )
    def post(self, request: Request, system: str) -> Response:
        if system not in system_names():
            raise Missing
        units = self.body(bodies.UnitsSerializer)["units"]
        return Response(price_list_by(built_in_catalogue(system), units))
