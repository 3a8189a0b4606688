"""Stores battles and forecasts, as the record of the work that workers have to do."""

from django.conf import settings
from django.db import models
from django.utils import timezone

from accounts.ids import new_id
from accounts.json_columns import JsonColumn
from battles.forecast_heading import ForecastHeading
from battles.packed_json import PackedJsonField
from rulebook.battle.report_document import Report
from rulebook.command.position import Position
from rulebook.command.prompt_document import Prompt
from rulebook.odds.forecast import TallyDocument
from rulebook.schema import Document

# The JSON of a `rulebook.battle.document.BattleDocument`. `read_battle` checks it and reads it.
BattleJson = Document


class Battle(models.Model):
    """One battle for a worker to fight. This row, not a message in a queue, is the record of it."""

    class Status(models.TextChoices):
        """How far the work has got."""

        QUEUED = "queued"
        RUNNING = "running"
        WAITING = "waiting"
        DONE = "done"
        FAILED = "failed"

    id = models.CharField(primary_key=True, max_length=24, default=new_id, editable=False)
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        null=True,
        blank=True,
        on_delete=models.CASCADE,
        related_name="battles",
        help_text="Empty for a battle that BATTLE_PATRON ordered.",
    )
    status = models.CharField(max_length=8, choices=Status, default=Status.QUEUED)
    document: PackedJsonField[BattleJson] = PackedJsonField(
        help_text="The input, frozen, with its seed and catalogue."
    )
    report: PackedJsonField[Report | None] = PackedJsonField(null=True)
    attempt = models.PositiveIntegerField(default=0, help_text="Counts claims by workers.")
    failures = models.PositiveSmallIntegerField(default=0)
    settled = models.BooleanField(
        default=False, help_text="It has ended, and whoever ordered it has been told."
    )
    created = models.DateTimeField(default=timezone.now)
    heard = models.DateTimeField(
        default=timezone.now, help_text="When it was last sent, claimed, reported on or ended."
    )

    class Meta:
        indexes = [
            models.Index(
                fields=["created"], condition=models.Q(settled=False), name="unsettled_battles"
            )
        ]
        constraints = [
            models.CheckConstraint(
                condition=~models.Q(status="done") | models.Q(report__isnull=False),
                name="done_battle_has_report",
            )
        ]

    def __str__(self) -> str:
        return f"Battle {self.id} ({self.status})"


_NEVER_WAITING = [each for each in Battle.Status.choices if each[0] != Battle.Status.WAITING]


class Command(models.Model):
    """What a battle has besides when people command it. Its `answers` are its whole history."""

    battle = models.OneToOneField(Battle, models.CASCADE, primary_key=True, related_name="command")
    sides: JsonColumn[list[str]] = models.JSONField(help_text="Those that people command.")
    friends_side = models.CharField(max_length=8, blank=True)
    friend = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    invitation = models.CharField(max_length=24, null=True, blank=True, unique=True)
    answers: JsonColumn[list[Document]] = models.JSONField(default=list)
    past_dice: JsonColumn[Document | None] = models.JSONField(null=True, blank=True)
    position: JsonColumn[Position | None] = models.JSONField(null=True, blank=True)
    prompt: JsonColumn[Prompt | None] = models.JSONField(null=True, blank=True)
    seconds_each = models.FloatField(help_text="What each side's clock began with.")
    seconds_left: JsonColumn[dict[str, float]] = models.JSONField()
    asked_at = models.DateTimeField(null=True, blank=True)
    due = models.DateTimeField(null=True, blank=True, db_index=True)
    told = models.BooleanField(default=False, help_text="Its campaign knows that this step waits.")
    is_closed = models.BooleanField(default=False, help_text="The computer takes all the rest.")

    def __str__(self) -> str:
        return f"Command of battle {self.pk}"

    @property
    def asked(self) -> Prompt:
        """The prompt of a battle that is waiting."""
        assert self.prompt is not None
        return self.prompt


class Forecast(models.Model):
    """Many runs of one battle. Each is counted in `tally`, held in a Chunk, or unclaimed."""

    id = models.CharField(primary_key=True, max_length=24, default=new_id, editable=False)
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="forecasts"
    )
    status = models.CharField(max_length=8, choices=_NEVER_WAITING, default=Battle.Status.QUEUED)
    document: JsonColumn[BattleJson] = models.JSONField(
        help_text="The Battle, frozen, with its first seed and catalogue."
    )
    heading: JsonColumn[ForecastHeading] = models.JSONField(
        help_text="Its sides, missions and assumptions, as they are shown."
    )
    runs = models.PositiveIntegerField()
    dealt = models.PositiveIntegerField(default=0, help_text="Runs that have been put in chunks.")
    done = models.PositiveIntegerField(default=0)
    tally: JsonColumn[TallyDocument] = models.JSONField(default=dict)
    seconds = models.FloatField(default=0, help_text="What the runs that are done took.")
    created = models.DateTimeField(default=timezone.now, db_index=True)
    served = models.DateTimeField(
        default=timezone.now, help_text="Its place in the round of workers' turns."
    )

    class Meta:
        indexes = [models.Index(fields=["status"], name="forecasts_by_status")]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(done__lte=models.F("dealt"), dealt__lte=models.F("runs")),
                name="no_run_counts_twice",
            )
        ]

    def __str__(self) -> str:
        return f"Forecast {self.id} ({self.status})"


class Chunk(models.Model):
    """Some runs of a forecast that one worker has claimed. It is deleted once they are counted."""

    id = models.CharField(primary_key=True, max_length=24, default=new_id, editable=False)
    forecast = models.ForeignKey(Forecast, on_delete=models.CASCADE, related_name="chunks")
    first = models.PositiveIntegerField()
    runs = models.PositiveIntegerField()
    held = models.BooleanField(default=True, help_text="False while it waits for another worker.")
    attempt = models.PositiveIntegerField(default=1)
    failures = models.PositiveSmallIntegerField(default=0)
    heard = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.runs} runs from {self.first} of forecast {self.forecast_id}"
