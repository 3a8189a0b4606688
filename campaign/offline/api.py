"""The route by which the service worker learns which pages to keep."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from typing_extensions import TypedDict

from accounts.api.base import ApiView
from campaign.offline.selectors import pages_for


class OfflinePagesDocument(TypedDict):
    """The paths of your home page, and of the pages for each game that you have yet to play."""

    pages: list[str]


class OfflinePagesView(ApiView):
    """Lists the pages that the caller's browser should keep."""

    @extend_schema(
        operation_id="get_offline_pages",
        summary="The pages that you will want where there is no signal",
        responses=OfflinePagesDocument,
    )
    def get(self, request: Request) -> Response:
        return Response({"pages": pages_for(self.user)})
