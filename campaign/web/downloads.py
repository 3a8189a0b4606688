"""Routes that answer with a file, not with JSON."""

from collections.abc import Callable
from typing import IO, Any, TypeVar

from django.http import FileResponse, HttpResponse, HttpResponseBase
from django.utils.cache import get_conditional_response
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request

from campaign.web.api import MemberView
from rulebook.hexmap.themes import MapTheme
from rulebook.schema import parse

THEME = OpenApiParameter(
    "theme", enum=[*MapTheme], description="In place of the campaign's. `plain` is for printing."
)
_Response = TypeVar("_Response", bound=HttpResponseBase)
_BYTES_AT_ONCE = 2**18


class FileView(MemberView):
    """The base of a view that answers with a file."""

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        """Allow any `Accept`, such as `image/png`. Refusals still come as JSON."""
        return super().perform_content_negotiation(request, force=True)

    def theme(self) -> MapTheme:
        """Return the theme that the request asks for with `THEME`, or else the campaign's."""
        asked = self.request.GET.get("theme", self.viewer.game.settings.map_theme)
        return parse(MapTheme, asked, "theme")

    def download(self, content: bytes, content_type: str, ending: str) -> HttpResponse:
        """Answer with an attachment named for the campaign and its turn."""
        return self._as_attachment(HttpResponse(content, content_type=content_type), ending)

    def download_file(self, file: IO[bytes], content_type: str, ending: str) -> FileResponse:
        """Answer as `download` does, with an open file, which is streamed and then closed."""
        response = FileResponse(file, content_type=content_type)
        response.block_size = _BYTES_AT_ONCE
        return self._as_attachment(response, ending)

    def _as_attachment(self, response: _Response, ending: str) -> _Response:
        campaign = self.viewer.campaign
        name = f"{slugify(campaign.name) or 'campaign'}-turn-{campaign.turn}{ending}"
        response["Content-Disposition"] = content_disposition_header(True, name) or ""
        response["Cache-Control"] = "private, no-store"
        return response

    def picture(self, version: str, read: Callable[[], bytes]) -> HttpResponse:
        """Answer with a stored WebP picture, which is read only if the browser lacks it."""
        etag = f'"{version}"'
        response = get_conditional_response(self.request, etag) or HttpResponse(
            read(), content_type="image/webp"
        )
        response["ETag"], response["Cache-Control"] = etag, "private, no-cache"
        response["Content-Security-Policy"] = "default-src 'none'; sandbox"
        return response
