"""The routes for a person's choice of notices, and for their calendar of deadlines."""

from django.http import HttpRequest
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from typing_extensions import TypedDict

from accounts import preferences
from accounts.api.base import ApiView, StrictSerializer
from accounts.models import User
from campaign.web.addresses import public_address

# By reference, since drf-spectacular would mark the model itself as partial for a PATCH.
_CHOICES_BODY = {"application/json": {"$ref": "#/components/schemas/NoticeChoices"}}


class CalendarDocument(TypedDict):
    """Your calendar's address. Whoever has `url` can read your deadlines, with no sign-in."""

    url: str


def calendar_address(request: HttpRequest, user: User) -> str:
    return public_address(request, "calendar", preferences.stored_preferences(user).calendar)


class PreferencesView(ApiView):
    """Reads or changes which notices the caller gets."""

    @extend_schema(
        operation_id="get_preferences",
        summary="Which notices you get, in the app, by mail and by push",
        responses=preferences.NoticeChoices,
    )
    def get(self, request: Request) -> Response:
        return Response(preferences.choices(self.user))

    @extend_schema(
        operation_id="change_preferences",
        summary="Pick your notices. What you leave out stays as it is",
        request=_CHOICES_BODY,
        responses=preferences.NoticeChoices,
    )
    def patch(self, request: Request) -> Response:
        preferences.choose(self.user, self.document())
        return self.get(request)


class CalendarView(ApiView):
    """Reads or renews the address of the caller's calendar."""

    @extend_schema(
        operation_id="get_calendar",
        summary="The secret address of your calendar of deadlines",
        responses=CalendarDocument,
    )
    def get(self, request: Request) -> Response:
        return Response({"url": calendar_address(request, self.user)})

    @extend_schema(
        operation_id="renew_calendar",
        summary="Give your calendar a new address. The old one stops working",
        request=None,
        responses=CalendarDocument,
    )
    def post(self, request: Request) -> Response:
        self.body(StrictSerializer)
        preferences.renew_calendar(self.user)
        return self.get(request)
