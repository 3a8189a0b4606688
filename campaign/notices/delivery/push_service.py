"""Sends one push message to a browser's push service, as RFC 8030 describes."""

import json
import re
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from typing import cast
from urllib.parse import urlsplit

from django.conf import settings
from django.core.cache import cache
from django.utils import timezone

from accounts.models import PushDevice
from accounts.push.devices import check_address
from accounts.push.server_key import server_key
from campaign.notices.delivery.sending import TryLater, Undeliverable
from rulebook.refusal import Refusal

TIMEOUT_SECONDS = 10
LONGEST_WAIT_SECONDS = 24 * 60 * 60
# Firefox on Android takes a body of 2,744 bytes, of which the encryption uses 103 (RFC 8291).
MOST_BYTES = 2_641
# Apple asks for a new token at most once an hour. RFC 8292 lets one last a day.
TOKEN_USED_SECONDS = 6 * 60 * 60
TOKEN_VALID_SECONDS = 2 * TOKEN_USED_SECONDS

# An address in digits, a name with no dot, or one that is not on the internet.
_PRIVATE_HOST = re.compile(
    r"[^.]*|.*\.(\d+|arpa|corp|example|home|internal|invalid|lan|local|localdomain|localhost|test)"
)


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
    headers = {"Urgency": "high", "Topic": topic} if topic else {"Urgency": "normal"}
    try:
        with requests.Session() as session:
            session.max_redirects, session.trust_env = 0, False
            pywebpush.webpush(
                subscription,
                _fitted(message),
                ttl=seconds,
                headers=headers | {"Authorization": _authorization(device.endpoint)},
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


def _authorization(endpoint: str) -> str:
    """Return the server's signed token for the endpoint's service (RFC 8292)."""
    import pywebpush

    key, address = server_key(), urlsplit(endpoint)
    claims = {"aud": f"{address.scheme}://{address.netloc}", "sub": _contact()}

    def sign() -> str:
        expiry = {"exp": int(time.time()) + TOKEN_VALID_SECONDS}
        return str(pywebpush.Vapid.from_string(key.private).sign(claims | expiry)["Authorization"])

    name = "/".join(["push-token", key.public, *claims.values()])
    return cast(str, cache.get_or_set(name, sign, TOKEN_USED_SECONDS))


def _contact() -> str:
    """Say whom a push service may ask about this server. Apple's refuses a private name."""
    host = urlsplit(settings.PUBLIC_URL).hostname or ""
    return "mailto:hexfront@example.org" if _PRIVATE_HOST.fullmatch(host) else f"https://{host}"


def _failure(status: int, retry_after: str) -> Exception:
    answered = f"The push service answered {status}."
    if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        return DeviceGone(answered)
    # Microsoft's service asks for fewer pushes with a 406.
    passing = (HTTPStatus.NOT_ACCEPTABLE, HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)
    if status not in passing and status < HTTPStatus.INTERNAL_SERVER_ERROR:
        return Undeliverable(answered)
    with suppress(ValueError, TypeError):
        if retry_after.isdecimal():
            seconds = float(retry_after)
        else:
            seconds = (parsedate_to_datetime(retry_after) - timezone.now()).total_seconds()
        return TryLater(answered, min(max(seconds, 1), LONGEST_WAIT_SECONDS))
    return TryLater(answered)
