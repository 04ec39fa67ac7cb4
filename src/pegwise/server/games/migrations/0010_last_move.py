from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0009_remove_ending_flags")]

    operations = [
        migrations.AddField("storedgame", "last_move_at", models.DateTimeField(null=True)),
        migrations.AddField("storedgame", "analysed", models.BooleanField(default=False)),
        migrations.AddIndex(
            "storedgame",
            models.Index(fields=["duel"], condition=models.Q(duel__isnull=False), name="games_of_duel"),
        ),
    ]
