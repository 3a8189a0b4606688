"""Stops pushing to a browser when its user signs out there."""

from django.contrib.auth.signals import user_logged_out
from django.contrib.sessions.backends.base import SessionBase
from django.dispatch import receiver
from django.http import HttpRequest

from accounts.models import PushDevice

SESSION_KEY = "push_device"


def remember_device(session: SessionBase, device: PushDevice) -> None:
    session[SESSION_KEY] = device.id


@receiver(user_logged_out)
def forget_device(request: HttpRequest, **_: object) -> None:
    if device_id := request.session.get(SESSION_KEY):
        PushDevice.objects.filter(id=device_id).delete()
