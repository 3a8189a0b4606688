"""The routes for the devices that get a person's notices by Web Push, and their quiet hours."""

from datetime import datetime

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from typing_extensions import TypedDict

from accounts import preferences
from accounts.api.base import ApiView
from accounts.models import PushDevice, User
from accounts.push import devices
from accounts.push.server_key import server_key
from accounts.push.sessions import remember_device


class DeviceDocument(TypedDict):
    """A browser to which your notices are pushed. Its address is secret, and is never shown."""

    id: str
    name: str
    added: datetime


class PushSettingsDocument(TypedDict):
    """Your devices, your quiet hours, and the `key` that a browser needs to subscribe."""

    key: str
    devices: list[DeviceDocument]
    quiet_hours: preferences.QuietHoursDocument


def push_settings(user: User) -> PushSettingsDocument:
    return {
        "key": server_key().public,
        "devices": [_describe(each) for each in user.push_devices.order_by("added")],
        "quiet_hours": preferences.quiet_hours(user),
    }


def _describe(device: PushDevice) -> DeviceDocument:
    return {"id": device.id, "name": device.name, "added": device.added}


class PushView(ApiView):
    """Reads the caller's settings for push, or subscribes a device."""

    @extend_schema(
        operation_id="get_push",
        summary="The server's key for Web Push, your devices and your quiet hours",
        responses=PushSettingsDocument,
    )
    def get(self, request: Request) -> Response:
        return Response(push_settings(self.user))

    @extend_schema(
        operation_id="add_device",
        summary="Have your notices pushed to a browser",
        request=devices.NewDevice,
        responses={201: DeviceDocument},
    )
    def post(self, request: Request) -> Response:
        device = devices.subscribe(self.user, self.document())
        if request.auth is None:
            remember_device(request.session, device)
        return Response(_describe(device), 201)


class DeviceView(ApiView):
    """Unsubscribes a device."""

    @extend_schema(
        operation_id="remove_device", summary="Stop pushing to a device", responses={204: None}
    )
    def delete(self, request: Request, id: str) -> Response:
        devices.unsubscribe(self.user, id)
        return Response(status=204)


class QuietHoursView(ApiView):
    """Changes the caller's quiet hours."""

    @extend_schema(
        operation_id="set_quiet_hours",
        summary="Set the hours in which nothing is pushed. What you leave out stays as it is",
        request=preferences.NewQuietHours,
        responses=preferences.QuietHoursDocument,
    )
    def patch(self, request: Request) -> Response:
        preferences.set_quiet_hours(self.user, self.document())
        return Response(preferences.quiet_hours(self.user))
