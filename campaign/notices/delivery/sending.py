"""What mail, pushes and webhooks share: how a try can fail, and how a deadline reads."""

from datetime import timedelta
from zoneinfo import ZoneInfo

from django.utils.dateformat import format as format_date

from campaign.models import Notice

FIRST_WAIT = timedelta(seconds=10)
LONGEST_WAIT = timedelta(hours=1)
TRIED_FOR = timedelta(days=3)


class TryLater(Exception):
    """A failure that may pass. Its words are for logs and GMs, so they never hold an address."""

    def __init__(self, problem: str, seconds: float | None = None) -> None:
        super().__init__(problem)
        self.seconds = seconds

    def wait(self, attempt: int) -> timedelta:
        """Return the wait that the service asked for, or else one that doubles at each attempt."""
        if self.seconds:
            return timedelta(seconds=self.seconds)
        return min(FIRST_WAIT * (1 << min(attempt - 1, 20)), LONGEST_WAIT)


class Undeliverable(Exception):
    """A failure that another try would repeat."""


def due_line(notice: Notice) -> list[str]:
    """Word the deadline in the club's own time zone, since a mail cannot know its reader's."""
    if notice.due is None:
        return []
    zone = ZoneInfo((notice.campaign.settings["schedule"] or {}).get("timezone", "UTC"))
    return [f"Deadline: {format_date(notice.due.astimezone(zone), 'D j M, H:i T')}"]
