from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("rooms", "0008_remove_round_columns"),
    ]

    operations = [
        migrations.AddField(
            model_name="room",
            name="lesson_of",
            field=models.UUIDField(db_index=True, editable=False, null=True),
        ),
    ]
