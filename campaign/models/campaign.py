"""A campaign, and the editions of its map, ruleset, catalogue and pack."""

from django.conf import settings as site
from django.db import models
from django.utils import timezone
from typing_extensions import TypedDict

from accounts.ids import new_id
from accounts.json_columns import JsonColumn
from campaign.models.base import RandomIdModel
from rulebook import limits
from rulebook.schema import Document
from rulebook.strategy.settings import SettingsJson


class Edition(models.Model):
    """A map, ruleset, catalogue or pack, stored once under its SHA-256 and never changed.

    That keeps the campaign's row small, and lets every process cache what it parsed.
    """

    digest = models.CharField(primary_key=True, max_length=64)
    # A `MapDocument`, a `Ruleset`, a system's catalogue or a `Pack`. `core.game` reads it as one.
    document: JsonColumn[Document] = models.JSONField()

    def __str__(self) -> str:
        return self.digest


class BackdropFit(TypedDict):
    """Where the GM's picture lies: in hex sides, right and down from the centre of A1."""

    version: str
    left: float
    top: float
    width: float
    height: float


class StoredWrites(TypedDict):
    """What one change wrote, between two revisions. By table: its rows' keys, or null for any."""

    before: str
    after: str
    rows: dict[str, list[str] | None]


class Campaign(RandomIdModel):
    """One campaign: its settings, status and clock. Every change locks this row."""

    class Status(models.TextChoices):
        """How far it has come. While `closing`, the last turn is over and battles are open."""

        LOBBY = "lobby"
        RUNNING = "running"
        PAUSED = "paused"
        CLOSING = "closing"
        ENDED = "ended"

    name = models.CharField(max_length=limits.NAME)
    gms = models.ManyToManyField(site.AUTH_USER_MODEL, related_name="campaigns_run")
    # Who made it, and alone can delete it (C12). Null once they have stepped down.
    creator = models.ForeignKey(site.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    invite = models.CharField(max_length=24, unique=True, default=new_id)
    spectator = models.CharField(max_length=24, unique=True, null=True)  # noqa: DJ001
    created_at = models.DateTimeField(default=timezone.now)

    # Read it through `Game.settings`, which is typed.
    settings: JsonColumn[SettingsJson] = models.JSONField()
    map = models.ForeignKey(Edition, models.PROTECT, related_name="+")
    ruleset = models.ForeignKey(Edition, models.PROTECT, related_name="+")
    catalogue = models.ForeignKey(Edition, models.PROTECT, related_name="+")
    pack = models.ForeignKey(Edition, models.PROTECT, null=True, related_name="+")
    # Null unless there is a Backdrop.
    backdrop_fit: JsonColumn[BackdropFit | None] = models.JSONField(null=True)

    status = models.CharField(max_length=10, choices=Status, default=Status.LOBBY)
    turn = models.PositiveIntegerField(default=0)
    # Counts from 1, and each rewind raises it.
    line = models.PositiveIntegerField(default=1)
    deadline = models.DateTimeField(null=True, db_index=True)
    started_at = models.DateTimeField(null=True)
    paused_at = models.DateTimeField(null=True)
    # While paused, the deadline that the turn had (C8). Resuming gives none earlier.
    held_deadline = models.DateTimeField(null=True)
    # While closing, battles have stopped waiting for a table (C17).
    last_call = models.BooleanField(default=False)
    # A turn in which no person acts pauses the campaign (C8).
    person_acted = models.BooleanField(default=False)
    engagements_begun = models.PositiveIntegerField(default=0)
    # Off its members' home pages, with no clock running.
    put_away = models.BooleanField(default=False)
    # All but the name is gone. The row stays for the notices that tell its members so.
    deleted = models.BooleanField(default=False)
    # While an import fills it, when that last stored something. Until then it is `deleted` too.
    import_heard = models.DateTimeField(null=True, db_index=True)
    # New with every change, hidden ones too: a cache key, never shown.
    revision = models.CharField(max_length=24, default=new_id)
    # The last few changes, oldest first, so that a cache reads only what they wrote. Never shown.
    recent_writes: JsonColumn[list[StoredWrites]] = models.JSONField(default=list)

    def __str__(self) -> str:
        return self.name
