"""The club's channel: the GM sets it up, and the outbox posts to it."""

from collections.abc import Callable, Collection
from datetime import timedelta

from django.conf import settings
from django.urls import reverse
from django.utils import timezone

from accounts import discord
from accounts.ids import new_id
from accounts.models import NoticeKind
from accounts.throttle import Limit
from campaign.core.events.access import GmChangedChannel
from campaign.core.locking import Caller, Change, lock_campaign
from campaign.models import Channel, Notice
from campaign.notices.delivery import webhooks
from campaign.notices.delivery.sending import TryLater, Undeliverable, due_line
from campaign.notices.delivery.webhook_answers import WebhookGone
from campaign.notices.selectors.awaited import awaited_users
from campaign.notices.services.drafts import Draft, store
from rulebook.refusal import Malformed, Refusal

CONNECTIONS = Limit("changes of channel", 20, timedelta(hours=1))
# A shorter outage mends itself, and is not worth a GM's attention.
LONG_DELAY = timedelta(hours=1)
# What writes a post as it is sent, by the first part of its key. Higher packages fill it.
WRITERS: dict[str, Callable[[Notice], webhooks.Post]] = {}


def connect(
    caller: Caller,
    campaign_id: str,
    *,
    address: str,
    kinds: Collection[str] = tuple(Channel.KINDS),
    gazette: bool = False,
) -> None:
    """Set the channel and greet it, so that the GM sees at once whether the address works."""
    with lock_campaign(campaign_id, caller) as change:
        change.require_gm()
        service = webhooks.read_webhook(address).service
        if not kinds:
            raise Malformed("kinds", "Pick at least one thing to post.")
        kinds = [*kinds, NoticeKind.DIGEST] if gazette else kinds  # It takes the digest's place.
        wanted = [kind.value for kind in Channel.KINDS if kind in kinds]
        same = Channel.objects.filter(campaign=change.campaign, address=address, stopped=False)
        if same.update(kinds=wanted, gazette=gazette):
            return
        CONNECTIONS.count(str(caller.user))
        _remove_channel(change)
        Channel.objects.create(
            campaign=change.campaign, address=address, kinds=wanted, gazette=gazette
        )
        change.log.add(GmChangedChannel(service=service))
        hello = "The campaign's public news will be posted here."
        page = reverse("campaign-map", args=[campaign_id])
        greeting = Draft(None, NoticeKind(wanted[0]), f"hello/{new_id()}", "", hello, page)
        store(change.campaign, [greeting], change.now)


def disconnect(caller: Caller, campaign_id: str) -> None:
    with lock_campaign(campaign_id, caller) as change:
        change.require_gm()
        if _remove_channel(change):
            change.log.add(GmChangedChannel(service=None))


def _remove_channel(change: Change) -> bool:
    """Delete the channel and cancel its waiting posts. False if there was none."""
    change.campaign.notices.filter(user=None).exclude(next_try=None).update(next_try=None)
    return Channel.objects.filter(campaign=change.campaign).delete()[0] > 0


def send(notice: Notice) -> None:
    """Post a notice, and record on the channel how that went."""
    channel = Channel.objects.filter(campaign=notice.campaign, stopped=False).first()
    if channel is None:
        raise Undeliverable("The campaign no longer has a channel that works.")
    # The GM may give another address while this post is under way.
    row = Channel.objects.filter(campaign=notice.campaign, address=channel.address)
    try:
        posted = _post(channel, notice)
    except WebhookGone as failure:
        if row.update(stopped=True, problem=str(failure)):
            title = "Posts to the club's channel have stopped"
            _tell_gms(notice, f"channel-stopped/{notice.id}", title, failure)
        raise
    except Undeliverable as failure:
        if row.update(problem=str(failure)):
            title = "A post to the club's channel was refused"
            _tell_gms(notice, f"channel-refused/{timezone.now().date()}", title, failure)
        raise
    except TryLater as failure:
        if row.update(problem=str(failure)) and timezone.now() - notice.at > LONG_DELAY:
            title = "Posts to the club's channel are delayed"
            _tell_gms(notice, f"channel-delayed/{notice.id}", title, failure)
        raise
    now = timezone.now()
    row.update(
        # The rest of a forum's posts follow the first, in its thread.
        address=channel.address + (f"?thread_id={posted.thread}" if posted.thread else ""),
        problem="",
        posted_at=now,
        rests_until=now + timedelta(seconds=posted.rest),
    )


def _post(channel: Channel, notice: Notice) -> webhooks.Posted:
    try:
        webhook = webhooks.read_webhook(channel.address)
    except Refusal:
        raise WebhookGone("This server no longer posts to that host.") from None
    heading = " · ".join(part for part in (notice.campaign.name, notice.title) if part)
    post = WRITERS.get(notice.key.partition("/")[0], _as_stored)(notice)
    link = settings.PUBLIC_URL + notice.path if settings.PUBLIC_URL else ""
    awaited = discord.ids_of(awaited_users(notice))
    return webhooks.post(webhook, heading, post, link, notice.campaign.name, awaited)


def _as_stored(notice: Notice) -> webhooks.Post:
    return webhooks.Post([line for line in (*due_line(notice), notice.text) if line])


def _tell_gms(notice: Notice, key: str, title: str, failure: Exception) -> None:
    campaign = notice.campaign
    page = reverse("desk-channel", args=[campaign.id])
    gms = campaign.gms.values_list("id", flat=True)
    drafts = [Draft(gm, NoticeKind.GM, key, title, str(failure), page) for gm in gms]
    store(campaign, drafts, timezone.now())
