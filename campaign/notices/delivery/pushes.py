"""Delivers the pushes that wait, one for each notice and device."""

import hashlib
from datetime import datetime

from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from accounts.models import NoticeKind, PushDevice, User
from accounts.preferences import preferences_of
from campaign.models import Campaign, Notice, Push
from campaign.notices.delivery import push_service
from campaign.notices.delivery.attempts import Outcome, attempt
from campaign.notices.delivery.sending import TRIED_FOR
from campaign.notices.services.drafts import Draft, gets_push, store


def due(now: datetime) -> QuerySet[Push]:
    return Push.objects.filter(next_try__lte=now).order_by("next_try", "pk")


def deliver() -> None:
    """Send pushes until none is due. Safe to run in several workers at once."""
    related = ("notice__campaign", "device__user__preferences")
    while push := due(timezone.now()).select_related(*related).first():
        row = Push.objects.filter(pk=push.pk)
        if quiet_ends := preferences_of(push.device.user).quiet_ends(timezone.now()):
            row.update(next_try=quiet_ends)
        elif attempt(push, _send_if_wanted) != Outcome.WAITS:
            row.delete()


def _send_if_wanted(push: Push) -> None:
    notice = push.notice
    expires = min(notice.at + TRIED_FOR, notice.due or notice.at + TRIED_FOR)
    # Apple and Microsoft refuse a push that keeps for no seconds.
    seconds = int((expires - timezone.now()).total_seconds())
    if seconds > 0 and _is_wanted(notice, push.device.user):
        try:
            push_service.send(push.device, _message(notice), seconds, _topic(notice))
        except push_service.DeviceGone:
            _forget(push.device, notice.campaign)


@transaction.atomic
def _forget(device: PushDevice, campaign: Campaign) -> None:
    """Remove a device whose subscription has ended, and tell its user, who may not know."""
    PushDevice.objects.filter(pk=device.pk).delete()
    key, page = f"push-stopped/{device.id}", reverse("notice-preferences")
    title = f"Pushes to {device.name} have stopped"
    text = "Its browser ended them. Open this page there, and press Push to this device."
    told = Draft(device.user_id, NoticeKind.CHANGE, key, title, text, page)
    store(campaign, [told], timezone.now())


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
