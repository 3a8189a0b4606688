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
            name="Forecast",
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
                    models.JSONField(
                        help_text="The Battle, frozen, with its first seed and catalogue."
                    ),
                ),
                (
                    "heading",
                    models.JSONField(
                        help_text="Its sides, missions and assumptions, as they are shown."
                    ),
                ),
                ("runs", models.PositiveIntegerField()),
                (
                    "dealt",
                    models.PositiveIntegerField(
                        default=0, help_text="Runs that have been put in chunks."
                    ),
                ),
                ("done", models.PositiveIntegerField(default=0)),
                ("tally", models.JSONField(default=dict)),
                (
                    "seconds",
                    models.FloatField(default=0, help_text="What the runs that are done took."),
                ),
                ("created", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                (
                    "served",
                    models.DateTimeField(
                        default=django.utils.timezone.now,
                        help_text="Its place in the round of workers' turns.",
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="forecasts",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Chunk",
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
                ("first", models.PositiveIntegerField()),
                ("runs", models.PositiveIntegerField()),
                (
                    "held",
                    models.BooleanField(
                        default=True, help_text="False while it waits for another worker."
                    ),
                ),
                ("attempt", models.PositiveIntegerField(default=1)),
                ("failures", models.PositiveSmallIntegerField(default=0)),
                ("heard", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "forecast",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="chunks",
                        to="battles.forecast",
                    ),
                ),
            ],
        ),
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
        migrations.AddIndex(
            model_name="forecast",
            index=models.Index(fields=["status"], name="forecasts_by_status"),
        ),
        migrations.AddConstraint(
            model_name="forecast",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("dealt__lte", models.F("runs")), ("done__lte", models.F("dealt"))
                ),
                name="no_run_counts_twice",
            ),
        ),
    ]
