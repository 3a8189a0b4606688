"""The routes for the gazettes and the season's book."""

from dataclasses import replace
from typing import get_args

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import MultilineField, StrictSerializer
from campaign.gazette import services
from campaign.gazette.selectors import book, gazettes, maps
from campaign.gazette.selectors.documents import BookDocument, EditorialDocument, GazetteDocument
from campaign.gazette.selectors.season import Season
from campaign.web.api import PREVIEW, MemberView
from campaign.web.downloads import THEME, FileView
from rulebook.schema import parse

_PICTURE = {(200, "image/webp"): OpenApiTypes.BINARY}
_NOT_ENDED = {
    (409, "application/problem+json"): OpenApiResponse(
        {"$ref": "#/components/schemas/Problem"}, "The campaign has not ended, or had no turn."
    )
}
_SIZE = OpenApiParameter("size", enum=get_args(maps.Size))


class NewEditorialSerializer(StrictSerializer):
    """The editorial. Every reader of the gazette gets it, and blank text removes it."""

    text = MultilineField()


class GazetteView(MemberView):
    """Reads a turn's gazette."""

    @extend_schema(
        operation_id="get_gazette",
        summary="The gazette of a turn that has ended",
        responses=GazetteDocument,
    )
    def get(self, request: Request, id: str, number: int) -> Response:
        season = Season.in_public(self.viewer.campaign)
        return Response(gazettes.gazette(season, number, self.viewer))


class GazetteMapView(FileView):
    """Serves a gazette's map."""

    @extend_schema(
        operation_id="get_gazette_map",
        summary="The map as a turn left it, with only what is public",
        parameters=[_SIZE, THEME],
        responses=_PICTURE,
    )
    def get(self, request: Request, id: str, number: int) -> HttpResponse:
        drawing = maps.turn_map(Season.in_public(self.viewer.campaign), number)
        return _answer(self, drawing)


class EditorialView(MemberView):
    """Reads or writes a turn's editorial."""

    @extend_schema(
        operation_id="get_editorial",
        summary="GM: the editorial of a turn, whose gazette need not be out yet",
        responses=EditorialDocument,
    )
    def get(self, request: Request, id: str, number: int) -> Response:
        return Response(gazettes.editorial(self.viewer, number))

    @extend_schema(
        operation_id="write_editorial",
        summary="GM: write the editorial of this turn, or of an earlier one",
        parameters=PREVIEW,
        request=NewEditorialSerializer,
        responses=EditorialDocument,
    )
    def put(self, request: Request, id: str, number: int) -> Response:
        services.write_editorial(self.viewer, number, **self.body(NewEditorialSerializer))
        return self.get(request, id, number)


class BookView(MemberView):
    """Reads the season's book."""

    @extend_schema(
        operation_id="get_book",
        summary="The season's book, once the campaign has ended",
        responses={200: BookDocument, **_NOT_ENDED},
    )
    def get(self, request: Request, id: str) -> Response:
        return Response(book.book(self.viewer))


class BookMapView(FileView):
    """Serves one of the book's maps."""

    @extend_schema(
        operation_id="get_book_map",
        summary="The map as a turn left it, with the fog lifted. Number 0 is the bare map",
        parameters=[_SIZE, THEME],
        responses={**_PICTURE, **_NOT_ENDED},
    )
    def get(self, request: Request, id: str, number: int) -> HttpResponse:
        season = book.finished_season(self.viewer)
        drawing = maps.turn_map(season, number) if number else maps.bare_map(season)
        return _answer(self, drawing)


def _answer(view: FileView, drawing: maps.MapDrawing) -> HttpResponse:
    size = parse(maps.Size, view.request.GET.get("size", "large"), "size")
    drawing = replace(drawing, theme=view.theme())
    return view.picture(f"{drawing.version}-{size}", lambda: drawing.image(size))
