"""The profiles, weapons and missions that a campaign's battles use."""

from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api import bodies
from campaign.api.base import MemberView
from campaign.api.schema import shape
from campaign.selectors.armies import appraise
from campaign.selectors.documents import ListDocument
from campaign.selectors.game import edition


class Catalogue(MemberView):
    @extend_schema(
        operation_id="get_catalogue",
        summary="The campaign's profiles, weapons and missions",
        responses=OpenApiTypes.OBJECT,
    )
    def get(self, request: Request, id: str) -> Response:
        return Response(edition(self.viewer.campaign.catalogue_id))


class Lists(MemberView):
    @extend_schema(
        operation_id="appraise_list",
        summary="Price a list and work out its mobility; nothing is stored",
        request=bodies.UnitsSerializer,
        responses=shape(ListDocument),
    )
    def post(self, request: Request, id: str) -> Response:
        return Response(appraise(self.viewer, self.body(bodies.UnitsSerializer)["units"]))
