"""Delivers stored notices. The rows are the record of the work; Celery only wakes a worker."""

from datetime import datetime, timedelta

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from accounts.models import NoticeKind
from campaign.models import Notice
from campaign.notices.delivery import channels, mail, pushes
from campaign.notices.delivery.attempts import Outcome, attempt, held
from campaign.notices.delivery.sending import TRIED_FOR, Undeliverable
from campaign.notices.services.drafts import Lane, wake_worker

KEPT_FOR = timedelta(days=180)


def sweep() -> None:
    """Wake the lanes that have work, and delete old notices."""
    now = timezone.now()
    for lane in Lane:
        if (pushes.due(now) if lane == Lane.PUSH else _due(lane, now)).exists():
            wake_worker(lane)
    old = Notice.objects.filter(at__lt=now - KEPT_FOR)
    if old.exists():
        old.delete()


def deliver(lane: Lane) -> None:
    """Send notices until none in the lane is due. Safe to run in several workers at once."""
    if lane == Lane.PUSH:
        pushes.deliver()
        return
    while notice := _due(lane, timezone.now()).select_related("campaign", "user").first():
        if (outcome := attempt(notice, _send)) != Outcome.WAITS:
            sent_at = timezone.now() if outcome == Outcome.SENT else None
            held(notice).update(next_try=None, sent_at=sent_at)


def _due(lane: Lane, now: datetime) -> QuerySet[Notice]:
    due = Notice.objects.filter(next_try__isnull=False, next_try__lte=now).order_by(
        "next_try", "pk"
    )
    if lane == Lane.MAIL:
        return due.exclude(user=None)
    # A channel hears its news in order, so one post that must wait holds back the rest.
    earlier = Notice.objects.filter(
        campaign=OuterRef("campaign"), user=None, next_try__isnull=False, pk__lt=OuterRef("pk")
    )
    return due.filter(~Exists(earlier), user=None).exclude(campaign__channel__rests_until__gt=now)


def _send(notice: Notice) -> None:
    now = timezone.now()
    if now - notice.at > TRIED_FOR:
        raise Undeliverable(f"It has waited for over {TRIED_FOR.days} days.")
    if notice.kind == NoticeKind.DEADLINE and notice.due and notice.due < now:
        raise Undeliverable("Its deadline has passed.")
    if notice.user:
        mail.send(notice, notice.user)
    else:
        channels.send(notice)
