"""Delivers the pushes that wait, one for each notice and device, by the outbox's method."""

import hashlib
import logging
from datetime import datetime

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import PushDevice, User
from campaign.models import Notice, Push
from campaign.notices.delivery import push_service
from campaign.notices.delivery.sending import CLAIM, TRIED_FOR, TryLater, Undeliverable
from campaign.notices.services.drafts import gets_push, preferences_of

logger = logging.getLogger(__name__)


def due(now: datetime) -> QuerySet[Push]:
    return Push.objects.filter(next_try__lte=now).order_by("next_try", "pk")


def deliver() -> None:
    """Send pushes until none is due. Safe to run in several workers at once."""
    related = ("notice__campaign", "device__user__preferences")
    while push := due(timezone.now()).select_related(*related).first():
        unclaimed = Push.objects.filter(pk=push.pk, attempt=push.attempt, next_try=push.next_try)
        if unclaimed.update(attempt=push.attempt + 1, next_try=timezone.now() + CLAIM):
            _try_to_send(push)


def _try_to_send(push: Push) -> None:
    notice, user, now = push.notice, push.device.user, timezone.now()
    held = Push.objects.filter(pk=push.pk)
    expires = min(notice.at + TRIED_FOR, notice.due or notice.at + TRIED_FOR)
    if expires <= now or not _is_wanted(notice, user):
        held.delete()
        return
    if quiet_ends := preferences_of(user).quiet_ends(now):
        held.update(next_try=quiet_ends, attempt=push.attempt)
        return
    try:
        seconds = int((expires - now).total_seconds())
        push_service.send(push.device, _message(notice), seconds, _topic(notice))
    except TryLater as failure:
        wait = failure.wait(push.attempt + 1)
        logger.warning("The push of notice %s is tried again in %s. %s", notice.id, wait, failure)
        held.update(next_try=timezone.now() + wait)
    except push_service.DeviceGone:
        PushDevice.objects.filter(pk=push.device_id).delete()
    except Undeliverable as failure:
        logger.warning("Notice %s is not pushed. %s", notice.id, failure)
        held.delete()
    except Exception:
        # One push's fault must not hold up the others. Its claim runs out, and it is tried again.
        logger.exception("Notice %s could not be pushed.", notice.id)
    else:
        held.delete()


def _is_wanted(notice: Notice, user: User) -> bool:
    """Say whether it is still news to the device's user, who may since have become another."""
    is_answered = notice.past_title and not notice.question
    return (
        user.id == notice.user_id and not (notice.read or is_answered) and gets_push(user, notice)
    )


def _message(notice: Notice) -> dict[str, str]:
    """Word a push. A device shows one message for each `tag`, so one sent twice is seen once."""
    return {
        "title": f"{notice.campaign.name}: {notice.title}",
        "text": notice.text,
        "path": notice.path,
        "tag": _topic(notice) or notice.id,
    }


def _topic(notice: Notice) -> str:
    """Name the notice's question, if it has one, in a way that tells the push service nothing."""
    asked = f"{notice.campaign_id}/{notice.user_id}/{notice.question}"
    return hashlib.sha256(asked.encode()).hexdigest()[:32] if notice.question else ""
