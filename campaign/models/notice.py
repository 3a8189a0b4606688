"""Notices to people, and the club's channel that they can be posted to."""

from django.conf import settings
from django.db import models
from django.db.models import F, Q

from accounts.ids import new_id
from accounts.json_columns import JsonColumn
from accounts.models import NoticeKind, PushDevice
from campaign.models.campaign import Campaign
from campaign.models.mentions import NamesPeople


class NoticeQuerySet(models.QuerySet["Notice"]):
    """Notices, whose questions can be closed together."""

    def close_questions(self) -> None:
        """Put them in the past tense. One with no news besides its question is marked read."""
        self.filter(past_text="").update(read=True, next_try=None)
        self.update(question="", due=None, title=F("past_title"), text=F("past_text"))


class Notice(NamesPeople):
    """One fact, told to one person or (with no `user`) to the club's channel.

    It is also the outbox: a row with a `next_try` has yet to be mailed or posted.
    """

    TEXT_COLUMNS = ("title", "text", "past_title", "past_text")

    sequence = models.BigAutoField(primary_key=True)
    id = models.CharField(max_length=24, unique=True, default=new_id)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="notices", db_index=False)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="notices"
    )
    # Names the fact, so that it is told once.
    key = models.CharField(max_length=120)
    kind = models.CharField(max_length=10, choices=NoticeKind)
    at = models.DateTimeField(db_index=True)
    title = models.TextField()
    text = models.TextField()
    path = models.CharField(max_length=200)
    due = models.DateTimeField(null=True)
    # The page of a computer battle that it tells of.
    replay = models.CharField(max_length=200, blank=True)
    # What it asks of its reader, while that is open, and its words for afterwards.
    question = models.CharField(max_length=120, blank=True)
    past_title = models.TextField(blank=True)
    past_text = models.TextField(blank=True)
    listed = models.BooleanField(default=False)
    read = models.BooleanField(default=False)

    next_try = models.DateTimeField(null=True)
    attempt = models.PositiveIntegerField(default=0)
    sent_at = models.DateTimeField(null=True)

    objects = NoticeQuerySet.as_manager()

    class Meta:
        ordering = ["sequence"]
        indexes = [
            models.Index(fields=["next_try"], condition=Q(next_try__isnull=False), name="outbox"),
            models.Index(fields=["user"], condition=Q(listed=True, read=False), name="unread"),
            models.Index(fields=["campaign"], condition=~Q(question=""), name="asking"),
        ]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "key", "user"], name="tell_a_person_once"),
            models.UniqueConstraint(
                fields=["campaign", "key"], condition=Q(user=None), name="tell_a_channel_once"
            ),
        ]

    def __str__(self) -> str:
        return self.title

    def restore_mentions(self) -> None:
        super().restore_mentions()
        if self.past_title and not self.question:  # `close_questions` copied the words alone
            self.title, self.text = self.past_title, self.past_text


class Push(models.Model):
    """A notice that has yet to be pushed to one device. It is deleted once it has been."""

    notice = models.ForeignKey(Notice, models.CASCADE, related_name="+")
    device = models.ForeignKey(PushDevice, models.CASCADE, related_name="+")
    next_try = models.DateTimeField(db_index=True)
    attempt = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"Push of notice {self.notice_id}"


class Channel(models.Model):
    """The club's Discord or Slack webhook. Whoever has its address can post there."""

    KINDS = {
        NoticeKind.TURN: "A turn begins, its games are drawn, or the campaign pauses",
        NoticeKind.ATTACK: "Attacks",
        NoticeKind.RESULT: "Results of battles",
        NoticeKind.DEADLINE: "The deadline is near, and whom the turn waits for",
        NoticeKind.DIGEST: "The turn's digest, and who wins the campaign",
    }

    campaign = models.OneToOneField(
        Campaign, models.CASCADE, primary_key=True, related_name="channel"
    )
    address = models.CharField(max_length=500)
    kinds: JsonColumn[list[str]] = models.JSONField()
    # Each turn's digest is posted as the gazette, with its pictures (C37).
    gazette = models.BooleanField(default=False)
    # The service's limit of rate: nothing is posted before this.
    rests_until = models.DateTimeField(null=True)
    # Why the last post failed. A `stopped` channel was refused for good, and is tried no more.
    problem = models.CharField(max_length=200, blank=True)
    stopped = models.BooleanField(default=False)
    posted_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"Channel of {self.campaign_id}"
