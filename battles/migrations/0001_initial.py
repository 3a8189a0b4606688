import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import accounts.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Battle",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=accounts.ids.new_id,
                        editable=False,
                        max_length=24,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("queued", "Queued"),
                            ("running", "Running"),
                            ("done", "Done"),
                            ("failed", "Failed"),
                        ],
                        default="queued",
                        max_length=8,
                    ),
                ),
                (
                    "document",
                    models.JSONField(help_text="The input, frozen, with its seed and catalogue."),
                ),
                ("report", models.JSONField(blank=True, null=True)),
                (
                    "attempt",
                    models.PositiveIntegerField(default=0, help_text="Counts claims by workers."),
                ),
                ("failures", models.PositiveSmallIntegerField(default=0)),
                (
                    "settled",
                    models.BooleanField(
                        default=False,
                        help_text="It has ended, and whoever ordered it has been told.",
                    ),
                ),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "heard",
                    models.DateTimeField(
                        default=django.utils.timezone.now,
                        help_text="When it was last sent, claimed, reported on or ended.",
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        blank=True,
                        help_text="Empty for a battle that BATTLE_PATRON ordered.",
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="battles",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("settled", False)),
                        fields=["created"],
                        name="unsettled_battles",
                    )
                ],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("status", "done"), _negated=True),
                            ("report__isnull", False),
                            _connector="OR",
                        ),
                        name="done_battle_has_report",
                    )
                ],
            },
        ),
    ]
