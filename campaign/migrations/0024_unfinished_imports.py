from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("campaign", "0023_gazette")]

    operations = [
        migrations.AddField(
            model_name="campaign",
            name="import_heard",
            field=models.DateTimeField(db_index=True, null=True),
        ),
    ]
