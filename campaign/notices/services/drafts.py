"""Store new notices, and mark each for mail, push or the club's channel as its reader prefers."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from functools import partial

from django.conf import settings
from django.db import transaction
from django.db.models import Exists, OuterRef

from accounts.models import NoticeKind, PushDevice, User
from accounts.preferences import preferences_of
from battles.services.queue import publish
from campaign.models import Campaign, Channel, Notice, Push

TASK = "campaign.tasks.deliver_notices"
QUEUE = "notices"
# These only give news, so one is pushed only if it also asks something.
NEWS = (NoticeKind.CHANGE, NoticeKind.DIGEST)


class Lane(StrEnum):
    """A way to deliver notices. Each runs on its own, so that slow mail holds up no channel."""

    MAIL = "mail"
    CHANNEL = "channel"
    PUSH = "push"


@dataclass(frozen=True)
class Question:
    """What a notice asks, by its name in `questions`, and how it reads once that is answered."""

    name: str
    past_title: str
    past_text: str = ""


@dataclass(frozen=True)
class Draft:
    """A notice that is not yet stored. `user_id` is None for the club's channel."""

    user_id: str | None
    kind: NoticeKind
    key: str
    title: str
    text: str
    path: str
    due: datetime | None = None
    question: Question | None = None
    replay: str = ""

    def as_notice(self, campaign: Campaign, now: datetime) -> Notice:
        asked = self.question or Question("", "")
        fields = vars(self) | {"question": asked.name}
        past = {"past_title": asked.past_title, "past_text": asked.past_text}
        notice = Notice(campaign=campaign, at=now, **fields, **past)
        notice.record_mentions()
        return notice


def store(campaign: Campaign, drafts: Iterable[Draft], now: datetime) -> None:
    """Store drafts, and queue their delivery. One whose reader has had its key is dropped."""
    notices = [draft.as_notice(campaign, now) for draft in drafts]
    to_push = _address_people([notice for notice in notices if notice.user_id])
    _address_channel(campaign, [notice for notice in notices if not notice.user_id])
    # A reminder that nobody wants is kept too: its row is what stops the sweep from trying again.
    kept = [
        n
        for n in notices
        if n.listed or n.next_try or n.id in to_push or n.kind == NoticeKind.DEADLINE
    ]
    Notice.objects.bulk_create(kept, ignore_conflicts=True)
    lanes = {Lane.MAIL if n.user_id else Lane.CHANNEL for n in kept if n.next_try}
    if to_push:
        stored = Notice.objects.filter(id__in=to_push, user__push_devices__isnull=False)
        Push.objects.bulk_create(
            Push(notice_id=notice, device_id=device, next_try=now)
            for notice, device in stored.values_list("pk", "user__push_devices")
        )
        lanes.add(Lane.PUSH)
    for lane in lanes:
        transaction.on_commit(partial(wake_worker, lane), robust=True)


def wake_worker(lane: Lane) -> None:
    """Ask a worker to deliver a lane. The embedded server has a thread that watches each."""
    if settings.REDIS_URL:
        publish(TASK, QUEUE, lane.value)


def gets_mail(user: User, kind: str) -> bool:
    reachable = settings.SENDS_MAIL and user.is_active and bool(user.email)
    return reachable and preferences_of(user).wants(kind, "mail")


def gets_push(user: User, notice: Notice) -> bool:
    waits = notice.kind not in NEWS or bool(notice.question)
    return waits and user.is_active and preferences_of(user).wants(notice.kind, "push")


def _address_people(notices: list[Notice]) -> set[str]:
    """Set whether each notice is listed and mailed, and return the ids of those to be pushed."""
    subscribed = Exists(PushDevice.objects.filter(user=OuterRef("pk")))
    readers = User.objects.select_related("preferences").annotate(subscribed=subscribed)
    users, to_push = readers.in_bulk({n.user_id for n in notices}), set()
    for notice in notices:
        user = users[notice.user_id]
        notice.listed = preferences_of(user).wants(notice.kind, "app")
        notice.next_try = notice.at if gets_mail(user, notice.kind) else None
        if user.subscribed and gets_push(user, notice):
            to_push.add(notice.id)
    return to_push


def _address_channel(campaign: Campaign, notices: list[Notice]) -> None:
    """Queue the posts of the kinds that the channel wants."""
    if notices and (channel := Channel.objects.filter(campaign=campaign, stopped=False).first()):
        for notice in notices:
            notice.next_try = notice.at if notice.kind in channel.kinds else None
