"""Sends one push message to a browser's push service, as RFC 8030 describes."""

import json
from contextlib import suppress
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from urllib.parse import urlsplit

from django.conf import settings
from django.utils import timezone

from accounts.models import PushDevice
from accounts.push.devices import check_address
from accounts.push.server_key import server_key
from campaign.notices.delivery.sending import TryLater, Undeliverable
from rulebook.refusal import Refusal

TIMEOUT_SECONDS = 10
LONGEST_WAIT_SECONDS = 24 * 60 * 60
# A service must take a body of 4,096 bytes, of which the encryption uses 103 (RFC 8291).
MOST_BYTES = 3_993


class DeviceGone(Undeliverable):
    """The subscription has expired or been withdrawn, and is never to be tried again."""


def send(device: PushDevice, message: dict[str, str], seconds: int, topic: str = "") -> None:
    """Push a message that keeps for `seconds`. It replaces a waiting one of the same `topic`."""
    import pywebpush  # It takes over 30 MB, which a site with no subscribers is spared.
    import requests

    try:
        check_address(device.endpoint)
    except Refusal:
        raise DeviceGone("This server no longer pushes to that service.") from None
    subscription = {
        "endpoint": device.endpoint,
        "keys": {"p256dh": device.p256dh, "auth": device.auth},
    }
    try:
        with requests.Session() as session:
            session.max_redirects, session.trust_env = 0, False
            pywebpush.webpush(
                subscription,
                _fitted(message),
                vapid_private_key=server_key().private,
                vapid_claims={"sub": _contact()},
                ttl=seconds,
                headers={"Urgency": "high", "Topic": topic} if topic else {"Urgency": "normal"},
                timeout=TIMEOUT_SECONDS,
                requests_session=session,
            )
    except pywebpush.WebPushException as refused:
        answer = refused.response
        if not isinstance(answer, requests.Response):
            raise
        raise _failure(answer.status_code, answer.headers.get("Retry-After", "")) from None
    except requests.TooManyRedirects:
        raise Undeliverable("The push service answered with a redirect.") from None
    except requests.RequestException as error:  # Its words would give the secret address.
        raise TryLater(f"The push service could not be reached: {type(error).__name__}.") from None


def _fitted(message: dict[str, str]) -> str:
    while len((written := json.dumps(message, ensure_ascii=False)).encode()) > MOST_BYTES:
        longest = max(("title", "text"), key=lambda key: len(message[key]))
        message = message | {longest: message[longest][: len(message[longest]) * 9 // 10 - 1] + "…"}
    return written


def _contact() -> str:
    """Say whom a push service may ask about this server. Apple's refuses `localhost`."""
    host = urlsplit(settings.PUBLIC_URL).hostname or ""
    return f"https://{host}" if "." in host else "mailto:hexfront@example.org"


def _failure(status: int, retry_after: str) -> Exception:
    answered = f"The push service answered {status}."
    if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        return DeviceGone(answered)
    passing = (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)
    if status not in passing and status < HTTPStatus.INTERNAL_SERVER_ERROR:
        return Undeliverable(answered)
    with suppress(ValueError, TypeError):
        if retry_after.isdecimal():
            seconds = float(retry_after)
        else:
            seconds = (parsedate_to_datetime(retry_after) - timezone.now()).total_seconds()
        return TryLater(answered, min(max(seconds, 1), LONGEST_WAIT_SECONDS))
    return TryLater(answered)
