"""The API's downloads (the map, spreadsheets and the whole campaign), and its import."""

from collections.abc import Callable
from functools import partial
from io import BytesIO
from typing import Literal

from django.http import FileResponse, HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_view
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api import idempotency
from accounts.api.base import ApiView
from campaign.archive.progress import Progress
from campaign.archive.selectors.spreadsheets import results_sheet, standings_sheet
from campaign.archive.services.exporting import export_campaign
from campaign.archive.services.importing import PreparedImport, prepare_import
from campaign.core.locking import Caller
from campaign.core.viewer import viewer_of
from campaign.poster import draw_poster
from campaign.state.documents.campaign import CampaignDocument
from campaign.state.visible import VisibleState
from campaign.web.api import VIEW
from campaign.web.downloads import THEME, FileView
from campaign.web.quotas import CAMPAIGN_IMPORTS, EXPORTS
from rulebook.schema import parse

TERRAIN = OpenApiParameter(
    "terrain", enum=["on", "off"], description="`off` leaves it unmarked over the GM's picture."
)


def _spreadsheet_view(
    make: Callable[[VisibleState], bytes], name: str, summary: str
) -> type[FileView]:
    """Make the view that downloads one spreadsheet."""

    @extend_schema_view(
        get=extend_schema(
            operation_id=f"export_{name}",
            summary=summary,
            parameters=[VIEW],
            responses={(200, "text/csv"): OpenApiTypes.BINARY},
        )
    )
    class SpreadsheetView(FileView):
        quotas = {"GET": EXPORTS}

        def get(self, request: Request, id: str) -> HttpResponse:
            content = make(VisibleState(self.viewer))
            return self.download(content, "text/csv; charset=utf-8", f"-{name}.csv")

    return SpreadsheetView


class PosterView(FileView):
    """Downloads the map as a PNG."""

    quotas = {"GET": EXPORTS}

    @extend_schema(
        operation_id="export_map",
        summary="The map as you know it, to print or post",
        parameters=[VIEW, TERRAIN, THEME],
        responses={(200, "image/png"): OpenApiTypes.BINARY},
    )
    def get(self, request: Request, id: str) -> HttpResponse:
        terrain = parse(Literal["on", "off"], request.query_params.get("terrain", "on"), "terrain")
        poster = draw_poster(VisibleState(self.viewer), terrain=terrain == "on", theme=self.theme())
        return self.download(poster, "image/png", "-map.png")


FILES: dict[str, type[FileView]] = {
    "map": PosterView,
    "standings": _spreadsheet_view(standings_sheet, "standings", "The standings, as CSV"),
    "results": _spreadsheet_view(results_sheet, "results", "Each closed engagement, as CSV"),
}


class ExportView(FileView):
    """Downloads the whole campaign."""

    quotas = {"GET": EXPORTS}

    @extend_schema(
        operation_id="export_campaign",
        summary="GM: the whole campaign as one document; a GM with a seat is announced (C12)",
        responses=OpenApiTypes.OBJECT,
    )
    def get(self, request: Request, id: str) -> FileResponse:
        with Progress.asked_for(request) as progress:
            exported = export_campaign(Caller(self.user), id, progress)
        return self.download_file(exported, "application/json", ".json")


class ImportView(ApiView):
    """Makes a campaign from an export, whatever content type the client gave it."""

    quotas = {"POST": CAMPAIGN_IMPORTS}
    # An Idempotency-Key's transaction must hold only the last step, so `post` sees to it.
    idempotent = False

    @extend_schema(
        operation_id="import_campaign",
        summary="Make a campaign from an export, plain or gzipped, with you as its GM",
        request={"application/json": OpenApiTypes.OBJECT, "application/gzip": OpenApiTypes.BINARY},
        responses={201: CampaignDocument},
    )
    def post(self, request: Request) -> HttpResponse:
        size = int(request.META["CONTENT_LENGTH"]) if request.stream else 0
        with prepare_import(request.stream or BytesIO(b"{}"), size, Progress()) as prepared:
            finish = partial(self._finish, prepared)
            if request.headers.get(idempotency.HEADER):
                return idempotency.run_once(request, self.user, finish, prepared.fingerprint)
            return finish()

    def _finish(self, prepared: PreparedImport) -> Response:
        campaign = prepared.finish(self.user)
        return Response(VisibleState(viewer_of(self.user, campaign.id)).campaign(), 201)
