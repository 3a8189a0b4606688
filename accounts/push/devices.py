"""Keeps the browsers to which each person's notices are pushed."""

import re
from base64 import urlsafe_b64decode
from datetime import timedelta
from typing import Annotated

from django.conf import settings
from django.db import transaction
from pydantic import Field

from accounts import preferences
from accounts.models import PushDevice, User
from accounts.throttle import Limit
from rulebook.fields import Ignored, Name
from rulebook.refusal import Illegal, Malformed, Missing
from rulebook.schema import Document, Schema, parse

MOST_DEVICES = 10
SUBSCRIPTIONS = Limit("new devices for this account", 60, timedelta(minutes=10))
# Only what every reader of addresses takes alike: no user name, backslash, space or fragment.
_ADDRESS = re.compile(r"(https?://)([a-z\d.-]+(?::\d{1,5})?)/[\w/%:=?&+~.-]*", re.ASCII)


class PushKeys(Schema):
    """A subscription's keys, in base64url (RFC 8291)."""

    p256dh: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{87}=?$")]
    auth: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{22}(==)?$")]


class NewDevice(Schema):
    """A browser's PushSubscription, as its `toJSON()` gives it, with a `name` for the device."""

    endpoint: Annotated[str, Field(max_length=2000)]
    keys: PushKeys
    expirationTime: Ignored = None  # noqa: N815
    name: Name = "A browser"
    time_zone: preferences.TimeZone | None = Field(
        None, description="Sets the zone of your quiet hours, if they have none."
    )


@transaction.atomic
def subscribe(user: User, document: Document) -> PushDevice:
    """Store a subscription. A browser has one, so it leaves any other account that had it."""
    sent = parse(NewDevice, document)
    check_address(sent.endpoint)
    _check_key(sent.keys.p256dh)
    SUBSCRIPTIONS.count(user.id)
    fields = {"user": user, "name": sent.name, **sent.keys.model_dump()}
    device, _ = PushDevice.objects.update_or_create(endpoint=sent.endpoint, defaults=fields)
    for oldest in user.push_devices.order_by("-added")[MOST_DEVICES:]:
        oldest.delete()
    if sent.time_zone and not preferences.stored_preferences(user).time_zone:
        preferences.set_quiet_hours(user, {"time_zone": sent.time_zone})
    return device


def unsubscribe(user: User, device_id: str) -> None:
    if not user.push_devices.filter(id=device_id).delete()[0]:
        raise Missing


def check_address(endpoint: str) -> None:
    """Refuse an address that is not a known push service's. `.host` stands for its subdomains."""
    if found := _ADDRESS.fullmatch(endpoint):
        for origin in settings.PUSH_ORIGINS:
            host = origin.removeprefix(found[1])
            if found[2] == host or (host.startswith(".") and found[2].endswith(host)):
                return
    detail = "This server does not know that push service. Try another browser, or use mail."
    raise Illegal("host_not_allowed", detail, field="endpoint")


def _check_key(p256dh: str) -> None:
    from cryptography.hazmat.primitives.asymmetric import ec  # Large, and seldom needed.

    try:
        point = urlsafe_b64decode(p256dh + "==")
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        raise Malformed("keys.p256dh", "This is not a P-256 public key.") from None
