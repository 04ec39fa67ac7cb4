from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("duels", "0006_any_board")]

    operations = [
        migrations.RemoveIndex("meeting", "meetings_created"),
        migrations.RemoveIndex("meeting", "meetings_taken"),
        migrations.RenameField("meeting", "outcome", "creator_outcome"),
        migrations.AddField(
            "meeting", "taker_outcome", models.CharField(default="", max_length=4), preserve_default=False
        ),
        migrations.AddIndex(
            "meeting",
            models.Index(fields=["creator", "taker", "room", "creator_outcome"], name="meetings_created"),
        ),
        migrations.AddIndex(
            "meeting",
            models.Index(fields=["taker", "creator", "room", "taker_outcome"], name="meetings_taken"),
        ),
    ]
