"""The routes for photos, and for the players' notes on a battle."""

from functools import partial
from typing import Literal

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from typing_extensions import TypedDict

from accounts.api.base import MultilineField, StrictSerializer
from accounts.api.parsing import StrictJsonParser
from accounts.json_text import MEGABYTE
from campaign.album import selectors, services
from campaign.album.selectors import NoteDocument, PhotoDocument
from campaign.core.paging import page_of_list
from campaign.models import Engagement, Photo
from campaign.pictures.photos import check_size
from campaign.web.api import MemberView
from campaign.web.downloads import FileView
from campaign.web.paging import PAGING, Page, paginate
from campaign.web.quotas import IMPORTS
from rulebook.refusal import Missing
from rulebook.schema import parse

_SUBJECTS = ("engagement", "army")


class PhotoChangeSerializer(StrictSerializer):
    """A photo's words, and whether spectators and the club's channel may have it."""

    caption = serializers.CharField(
        required=False, allow_blank=True, max_length=Photo.CAPTION_LENGTH
    )
    public = serializers.BooleanField(required=False)


class NewPhotoSerializer(serializers.Serializer[None]):
    """A photo for an `engagement`, or the picture for an `army`."""

    file = serializers.FileField(help_text="JPEG, HEIC, PNG, WebP or GIF.")
    engagement = serializers.SlugField(required=False)
    army = serializers.SlugField(required=False)
    caption = serializers.CharField(
        required=False, allow_blank=True, max_length=Photo.CAPTION_LENGTH
    )
    public = serializers.BooleanField(required=False)


class NewNoteSerializer(StrictSerializer):
    """Your few lines about a battle. Blank text removes them."""

    text = MultilineField()


class NotesDocument(TypedDict):
    """What the players of a battle have written about it."""

    notes: list[NoteDocument]


class PhotosView(MemberView):
    """Lists a campaign's photos, or adds one."""

    parser_classes = (StrictJsonParser, MultiPartParser)
    quotas = {"POST": IMPORTS}
    idempotent = False  # The same photo is stored once anyway.

    @extend_schema(
        operation_id="list_photos",
        summary="The photos of battles and armies that you may see, oldest first",
        parameters=[*PAGING, *(OpenApiParameter(name) for name in _SUBJECTS)],
        responses=Page[PhotoDocument],
    )
    def get(self, request: Request, id: str) -> Response:
        asked = {name: request.GET[name] for name in _SUBJECTS if name in request.GET}
        found = [selectors.describe(each) for each in selectors.photos(self.viewer, **asked)]
        return paginate(request, partial(page_of_list, found))

    @extend_schema(
        operation_id="add_photo",
        summary="Add a photo to a battle of yours, or give an army of yours its picture",
        request={"multipart/form-data": NewPhotoSerializer},
        responses={201: PhotoDocument},
    )
    def post(self, request: Request, id: str) -> Response:
        check_size(int(request.META.get("CONTENT_LENGTH") or 0) - MEGABYTE, "file")
        sent = NewPhotoSerializer(data=request.data)
        sent.is_valid(raise_exception=True)
        fields = dict(sent.validated_data)
        photo = services.add_photo(self.viewer, fields.pop("file").read(), **fields)
        return Response(selectors.describe(photo), 201)


class PhotoView(FileView):
    """Serves, changes or removes one photo."""

    @extend_schema(
        operation_id="get_photo",
        summary="A photo's image",
        parameters=[OpenApiParameter("size", enum=["large", "small"])],
        responses={(200, "image/webp"): OpenApiTypes.BINARY},
    )
    def get(self, request: Request, id: str, photo: str) -> HttpResponse:
        found = selectors.find(self.viewer, photo)
        size = parse(Literal["large", "small"], request.GET.get("size", "large"), "size")

        def read() -> bytes:
            column = "image" if size == "large" else "small_image"
            image = Photo.objects.filter(id=photo).values_list(column, flat=True).first()
            if image is None:
                raise Missing
            return bytes(image)

        return self.picture(f"{found.digest}-{size}", read)

    @extend_schema(
        operation_id="change_photo",
        summary="Change your photo's caption, or who may see it",
        request=PhotoChangeSerializer,
        responses=PhotoDocument,
    )
    def patch(self, request: Request, id: str, photo: str) -> Response:
        changed = services.change_photo(self.viewer, photo, **self.body(PhotoChangeSerializer))
        return Response(selectors.describe(changed))

    @extend_schema(
        operation_id="remove_photo",
        summary="Remove your photo, or as the GM anybody's",
        responses={204: None},
    )
    def delete(self, request: Request, id: str, photo: str) -> Response:
        services.remove_photo(self.viewer, photo)
        return Response(status=204)


class NotesView(MemberView):
    """Reads the notes on a battle, or writes the caller's."""

    model = Engagement

    @extend_schema(
        operation_id="get_notes",
        summary="What a battle's players have written about it",
        responses=NotesDocument,
    )
    def get(self, request: Request, id: str) -> Response:
        return Response({"notes": selectors.notes(id)})

    @extend_schema(
        operation_id="write_note",
        summary="Write your few lines about a battle of yours",
        request=NewNoteSerializer,
        responses=NotesDocument,
    )
    def put(self, request: Request, id: str) -> Response:
        services.write_note(self.viewer, id, **self.body(NewNoteSerializer))
        return self.get(request, id)


class NoteView(MemberView):
    """Removes one player's note."""

    model = Engagement

    @extend_schema(
        operation_id="remove_note",
        summary="Remove your lines about a battle, or as the GM anybody's",
        responses={204: None},
    )
    def delete(self, request: Request, id: str, player: str) -> Response:
        services.remove_note(self.viewer, id, player)
        return Response(status=204)
