from django.conf import settings
from django.db import models
from django.utils import timezone

from accounts.ids import new_id


class Battle(models.Model):
    """One battle for a worker to fight. This row, not a message in a queue, is the record of it."""

    class Status(models.TextChoices):
        QUEUED = "queued"
        RUNNING = "running"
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
    document = models.JSONField(help_text="The input, frozen, with its seed and catalogue.")
    report = models.JSONField(null=True, blank=True)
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
