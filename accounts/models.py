"""Stores users, their tokens, preferences and devices, throttled attempts and stored answers."""

from datetime import datetime, time, timedelta
from typing import ClassVar
from zoneinfo import ZoneInfo

from django.contrib.auth import models as auth
from django.db import models
from django.db.models.functions import Lower
from knox.models import AbstractAuthToken

from accounts.ids import new_id
from accounts.json_columns import JsonColumn
from rulebook import limits


class Users(auth.UserManager["User"]):
    """The manager of `User`. Its name is fixed by the first migration."""

    def get_by_natural_key(self, username: str | None) -> "User":
        """Find a user whatever the case of the name, since phones capitalise the first letter."""
        return self.get(username__iexact=username)


class User(auth.AbstractUser):
    """An account, with a random id and a username that is unique whatever its case."""

    id = models.CharField(primary_key=True, max_length=24, default=new_id, editable=False)

    objects: ClassVar[Users] = Users()

    class Meta:
        constraints = [models.UniqueConstraint(Lower("username"), name="one_user_per_name")]


class Token(AbstractAuthToken):
    """An API token. Only its hash is stored."""

    id = models.CharField(unique=True, max_length=24, default=new_id, editable=False)
    name = models.CharField(max_length=limits.NAME)

    def __str__(self) -> str:
        return self.name


class Attempt(models.Model):
    """One counted try at something throttled. `subject` is a keyed hash of who tried what."""

    subject = models.CharField(max_length=64, db_index=True)
    expires = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"Attempt until {self.expires}"


class StoredAnswer(models.Model):
    """The first successful answer to a POST that carried an Idempotency-Key."""

    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=64, help_text="A hash of the route and the key.")
    body_hash = models.CharField(max_length=64)
    status = models.PositiveSmallIntegerField(default=0)
    location = models.TextField(blank=True)
    answer = models.BinaryField()
    created = models.DateTimeField(auto_now_add=True, db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "key"], name="one_answer_per_key")]

    def __str__(self) -> str:
        return f"Answer {self.status} of {self.created}"


class NoticeKind(models.TextChoices):
    """The kinds of notice, each of which a person can turn off."""

    TURN = "turn", "Your move: a turn begins"
    ATTACK = "attack", "You are attacked, or a battle waits for you"
    CONFIRM = "confirm", "A result to confirm"
    RESULT = "result", "How your battle ended"
    CHANGE = "change", "Your armies, ground, credits, deadlines or rules are changed"
    DEADLINE = "deadline", "A deadline is near"
    DIGEST = "digest", "The turn's digest"
    MESSAGE = "message", "A message for you"
    ABSENT = "absent", "You miss a turn, or are marked absent"
    GM = "gm", "As a GM: disputes, newcomers and stalled campaigns"


class Preferences(models.Model):
    """The notices that a person has turned off, and their calendar's secret.

    A person with no row wants every notice, by every method.
    """

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="preferences")
    # Such as "digest.mail". Listing what is off lets a new kind start on.
    muted: JsonColumn[list[str]] = models.JSONField(default=list)
    calendar = models.CharField(max_length=24, unique=True, default=new_id)
    # Nothing is pushed between these times of day. With no zone, or equal times, no hour is quiet.
    quiet_from = models.TimeField(default=time(22))
    quiet_to = models.TimeField(default=time(8))
    time_zone = models.CharField(max_length=64, blank=True, default="")

    class Meta:
        verbose_name_plural = "preferences"

    def __str__(self) -> str:
        return f"Preferences of {self.user_id}"

    def wants(self, kind: str, method: str) -> bool:
        return f"{kind}.{method}" not in self.muted

    def quiet_ends(self, now: datetime) -> datetime | None:
        """Return when the quiet hours end, if `now` is in them."""
        if not self.time_zone:
            return None
        local, start, end = now.astimezone(ZoneInfo(self.time_zone)), self.quiet_from, self.quiet_to
        at = local.time()
        if not (start <= at < end if start <= end else at >= start or at < end):
            return None
        end = end.replace(fold=local.fold)  # In an hour that comes twice, the first end has passed.
        return datetime.combine(local.date() + timedelta(days=at >= end), end, local.tzinfo)


class PushDevice(models.Model):
    """A browser's subscription to Web Push. Whoever has its `endpoint` and keys can push to it."""

    id = models.CharField(primary_key=True, max_length=24, default=new_id, editable=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="push_devices")
    name = models.CharField(max_length=limits.NAME)
    endpoint = models.CharField(max_length=2000, unique=True)
    p256dh = models.CharField(max_length=88)
    auth = models.CharField(max_length=24)
    added = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return self.name


class PushKey(models.Model):
    """The one pair of keys with which this server signs its pushes, in base64url."""

    private = models.CharField(max_length=43)
    public = models.CharField(max_length=87)

    def __str__(self) -> str:
        return self.public
