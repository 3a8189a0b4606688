"""Compresses each stored battle's input and report."""

from typing import Any

from django.db import migrations, models

from battles.packed_json import PackedJsonField

ROWS_AT_ONCE = 20


def pack_battles(apps: Any, editor: Any) -> None:
    battles = apps.get_model("battles", "Battle").objects
    rows = battles.order_by("id").values_list("id", "document", "report")
    last = ""
    while some := list(rows.filter(id__gt=last)[:ROWS_AT_ONCE]):
        for last, document, report in some:
            battles.filter(id=last).update(
                packed_document=document, packed_report=report, document={}, report={}
            )
    if editor.connection.vendor == "postgresql":
        editor.connection.check_constraints()  # a table with checks pending cannot be altered


def give_space_back(apps: Any, editor: Any) -> None:
    """Have PostgreSQL write the table afresh, as it keeps the files of dropped columns' values."""
    if editor.connection.vendor == "postgresql":
        editor.execute("ALTER TABLE battles_battle ALTER report TYPE bytea USING report || ''")


class Migration(migrations.Migration):
    dependencies = [("battles", "0002_commanded_battles")]

    # SQLite copies the table to change a constraint or a column, so its rows are made small first.
    operations = [
        migrations.AddField("battle", "packed_document", PackedJsonField(null=True)),
        migrations.AddField("battle", "packed_report", PackedJsonField(null=True)),
        migrations.RunPython(pack_battles),
        migrations.RemoveConstraint("battle", "done_battle_has_report"),
        migrations.RemoveField("battle", "document"),
        migrations.RemoveField("battle", "report"),
        migrations.RenameField("battle", "packed_document", "document"),
        migrations.RenameField("battle", "packed_report", "report"),
        migrations.AlterField(
            "battle",
            "document",
            PackedJsonField(help_text="The input, frozen, with its seed and catalogue."),
        ),
        migrations.AddConstraint(
            "battle",
            models.CheckConstraint(
                condition=~models.Q(status="done") | models.Q(report__isnull=False),
                name="done_battle_has_report",
            ),
        ),
        migrations.RunPython(give_space_back),
    ]
