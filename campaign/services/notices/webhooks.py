"""Discord's and Slack's incoming webhooks: their addresses, their bodies and their answers."""

import json
import math
import re
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException, HTTPMessage, HTTPSConnection

from django.conf import settings

from campaign.services.notices.sending import TryLater, Undeliverable
from rulebook.documents import Document
from rulebook.refusal import Illegal, Malformed

TIMEOUT_SECONDS = 10
LONGEST_REST_SECONDS = 60 * 60
SLACK_SECONDS_A_POST = 1
DISCORD_LENGTH = 2_000
SLACK_LENGTH = 4_000
DISCORD_SUPPRESS_EMBEDS = 1 << 2

_ADDRESS = re.compile(
    r"(?P<scheme>https?)://(?P<host>[a-z\d.-]+(:\d{1,5})?)(?P<path>/.*)", re.I | re.A
)
_PATHS = {
    "discord": re.compile(r"/api(/v\d+)?/webhooks/\d+/[\w-]+(\?thread_id=\d+)?", re.A),
    "slack": re.compile(r"/(services|hooks)(/[\w-]+)+", re.A),
}
# After one of these, a space of no width keeps a mention or an address from being recognised.
_LIVE = re.compile(r"@|:(?=/)|\.(?=[^\W\d])|(?<=\d)\.(?=\d+\.\d)")
_MARKDOWN = re.compile(r"[\\*_~`|<>#\[\]():-]")


class Gone(Undeliverable):
    """The webhook itself is refused. Discord bans a server that keeps trying one."""


@dataclass(frozen=True, repr=False)
class Webhook:
    service: str
    secure: bool
    host: str
    path: str


def read_webhook(address: str) -> Webhook:
    """No refusal repeats the address, which is a secret."""
    parts = _ADDRESS.fullmatch(address)
    if parts is None:
        raise Malformed("address", "Paste the webhook's whole address, which starts with https://.")
    scheme, host = parts["scheme"].lower(), parts["host"].lower()
    if f"{scheme}://{host}" not in settings.WEBHOOK_ORIGINS:
        allowed = ", ".join(settings.WEBHOOK_ORIGINS) or "no host"
        detail = f"This server posts only to {allowed}."
        raise Illegal("host_not_allowed", detail, field="address")
    for service, pattern in _PATHS.items():
        if pattern.fullmatch(parts["path"]):
            return Webhook(service, scheme == "https", host, parts["path"])
    raise Malformed("address", "This is not the address of a Discord or Slack webhook.")


def post(webhook: Webhook, heading: str, lines: list[str], link: str) -> float:
    """Returns how many seconds the service wants before the next post."""
    if webhook.service == "discord":
        # Without `wait`, Discord reports success for a message that it did not save.
        path = f"{webhook.path}{'&' if '?' in webhook.path else '?'}wait=true"
        headers = _request(webhook, path, _for_discord(heading, lines, link))
        spent = headers["X-RateLimit-Remaining"] == "0"
        return (_seconds(headers["X-RateLimit-Reset-After"]) or 0) if spent else 0
    _request(webhook, webhook.path, _for_slack(heading, lines, link))
    return SLACK_SECONDS_A_POST


def _for_discord(heading: str, lines: list[str], link: str) -> Document:
    def escape(text: str) -> str:
        return _MARKDOWN.sub(r"\\\g<0>", _inert(text))

    return {
        "content": _fit(f"**{escape(heading)}**", lines, link, escape, DISCORD_LENGTH),
        "allowed_mentions": {"parse": []},
        "flags": DISCORD_SUPPRESS_EMBEDS,
    }


def _for_slack(heading: str, lines: list[str], link: str) -> Document:
    def escape(text: str) -> str:
        return _inert(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")

    return {
        "text": _fit(escape(heading), lines, link, escape, SLACK_LENGTH),
        "mrkdwn": False,
        "unfurl_links": False,
        "unfurl_media": False,
    }


def _inert(text: str) -> str:
    return _LIVE.sub("\\g<0>\N{ZERO WIDTH SPACE}", text)


def _fit(heading: str, lines: list[str], link: str, escape: Callable[[str], str], most: int) -> str:
    """The lines are cut before they are escaped, so that no escape is cut in half."""
    text, cut = "\n".join(lines)[: most + 1], ""
    while True:
        message = "\n".join(part for part in (heading, escape(text) + cut, link) if part)
        if len(message.encode("utf-16-le")) // 2 <= most or not text:
            return message
        text, cut = text[: len(text) * 9 // 10], "…"


def _request(webhook: Webhook, path: str, body: Document) -> HTTPMessage:
    """http.client follows no redirect, so a post cannot be led to another host."""
    connect = HTTPSConnection if webhook.secure else HTTPConnection
    headers = {"Content-Type": "application/json", "User-Agent": "Hexfront"}
    try:
        with closing(connect(webhook.host, timeout=TIMEOUT_SECONDS)) as connection:
            connection.request("POST", path, json.dumps(body).encode(), headers)
            with connection.getresponse() as response:
                status, answered = response.status, response.headers
    except (OSError, HTTPException) as error:
        raise TryLater(f"The service could not be reached: {type(error).__name__}.") from None
    if status < HTTPStatus.MULTIPLE_CHOICES:
        return answered
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        raise TryLater("The service asked for fewer posts.", _seconds(answered["Retry-After"]))
    if status >= HTTPStatus.INTERNAL_SERVER_ERROR or status == HTTPStatus.REQUEST_TIMEOUT:
        raise TryLater(f"The service answered {status}.")
    if status in (HTTPStatus.BAD_REQUEST, HTTPStatus.REQUEST_ENTITY_TOO_LARGE):
        raise Undeliverable(f"The service refused a post with {status}.")
    raise Gone(f"The service answered {status}: the webhook is wrong, moved or deleted.")


def _seconds(header: str | None) -> float | None:
    try:
        seconds = float(header or "")
    except ValueError:
        return None
    return min(max(seconds, 1), LONGEST_REST_SECONDS) if math.isfinite(seconds) else None
