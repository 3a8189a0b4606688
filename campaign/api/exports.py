"""Taking things away: the map as a picture, tables for a spreadsheet, and the whole campaign."""

from collections.abc import Callable, Mapping
from typing import IO, Any

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework.parsers import BaseParser
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import ApiView
from campaign.api.base import VIEW
from campaign.api.campaigns import CAMPAIGN
from campaign.api.files import FileView
from campaign.poster import draw_poster
from campaign.quotas import CAMPAIGN_IMPORTS, EXPORTS
from campaign.selectors.picture import Picture
from campaign.selectors.sheets import results_sheet, standings_sheet
from campaign.selectors.viewer import viewer_of
from campaign.services import archives
from campaign.services.door import Caller
from rulebook.documents import Document


def _file(
    make: Callable[[Picture], bytes], name: str, media_type: str, summary: str
) -> type[FileView]:
    kind, ending = media_type.split("/")

    @extend_schema_view(
        get=extend_schema(
            operation_id=f"export_{name}",
            summary=summary,
            parameters=[VIEW],
            responses={(200, media_type): OpenApiTypes.BINARY},
        )
    )
    class File(FileView):
        quotas = {"GET": EXPORTS}

        def get(self, request: Request, id: str) -> HttpResponse:
            content_type = f"{media_type}; charset=utf-8" if kind == "text" else media_type
            return self.download(make(Picture(self.viewer)), content_type, f"-{name}.{ending}")

    return File


FILES = {
    "map": _file(draw_poster, "map", "image/png", "The map as you know it, to print or post"),
    "standings": _file(standings_sheet, "standings", "text/csv", "The standings, as CSV"),
    "results": _file(results_sheet, "results", "text/csv", "Each closed engagement, as CSV"),
}


class Export(FileView):
    quotas = {"GET": EXPORTS}

    @extend_schema(
        operation_id="export_campaign",
        summary="GM: the whole campaign as one document; a GM with a seat is announced (C12)",
        responses=OpenApiTypes.OBJECT,
    )
    def get(self, request: Request, id: str) -> HttpResponse:
        exported = archives.export_campaign(Caller(self.user), id)
        return self.download(exported, "application/json", ".json")


class ExportParser(BaseParser):
    """Plain or gzipped, told apart by content: clients label a saved file in many ways."""

    media_type = "*/*"

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Document:
        return archives.unpack(stream.read(archives.MOST_BYTES + 1))


class Import(ApiView):
    parser_classes = (ExportParser,)
    quotas = {"POST": CAMPAIGN_IMPORTS}

    @extend_schema(
        operation_id="import_campaign",
        summary="Make a campaign from an export, plain or gzipped, with you as its GM",
        request={"application/json": OpenApiTypes.OBJECT, "application/gzip": OpenApiTypes.BINARY},
        responses={201: CAMPAIGN},
    )
    def post(self, request: Request) -> Response:
        campaign = archives.import_campaign(self.user, self.document())
        return Response(Picture(viewer_of(self.user, campaign.id)).campaign(), 201)
