"""Queues each new gazette for the club's channel, if that takes it."""

from django.dispatch import receiver
from django.urls import reverse

from accounts.models import NoticeKind
from campaign.core.events.campaigns import CampaignEnded
from campaign.core.events.turns import TurnEnded
from campaign.core.locking import Change
from campaign.core.signals import change_ending
from campaign.gazette import posts
from campaign.notices.delivery import channels
from campaign.notices.selectors.notices import channel_takes_gazette
from campaign.notices.services.drafts import Draft, store

channels.WRITERS[posts.KEY] = posts.write_post


@receiver(change_ending)
def queue_gazette(change: Change, **_: object) -> None:
    campaign = change.campaign
    ends = any(TurnEnded.matches(e) or CampaignEnded.matches(e) for e in change.log.events)
    if not (ends and channel_takes_gazette(campaign)):
        return
    page = reverse("campaign-gazette", args=[campaign.id])
    for turn in campaign.turns.filter(abandoned=False, ended_at=change.now).defer("snapshot"):
        title, path = f"The gazette of turn {turn.number}", f"{page}?turn={turn.number}"
        draft = Draft(None, NoticeKind.DIGEST, posts.key_of(turn), title, "", path)
        store(campaign, [draft], change.now)
