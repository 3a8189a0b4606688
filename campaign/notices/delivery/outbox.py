"""Delivers stored notices. The rows are the record of the work; Celery only wakes a worker.

A claim is one conditional UPDATE that also puts `next_try` off, so a notice whose worker died
simply falls due again. It is then sent twice at worst, and never lost.
"""

import logging
from datetime import datetime, timedelta

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from accounts.models import NoticeKind
from campaign.models import Notice
from campaign.notices.delivery import channels, mail, pushes
from campaign.notices.delivery.sending import CLAIM, TRIED_FOR, TryLater, Undeliverable
from campaign.notices.services import reminders
from campaign.notices.services.drafts import Lane, wake_worker

logger = logging.getLogger(__name__)

KEPT_FOR = timedelta(days=180)


def sweep() -> None:
    """Wake the lanes that have work, delete old notices and file reminders."""
    now = timezone.now()
    for lane in Lane:
        if (pushes.due(now) if lane == Lane.PUSH else _due(lane, now)).exists():
            wake_worker(lane)
    old = Notice.objects.filter(at__lt=now - KEPT_FOR)
    if old.exists():
        old.delete()
    reminders.remind()


def deliver(lane: Lane) -> None:
    """Send notices until none in the lane is due. Safe to run in several workers at once."""
    if lane == Lane.PUSH:
        pushes.deliver()
        return
    while notice := _due(lane, timezone.now()).select_related("campaign", "user").first():
        if claim(notice):
            _try_to_send(notice)


def claim(notice: Notice) -> bool:
    """Take a notice for this worker. False if another was first."""
    unclaimed = Notice.objects.filter(pk=notice.pk, attempt=notice.attempt, next_try__isnull=False)
    notice.attempt += 1
    return bool(unclaimed.update(attempt=notice.attempt, next_try=timezone.now() + CLAIM))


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


def _try_to_send(notice: Notice) -> None:
    held = Notice.objects.filter(pk=notice.pk, attempt=notice.attempt, next_try__isnull=False)
    try:
        _check_worth_sending(notice)
        if notice.user:
            mail.send(notice, notice.user)
        else:
            channels.send(notice)
    except TryLater as failure:
        wait = failure.wait(notice.attempt)
        logger.warning("Notice %s is tried again in %s. %s", notice.id, wait, failure)
        held.update(next_try=timezone.now() + wait)
    except Undeliverable as failure:
        logger.warning("Notice %s is not sent. %s", notice.id, failure)
        held.update(next_try=None)
    except Exception:
        # One notice's fault must not hold up the others. Its claim runs out, and it is tried again.
        logger.exception("Notice %s could not be sent.", notice.id)
    else:
        held.update(next_try=None, sent_at=timezone.now())


def _check_worth_sending(notice: Notice) -> None:
    now = timezone.now()
    if now - notice.at > TRIED_FOR:
        raise Undeliverable(f"It has waited for over {TRIED_FOR.days} days.")
    if notice.kind == NoticeKind.DEADLINE and notice.due and notice.due < now:
        raise Undeliverable("Its deadline has passed.")
