"""The routes that check a pack, and read, replace or take away a campaign's."""

from typing import Literal

from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from typing_extensions import TypedDict

from accounts.api.base import ApiView
from campaign.core.locking import Caller
from campaign.packs.selectors.documents import pack_to_share, saved_pack
from campaign.packs.services.saving import save_pack
from campaign.web.api import PREVIEW, MemberView
from campaign.web.bodies import ReasonSerializer
from campaign.web.quotas import IMPORTS
from rulebook.packs.reading import place_in_words, read_pack
from rulebook.refusal import Missing
from rulebook.schema import parse

_WITH = OpenApiParameter(
    "with",
    enum=["setup", "map"],
    description="Add the campaign's present settings, house rules and catalogue; or its map too.",
)


class PackWarning(TypedDict):
    """Something that is allowed, but may not be meant."""

    field: str
    detail: str


class PackCheck(TypedDict):
    """A pack that could be saved."""

    name: str
    warnings: list[PackWarning]


class PackWriteSerializer(ReasonSerializer):
    """The keys that may be sent beside a pack's own."""

    pack_version = serializers.CharField(required=False, allow_blank=True)


class PackCheckView(ApiView):
    """Checks a pack without storing it."""

    quotas = {"POST": IMPORTS}

    @extend_schema(
        operation_id="check_pack",
        summary="Check a pack; nothing is stored",
        request=OpenApiTypes.OBJECT,
        responses=PackCheck,
    )
    def post(self, request: Request) -> Response:
        document = self.document()
        pack = read_pack(document)
        warnings = [
            PackWarning(field=field, detail=": ".join(filter(None, [place, problem])))
            for field, problem in pack.analysis.warnings.items()
            for place in [place_in_words(document, field)]
        ]
        return Response(PackCheck(name=pack.name, warnings=warnings))


class PackView(MemberView):
    """Reads, replaces or takes away a campaign's pack."""

    @extend_schema(
        operation_id="get_pack",
        summary="The campaign's pack, as it was saved",
        parameters=[_WITH],
        responses=OpenApiTypes.OBJECT,
    )
    def get(self, request: Request, id: str) -> Response:
        game = self.viewer.game
        if "with" in request.query_params:
            extent = parse(Literal["setup", "map"], request.query_params["with"], "with")
            return Response(pack_to_share(game, with_map=extent == "map"))
        if (document := saved_pack(game)) is None:
            raise Missing
        return Response(document)

    @extend_schema(
        operation_id="replace_pack",
        summary="GM: give the campaign a pack, or change it",
        description="The body is the pack. It may also have `reason`, `turn`, `line` and "
        "`pack_version`, which refuses the change if the pack is no longer that version.",
        parameters=PREVIEW,
        request=OpenApiTypes.OBJECT,
        responses=OpenApiTypes.OBJECT,
    )
    def put(self, request: Request, id: str) -> Response:
        document, names = dict(self.document()), PackWriteSerializer().get_fields()
        beside = PackWriteSerializer(data={k: document.pop(k) for k in names if k in document})
        beside.is_valid(raise_exception=True)
        fields = dict(beside.validated_data)
        turn, line = fields.pop("turn", None), fields.pop("line", None)
        save_pack(Caller(self.user, self.full_view, turn, line), id, document, **fields)
        return Response(document)

    @extend_schema(
        operation_id="remove_pack",
        summary="GM: take the pack away, with its counters and tags",
        description="The body may have `reason`, `turn`, `line` and `pack_version`.",
        parameters=PREVIEW,
        responses={204: None},
    )
    def delete(self, request: Request, id: str) -> Response:
        caller, fields = self.write(PackWriteSerializer)
        save_pack(caller, id, None, **fields)
        return Response(status=204)
