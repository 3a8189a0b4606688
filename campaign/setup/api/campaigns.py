"""The routes that create, read, change and delete campaigns."""

from typing import Any

from django.db.models import prefetch_related_objects
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import ApiView
from campaign.core.viewer import viewer_of, viewers_of
from campaign.maps.api.maps import generate_board
from campaign.setup.api.bodies import (
    CampaignChangeSerializer,
    DeletionSerializer,
    NewCampaignSerializer,
)
from campaign.setup.services import campaigns, disposal
from campaign.state.documents.campaign import CampaignDocument
from campaign.state.lobby import LobbyDocument, lobby
from campaign.state.visible import VisibleState
from campaign.web.api import PREVIEW, MemberView
from campaign.web.paging import PAGING, Page, paginate
from campaign.web.quotas import CAMPAIGNS
from rulebook.hexmap.board import Board
from rulebook.hexmap.document import read_map
from rulebook.packs.document import Pack
from rulebook.packs.reading import read_pack
from rulebook.packs.shipped import rules_of
from rulebook.refusal import Malformed
from rulebook.schema import Document
from rulebook.strategy.presets import PRESETS
from rulebook.strategy.settings import read_settings


def _board(request: Request, body: Document, pack: Pack | None, theme: str) -> Board:
    """Read or generate the map that the request asks for, or else the one that its pack has."""
    own_terrain = pack.own_terrain if pack else None
    if "map" in body and "generate" not in body:
        return read_map(body["map"], "map", own_terrain)
    if "generate" in body and "map" not in body:
        return generate_board(request, {"theme": theme} | body["generate"], own_terrain)
    if pack and pack.map and "map" not in body:
        return pack.map.board("pack.map", own_terrain)
    if pack and pack.generate and "map" not in body:
        asked = pack.generate.model_dump(exclude_none=True)
        return generate_board(request, {"theme": theme} | asked, own_terrain)
    raise Malformed("map", "Give one of map and generate.")


class CampaignsView(ApiView):
    """Lists the caller's campaigns, or creates one."""

    quotas = {"POST": CAMPAIGNS}

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        if request.method != "POST":
            return
        body = self.body(NewCampaignSerializer)
        preset = PRESETS[body["preset"]].settings if body.get("preset") in PRESETS else {}
        if shipped := rules_of(body.get("preset", "")):
            if "pack" in body:
                raise Malformed("pack", "This preset is a pack already. Give one or the other.")
            body["pack"] = shipped
        pack = read_pack(body["pack"], "pack") if "pack" in body else None
        settings = read_settings(
            preset | (pack.settings if pack else {}) | body.get("settings", {})
        )
        board = _board(request, body, pack, settings.map_theme)
        self.new_campaign = body["name"], board, settings, body.get("pack")

    @extend_schema(
        operation_id="list_campaigns",
        summary="The campaigns that you run or play in, oldest first",
        parameters=PAGING,
        responses=Page[CampaignDocument],
    )
    def get(self, request: Request) -> Response:
        def fetch(after: str | None, limit: int) -> list[CampaignDocument]:
            viewers = viewers_of(self.user, after=after, limit=limit)
            run = [viewer.campaign for viewer in viewers if viewer.is_gm]
            prefetch_related_objects(run, "gms", "creator")
            return [VisibleState(viewer).campaign() for viewer in viewers]

        return paginate(request, fetch)

    @extend_schema(
        operation_id="create_campaign",
        summary="Make a campaign, with you as its GM",
        request=NewCampaignSerializer,
        responses={201: CampaignDocument},
    )
    def post(self, request: Request) -> Response:
        campaign = campaigns.create_campaign(self.user, *self.new_campaign)
        return Response(VisibleState(viewer_of(self.user, campaign.id)).campaign(), 201)


class CampaignDetailView(MemberView):
    """Reads a campaign, or changes its name and settings."""

    @extend_schema(operation_id="get_campaign", summary="A campaign", responses=CampaignDocument)
    def get(self, request: Request, id: str) -> Response:
        return Response(VisibleState(self.viewer).campaign())

    @extend_schema(
        operation_id="change_campaign",
        summary="GM: change the name or some settings",
        parameters=PREVIEW,
        request=CampaignChangeSerializer,
        responses=CampaignDocument,
    )
    def patch(self, request: Request, id: str) -> Response:
        caller, fields = self.write(CampaignChangeSerializer)
        campaigns.update_campaign(caller, id, **fields)
        return Response(self.state_after_write().campaign())


class DeletionView(MemberView):
    """Deletes a campaign."""

    @extend_schema(
        operation_id="delete_campaign",
        summary="The GM who made it: delete a campaign, with all its history, for good",
        parameters=PREVIEW,
        request=DeletionSerializer,
        responses={204: None},
    )
    def post(self, request: Request, id: str) -> Response:
        caller, fields = self.write(DeletionSerializer)
        disposal.delete_campaign(caller, id, **fields)
        return Response(status=204)


class LobbyView(MemberView):
    """Says how a campaign would start now."""

    @extend_schema(
        operation_id="get_lobby",
        summary="The empty seats, and the first deadline if the campaign started now",
        responses=LobbyDocument,
    )
    def get(self, request: Request, id: str) -> Response:
        return Response(lobby(self.viewer.game))
