from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0003_mark_earlier_time_outs")]

    operations = [
        migrations.RemoveIndex("storedgame", "games_by_deadline"),
        migrations.AddIndex(
            "storedgame",
            models.Index(
                fields=["mode", "deadline"],
                condition=models.Q(deadline__isnull=False),
                name="deadlines_by_mode",
            ),
        ),
    ]
