"""Discord's and Slack's incoming webhooks: their addresses, and what is posted to them."""

import json
import re
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from importlib.metadata import version

from django.conf import settings
from django.utils.encoding import iri_to_uri
from urllib3 import encode_multipart_formdata

from campaign.notices.delivery.sending import TryLater
from campaign.notices.delivery.webhook_answers import DISCORD_NEEDS_THREAD, Answer
from rulebook.refusal import Illegal, Malformed
from rulebook.schema import Document

TIMEOUT_SECONDS = 10
LONGEST_ANSWER = 64 * 1024
SLACK_SECONDS_A_POST = 1
# An address with no version gets version 6, which counts its waits in milliseconds.
DISCORD_API = "/api/v10"
DISCORD_LENGTH = 2_000
DISCORD_THREAD_NAME_LENGTH = 100
DISCORD_MENTIONS = 40  # More would leave no room for the news.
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


@dataclass(frozen=True)
class Picture:
    """A WebP picture. Discord is sent it, and Slack only its public `address`, if it has one."""

    name: str
    content: bytes
    address: str = ""


@dataclass(frozen=True)
class Post:
    """What a message holds under its heading."""

    lines: list[str]
    pictures: Sequence[Picture] = ()


@dataclass(frozen=True)
class Posted:
    """The outcome of a post.

    `rest` is the seconds to wait before the next post. `thread` is one that this post began.
    """

    rest: float
    thread: str = ""


@dataclass(frozen=True, repr=False)
class Webhook:
    """A checked webhook address, and the service that it belongs to."""

    service: str
    secure: bool
    host: str
    path: str


def read_webhook(address: str) -> Webhook:
    """Check a webhook's address. No refusal repeats it, since it is a secret."""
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


def post(
    webhook: Webhook,
    heading: str,
    body: Post,
    link: str,
    topic: str = "",
    awaited: Sequence[str] = (),
) -> Posted:
    """Posts one message. In a Discord forum, it begins a thread that is named `topic`.

    On Discord it mentions the users whose ids are `awaited`, and nobody else.
    """
    if webhook.service == "slack":
        _request(webhook, webhook.path, _for_slack(heading, body, link)).require_success()
        return Posted(SLACK_SECONDS_A_POST)
    path = DISCORD_API + webhook.path[webhook.path.index("/webhooks/") :]
    # Without `wait`, Discord reports success for a message that it did not save.
    path += "&wait=true" if "?" in path else "?wait=true"
    message = _for_discord(heading, body.lines, link, awaited[:DISCORD_MENTIONS])

    def send() -> Answer:
        answer = _request(webhook, path, message, body.pictures)
        # The news is worth more than a picture that is too large, or that a filter dislikes.
        if body.pictures and answer.refuses_content and answer.error != DISCORD_NEEDS_THREAD:
            return _request(webhook, path, message)
        return answer

    answer, thread = send(), ""
    # Only this refusal shows that the channel is a forum: a webhook cannot read its channel.
    if answer.error == DISCORD_NEEDS_THREAD:
        name = (topic or heading).encode("utf-16-le")[: 2 * DISCORD_THREAD_NAME_LENGTH]
        message["thread_name"] = name.decode("utf-16-le", "ignore")
        answer = send()
        thread = answer.field("channel_id")
    answer.require_success()
    return Posted(answer.rest, thread if re.fullmatch(r"[0-9]{1,20}", thread) else "")


def _for_discord(heading: str, lines: list[str], link: str, awaited: Sequence[str]) -> Document:
    def escape(text: str) -> str:
        return _MARKDOWN.sub(r"\\\g<0>", _inert(text))

    opening = " ".join([f"**{escape(heading)}**", *(f"<@{user}>" for user in awaited)])
    return {
        "content": _fit(opening, lines, link, escape, DISCORD_LENGTH),
        "allowed_mentions": {"parse": []} | ({"users": list(awaited)} if awaited else {}),
        "flags": DISCORD_SUPPRESS_EMBEDS,
    }


def _for_slack(heading: str, body: Post, link: str) -> Document:
    def escape(text: str) -> str:
        return _inert(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")

    # As an attachment, a picture that Slack cannot fetch is left out. A block would fail the post.
    shown = [{"fallback": p.name, "image_url": p.address} for p in body.pictures if p.address]
    return {
        "text": _fit(escape(heading), body.lines, link, escape, SLACK_LENGTH),
        "mrkdwn": False,
        "unfurl_links": False,
        "unfurl_media": False,
    } | ({"attachments": shown} if shown else {})


def _inert(text: str) -> str:
    """Break up whatever the service would turn into a mention or a link."""
    return _LIVE.sub("\\g<0>\N{ZERO WIDTH SPACE}", text)


def _fit(heading: str, lines: list[str], link: str, escape: Callable[[str], str], most: int) -> str:
    """Cut the lines to length and then escape them, so that no escape is cut in half."""
    text, cut = "\n".join(lines)[: most + 1], ""
    while True:
        message = "\n".join(part for part in (heading, escape(text) + cut, link) if part)
        if len(message.encode("utf-16-le")) // 2 <= most or not text:
            return message
        text, cut = text[: len(text) * 9 // 10], "…"


def _request(
    webhook: Webhook, path: str, message: Document, files: Sequence[Picture] = ()
) -> Answer:
    """Send the post. http.client follows no redirect, so it cannot be led to another host."""
    connect = HTTPSConnection if webhook.secure else HTTPConnection
    body, content_type = json.dumps(message).encode(), "application/json"
    if files:
        parts = {f"files[{at}]": (f.name, f.content, "image/webp") for at, f in enumerate(files)}
        body, content_type = encode_multipart_formdata({"payload_json": body, **parts})
    headers = {"Content-Type": content_type, "User-Agent": _agent(webhook.service)}
    try:
        with closing(connect(webhook.host, timeout=TIMEOUT_SECONDS)) as connection:
            connection.request("POST", path, body, headers)
            with connection.getresponse() as response:
                content = response.read(LONGEST_ANSWER)
                return Answer(webhook.service, response.status, response.headers, content)
    except (OSError, HTTPException) as error:
        name = webhook.service.title()
        raise TryLater(f"{name} could not be reached: {type(error).__name__}.") from None


def _agent(service: str) -> str:
    """The User-Agent. Discord may block a request whose agent has any other form."""
    release = version("hexfront")
    if service == "slack":
        return f"Hexfront/{release}"
    return (
        f"DiscordBot ({iri_to_uri(settings.PUBLIC_URL) or 'http://localhost'}, {release}) Hexfront"
    )
