"""The routes for the GM's picture, which lies under the map."""

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import MultilineField
from accounts.api.parsing import StrictJsonParser
from campaign.core.locking import Caller
from campaign.maps.api.map_check import require_map_editor
from campaign.maps.selectors.backdrops import backdrop_image
from campaign.maps.services import backdrops
from campaign.state.documents.campaign import CampaignDocument
from campaign.web import bodies
from campaign.web.api import PREVIEW
from campaign.web.downloads import FileView
from campaign.web.quotas import IMPORTS
from rulebook.refusal import Malformed, Missing

# Room for the form's other fields and its boundaries.
_LARGEST_FORM = backdrops.MOST_BYTES + 100_000


def uploaded_picture(request: Request) -> "UploadedFile[bytes]":
    """Return the `file` of a multipart request. One that is too large is refused unread."""
    backdrops.check_size(int(request.META.get("CONTENT_LENGTH") or 0), _LARGEST_FORM)
    if not (uploads := request.FILES.getlist("file")):
        raise Malformed("file", "Send the picture as the `file` of a multipart form.")
    return uploads[-1]


class FitSerializer(bodies.ReasonSerializer):
    """The picture's box, in hex sides, right and down from the centre of A1."""

    left = serializers.FloatField()
    top = serializers.FloatField()
    width = serializers.FloatField()
    height = serializers.FloatField()


class NewPictureSerializer(serializers.Serializer[None]):
    """A picture to lay under the map, and its box."""

    file = serializers.FileField(help_text="PNG, JPEG, WebP or GIF.")
    left = serializers.FloatField()
    top = serializers.FloatField()
    width = serializers.FloatField()
    height = serializers.FloatField()
    reason = MultilineField(required=False)


class MapPictureView(FileView):
    """Serves, uploads, moves or removes the picture."""

    parser_classes = (StrictJsonParser, MultiPartParser)
    quotas = {"PUT": IMPORTS}

    @extend_schema(
        operation_id="get_map_picture",
        summary="The GM's picture of the map; the campaign's `picture` says where it lies",
        responses={(200, "image/webp"): OpenApiTypes.BINARY},
    )
    def get(self, request: Request, id: str) -> HttpResponse:
        campaign = self.viewer.campaign
        if campaign.backdrop_fit is None:
            raise Missing
        return self.picture(
            campaign.backdrop_fit["version"], lambda: backdrop_image(campaign) or b""
        )

    @extend_schema(
        operation_id="set_map_picture",
        summary="GM: upload a picture of the map, and say where it lies",
        parameters=PREVIEW,
        request={"multipart/form-data": NewPictureSerializer},
        responses=CampaignDocument,
    )
    def put(self, request: Request, id: str) -> Response:
        require_map_editor(self)
        upload = uploaded_picture(request)
        form = NewPictureSerializer(data=request.data)
        form.is_valid(raise_exception=True)
        fields = form.validated_data
        fit, image = backdrops.read_fit(fields), backdrops.clean_image(upload.read())
        backdrops.set_backdrop(Caller(self.user), id, image, fit, reason=fields.get("reason", ""))
        return Response(self.state_after_write().campaign())

    @extend_schema(
        operation_id="fit_map_picture",
        summary="GM: move or stretch the picture",
        parameters=PREVIEW,
        request={"application/json": FitSerializer},
        responses=CampaignDocument,
    )
    def patch(self, request: Request, id: str) -> Response:
        require_map_editor(self)
        caller, fields = self.write(FitSerializer)
        fit = backdrops.read_fit(fields)
        backdrops.set_backdrop(caller, id, None, fit, reason=fields.get("reason", ""))
        return Response(self.state_after_write().campaign())

    @extend_schema(
        operation_id="remove_map_picture",
        summary="GM: remove the picture",
        parameters=PREVIEW,
        responses={204: None},
    )
    def delete(self, request: Request, id: str) -> Response:
        caller, fields = self.write(bodies.ReasonSerializer)
        backdrops.remove_backdrop(caller, id, **fields)
        return Response(status=204)
