"""A person's notices, and a campaign's channel."""

from datetime import datetime
from typing import NotRequired

from django.db.models import QuerySet
from typing_extensions import TypedDict

from accounts.models import User
from campaign.core.paging import newest_first
from campaign.core.viewer import Viewer
from campaign.models import Campaign, Channel, Notice
from rulebook.refusal import NotYours

# How the name of the question whether a player is coming begins.
ATTENDANCE = "attendance/"


class NoticeDocument(TypedDict):
    """Something that you are told or asked.

    `path` is the page to open. `kind` is one of the keys of your preferences.

    One that `asks` waits for you, and is reworded once it does not. `replay` is the page of the
    computer battle that it tells of. One that `asks_attendance` is answered by `PUT attendance/`.
    """

    id: str
    campaign: str
    campaign_name: str
    kind: str
    at: datetime
    title: str
    text: str
    path: str
    due: datetime | None
    read: bool
    asks: bool
    asks_attendance: bool
    replay: str | None


class ChannelDocument(TypedDict):
    """The club's Discord or Slack channel.

    `address` is null with no channel. A `stopped` one must be saved again to resume.
    With `gazette`, each turn's digest is posted as the gazette.
    """

    address: str | None
    kinds: list[str]
    stopped: bool
    problem: str
    posted_at: datetime | None
    waiting: int
    gazette: NotRequired[bool]


def unread(user: User) -> QuerySet[Notice]:
    return user.notices.filter(listed=True, read=False)


def notices(
    user: User,
    after: str | None,
    limit: int,
    *,
    only_unread: bool = False,
    campaign_id: str | None = None,
) -> list[NoticeDocument]:
    listed = (unread(user) if only_unread else user.notices.filter(listed=True)).select_related(
        "campaign"
    )
    if campaign_id is not None:
        listed = listed.filter(campaign=campaign_id)
    return [
        {
            "id": notice.id,
            "campaign": notice.campaign_id,
            "campaign_name": notice.campaign.name,
            "kind": notice.kind,
            "at": notice.at,
            "title": notice.title,
            "text": notice.text,
            "path": notice.path,
            "due": notice.due,
            "read": notice.read,
            "asks": bool(notice.question),
            "asks_attendance": notice.question.startswith(ATTENDANCE),
            "replay": notice.replay or None,
        }
        for notice in newest_first(listed, after, limit)
    ]


def channel(viewer: Viewer) -> ChannelDocument:
    if not viewer.is_gm:
        raise NotYours("gm_only", "Only the GM can see the channel's settings.")
    row = Channel.objects.filter(campaign=viewer.campaign).first() or Channel(kinds=[])
    document: ChannelDocument = {
        "address": row.address or None,
        "kinds": row.kinds,
        "stopped": row.stopped,
        "problem": row.problem,
        "posted_at": row.posted_at,
        "waiting": viewer.campaign.notices.filter(user=None, next_try__isnull=False).count(),
    }
    if row.gazette:
        document["gazette"] = True
    return document


def channel_takes_gazette(campaign: Campaign) -> bool:
    return Channel.objects.filter(campaign=campaign, gazette=True).exists()
