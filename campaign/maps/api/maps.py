"""The routes that generate a map, and read or replace a campaign's."""

import secrets
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import ApiView
from campaign.maps.api.bodies import GenerateSerializer, NewMapSerializer
from campaign.maps.services import redrawing
from campaign.maps.services.generating import MapOrder
from campaign.state.documents.history import MapDocument
from campaign.web.api import PREVIEW, MemberView
from campaign.web.quotas import charge_for_map
from rulebook.dice import LARGEST_SEED
from rulebook.hexmap.board import Board
from rulebook.hexmap.document import OwnTerrains, read_map, write_map
from rulebook.hexmap.generator import generate_blank
from rulebook.hexmap.grid import Layout
from rulebook.hexmap.themes import MapTheme
from rulebook.schema import Document


def generate_board(request: Request, fields: Document, own_terrain: OwnTerrains = None) -> Board:
    """Generate the map that a request asks for, and charge its quota.

    Call it before the handler: an Idempotency-Key would hold SQLite's lock all the while.
    """
    charge_for_map(request, fields["columns"], fields["rows"])
    size = fields["columns"], fields["rows"], fields["players"]
    layout = Layout(fields.get("layout", Layout.ODD_Q))
    if fields.get("blank"):
        return generate_blank(*size, layout)
    seed = fields.get("seed", secrets.randbelow(LARGEST_SEED))
    theme = fields.get("theme", MapTheme.FANTASY)
    return MapOrder(*size, seed, layout, own_terrain, theme).board()


class GeneratedMapsView(ApiView):
    """Generates a map without storing it."""

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        if request.method == "POST":
            self.board = generate_board(request, self.body(GenerateSerializer))

    @extend_schema(
        operation_id="generate_map",
        summary="Generate a map to look at; nothing is stored",
        request=GenerateSerializer,
        responses=MapDocument,
    )
    def post(self, request: Request) -> Response:
        return Response(write_map(self.board))


class MapView(MemberView):
    """Reads or replaces a campaign's map."""

    @extend_schema(operation_id="get_map", summary="The campaign's map", responses=MapDocument)
    def get(self, request: Request, id: str) -> Response:
        return Response(write_map(self.viewer.game.board))

    @extend_schema(
        operation_id="replace_map",
        summary="GM: replace the map, in the lobby or in mid-play",
        parameters=PREVIEW,
        request=NewMapSerializer,
        responses=MapDocument,
    )
    def put(self, request: Request, id: str) -> Response:
        caller, fields = self.write(NewMapSerializer)
        reason, version = fields.pop("reason", ""), fields.pop("map_version", None)
        board = read_map(fields, own_terrain=self.viewer.game.board.own_terrain)
        redrawing.replace_map(caller, id, board, reason=reason, map_version=version)
        return Response(write_map(self.state_after_write().viewer.game.board))
