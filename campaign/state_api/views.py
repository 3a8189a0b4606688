"""The routes that read a campaign's state and its events, as the viewer may know them."""

import hashlib
from functools import partial
from typing import Annotated, Literal, get_args

import orjson
from django.http import HttpResponse, HttpResponseBase, HttpResponseNotModified
from django.utils.cache import get_conditional_response, patch_vary_headers
from drf_spectacular.utils import OpenApiParameter, extend_schema
from pydantic import Field
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.state import state_cache
from campaign.state.changes.documents import StateChangesDocument
from campaign.state.changes.summed_state import changes_for
from campaign.state.documents.history import EventDocument
from campaign.state.documents.state import StateDocument
from campaign.state.events import events
from campaign.state.visible import VisibleState
from campaign.web.api import VIEW, MemberView
from campaign.web.paging import PAGING, Page, paginate
from rulebook.fields import RefusedAs
from rulebook.schema import parse

Order = Literal["oldest", "newest"]
TurnNumber = Annotated[
    str, Field(pattern="^[0-9]{1,9}$"), RefusedAs("Expected a turn's number, or 0 for the lobby.")
]
CHANGES_SINCE = "Changes-Since"
CHANGES_TYPE = "application/vnd.hexfront.changes+json"


class StateView(MemberView):
    """Serves the viewer's state, whole or as changes, or 304 if it has not changed."""

    @extend_schema(
        operation_id="get_state",
        summary="The campaign as you may see it. Poll it with If-None-Match or Changes-Since",
        parameters=[
            VIEW,
            OpenApiParameter(
                CHANGES_SINCE,
                location=OpenApiParameter.HEADER,
                description=(
                    f"Asks for changes, as `{CHANGES_TYPE}`. Send the `version` of the last such "
                    "answer. Any other value, such as `none`, gets the whole State as one change."
                ),
            ),
        ],
        responses={
            (200, "application/json"): StateDocument,
            (200, CHANGES_TYPE): StateChangesDocument,
            304: None,
        },
    )
    def get(self, request: Request, id: str) -> HttpResponseBase:
        since = request.headers.get(CHANGES_SINCE)
        response = self._whole(request) if since is None else self._changes(since)
        patch_vary_headers(response, [CHANGES_SINCE])
        return response

    def _whole(self, request: Request) -> HttpResponseBase:
        etags, cache_key = state_cache.get(self.viewer.game).etags, self.viewer.cache_key
        response = HttpResponse(content_type="application/json")
        etag = etags.get(cache_key)
        if etag is None or request.headers.get("If-None-Match") != etag:
            response.content = _as_json(VisibleState(self.viewer).state())
            # A hash of the viewer's own bytes: any shared counter would betray hidden activity.
            etag = etags[cache_key] = f'"{hashlib.sha256(response.content).hexdigest()[:32]}"'
        response["ETag"], response["Cache-Control"] = etag, "private, no-cache"
        return get_conditional_response(request, etag=etag, response=response) or response

    def _changes(self, since: str) -> HttpResponseBase:
        versions, cache_key = state_cache.get(self.viewer.game).versions, self.viewer.cache_key
        headers = {"Cache-Control": "private, no-store"}
        if versions.get(cache_key) != since:
            answer = changes_for(self.viewer, since)
            versions[cache_key] = answer["version"]
            if answer["version"] != since:
                return HttpResponse(_as_json(answer), CHANGES_TYPE, headers=headers)
        return HttpResponseNotModified(headers=headers)


def _as_json(document: object) -> bytes:
    return orjson.dumps(document, option=orjson.OPT_UTC_Z)


class EventsView(MemberView):
    """Lists the events that the viewer was told of."""

    @extend_schema(
        operation_id="list_events",
        summary="What has happened, as far as you were told",
        parameters=[
            VIEW,
            *PAGING,
            OpenApiParameter("order", enum=get_args(Order)),
            OpenApiParameter("turn", int, description="Only this turn's, on any line."),
        ],
        responses=Page[EventDocument],
    )
    def get(self, request: Request, id: str) -> Response:
        order = parse(Order, request.GET.get("order", "oldest"), "order")
        turn = (
            int(parse(TurnNumber, request.GET["turn"], "turn")) if "turn" in request.GET else None
        )
        told = partial(events, self.viewer, newest_first=order == "newest", turn=turn)
        return paginate(request, lambda after, limit: told(after=after, limit=limit))
