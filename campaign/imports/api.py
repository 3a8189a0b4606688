"""The routes that read somebody's own map or army list. Nothing is stored."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.http import QueryDict
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import UnsupportedMediaType
from rest_framework.parsers import FormParser, MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import ApiView
from accounts.api.parsing import StrictJsonParser
from campaign.imports.armies.reimport import PresentArmy
from campaign.imports.army_import import ImportedArmyDocument, import_army
from campaign.imports.map_import import MapReview, import_map
from campaign.imports.request_bodies import ArmyImportBody, ImportBody, MapImportBody
from campaign.imports.uploads import MOST_FILES, Upload, check_bytes, too_large
from campaign.state.documents.history import MapDocument
from campaign.web.quotas import IMPORTS
from rulebook.packs.reading import read_pack
from rulebook.refusal import Malformed, Refusal
from rulebook.schema import parse

# Room for the boundaries and other fields round a file of the largest size.
ENVELOPE_BYTES = 64 * 1024

Body = TypeVar("Body", bound=ImportBody)


class ImportedMapDocument(MapReview):
    """A map read from an upload. `unknown` names the tiles that need a terrain.

    `source`: tiled, text-mapper, worldographer, hexjson, megamek, wesnoth, spreadsheet or hexfront.
    """

    map: MapDocument


class UploadView(ApiView):
    """A route that takes files or pasted text, within the limits on an upload."""

    parser_classes = (MultiPartParser, FormParser, StrictJsonParser)
    # A repeat does no harm, and remembering the answer would store the list.
    idempotent = False
    quotas = {"POST": IMPORTS}

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        length = request.META.get("CONTENT_LENGTH") or ""
        if str(length).isdecimal():
            check_bytes(int(length) - ENVELOPE_BYTES)
        super().initial(request, *args, **kwargs)

    def handle_exception(self, exc: Exception) -> Response:
        match exc:
            case RequestDataTooBig():
                exc = too_large("That is too much text to paste. Upload it as a file.")
            case TooManyFilesSent() | TooManyFieldsSent():
                exc = too_large(f"An upload may hold at most {MOST_FILES} files and fields.")
            case UnsupportedMediaType():
                exc = Malformed("Content-Type", "Send the file as multipart/form-data.")
        return super().handle_exception(exc)

    def read_body(self, model: type[Body]) -> Body:
        data = self.request.data
        return parse(model, data.dict() if isinstance(data, QueryDict) else data)

    @contextmanager
    def uploads(self, body: ImportBody) -> Iterator[list[Upload]]:
        """Yield the files or the text, and name that field in any refusal of their content."""
        files = [
            Upload(file.name or "", file.read()) for file in self.request.FILES.getlist("file")
        ]
        if not files and body.file is not None:
            raise Malformed("file", "Expected an uploaded file. Send pasted text as `text`.")
        if bool(files) == ("text" in body.model_fields_set):
            raise Malformed("file", "Send either a file or some text.")
        try:
            yield files or [Upload("text", body.text)]
        except Refusal as refusal:
            if not (refusal.field or "").startswith("terrain"):
                refusal.field = "file" if files else "text"
            raise


class MapImportsView(UploadView):
    """Reads a map from an upload."""

    @extend_schema(
        operation_id="import_map",
        summary="Read a map from another program or a spreadsheet; nothing is stored",
        request=MapImportBody.openapi_request(),
        responses=ImportedMapDocument,
    )
    def post(self, request: Request) -> Response:
        body = self.read_body(MapImportBody)
        own_terrain = None if body.pack is None else read_pack(body.pack, "pack").own_terrain
        with self.uploads(body) as uploads:
            ports = body.ports == "coastal"
            return Response(
                import_map(
                    uploads,
                    body.terrain,
                    coastal_ports=ports,
                    layout=body.layout,
                    own_terrain=own_terrain,
                )
            )


class ArmyImportsView(UploadView):
    """Reads an army list from an upload."""

    @extend_schema(
        operation_id="import_army",
        summary="Read an army list from text, a roster or a spreadsheet; nothing is stored",
        request=ArmyImportBody.openapi_request(),
        responses=ImportedArmyDocument,
    )
    def post(self, request: Request) -> Response:
        body = self.read_body(ArmyImportBody)
        present = () if body.army is None else parse(PresentArmy, body.army, "army").units
        with self.uploads(body) as uploads:
            return Response(import_army(uploads, present))
