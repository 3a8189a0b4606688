"""What Discord's and Slack's answers mean, in words that tell a GM what to do."""

import json
import math
import re
from dataclasses import dataclass
from http import HTTPStatus
from http.client import HTTPMessage

from campaign.notices.delivery.sending import TryLater, Undeliverable

LONGEST_REST_SECONDS = 60 * 60
DISCORD_NEEDS_THREAD = "220001"

_NEW_WEBHOOK = "the webhook is wrong, moved or deleted. Make a new one."
_OTHER_THREAD = "Take ?thread_id= and its number off the address, or name another thread."
# By Discord's JSON error code or Slack's error word. Each refuses every post, and not just one.
_LASTING = {
    "10003": f"its channel or thread is deleted. {_OTHER_THREAD}",
    "10015": _NEW_WEBHOOK,
    "40067": "this forum wants a tag on each post. Start a post there yourself, and add "
    "?thread_id= and the post's ID to the address.",
    "40333": "it blocks this server's requests. Tell whoever runs the server.",
    "50001": "the webhook may not post in that channel.",
    "50013": "the webhook may not post in that channel.",
    "50027": _NEW_WEBHOOK,
    "50083": f"the thread is archived. {_OTHER_THREAD}",
    "160005": f"the thread is locked. {_OTHER_THREAD}",
    "action_prohibited": "an admin of the workspace forbids this webhook to post.",
    "channel_is_archived": "the channel is archived. Make a webhook for another.",
    "channel_not_found": "the channel is deleted. Make a webhook for another.",
    "invalid_token": _NEW_WEBHOOK,
    "no_active_hooks": "the webhook is turned off.",
    "no_service": _NEW_WEBHOOK,
    "no_service_id": _NEW_WEBHOOK,
    "no_team": "the workspace no longer exists.",
    "posting_to_general_channel_denied": "the webhook's maker may not post in that channel.",
    "team_disabled": "the workspace is no longer active.",
    "user_not_found": "the person whom the webhook posts to is gone. Make a new one.",
}
_OF_ONE_POST = {
    "200000": "the club's AutoMod blocked its words.",
    "200001": "the club's AutoMod blocked its title.",
    "240000": "its link to this site was blocked as harmful.",
}


class WebhookGone(Undeliverable):
    """The webhook itself is refused. Discord bans a server that keeps trying one."""


@dataclass(frozen=True)
class Answer:
    """A service's HTTP answer to a post."""

    service: str
    status: int
    headers: HTTPMessage
    body: bytes

    def field(self, key: str) -> str:
        """A value in a JSON body, as text. It is blank for any other body, such as a proxy's."""
        try:
            document = json.loads(self.body)
        except (ValueError, RecursionError):
            return ""
        return str(document.get(key, "")) if isinstance(document, dict) else ""

    @property
    def error(self) -> str:
        """The service's code for the failure. Its free text could quote the secret address."""
        code = self.field("code") if self.service == "discord" else self.body.decode("latin-1")
        return code if re.fullmatch(r"[0-9]{1,9}|[a-z_]{1,40}", code) else ""

    @property
    def rest(self) -> float:
        """How many seconds Discord wants before the next post."""
        spent = self.headers["X-RateLimit-Remaining"] == "0"
        return (_seconds(self.headers["X-RateLimit-Reset-After"]) or 0) if spent else 0

    @property
    def refuses_content(self) -> bool:
        return self.status in (HTTPStatus.BAD_REQUEST, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)

    def require_success(self) -> None:
        status, name, error = self.status, self.service.title(), self.error
        if status < HTTPStatus.MULTIPLE_CHOICES:
            return
        if status == HTTPStatus.TOO_MANY_REQUESTS:
            wait = _seconds(self.field("retry_after")) or _seconds(self.headers["Retry-After"])
            raise TryLater(f"{name} asked for fewer posts.", wait)
        answered = f"{name} answered {status}" + (f" ({error})" if error else "")
        if status >= HTTPStatus.INTERNAL_SERVER_ERROR or status == HTTPStatus.REQUEST_TIMEOUT:
            raise TryLater(f"{answered}: it has a fault of its own.")
        if error in _LASTING:
            raise WebhookGone(f"{answered}: {_LASTING[error]}")
        if error in _OF_ONE_POST:
            raise Undeliverable(f"{answered} to a post: {_OF_ONE_POST[error]}")
        if self.refuses_content:
            raise Undeliverable(f"{answered} to a post: it would not take its content.")
        raise WebhookGone(f"{answered}: {_NEW_WEBHOOK}")


def _seconds(text: str | None) -> float | None:
    try:
        seconds = float(text or "")
    except ValueError:
        return None
    return min(max(seconds, 1), LONGEST_REST_SECONDS) if math.isfinite(seconds) else None
