from django.db import migrations, models

MOVED = ("skill", "luck", "opening_loss", "contradiction_loss", "missed_loss", "missed_row", "missed_solved")
UNANALYSED = models.Q(finished_at__isnull=False, analysed=False, first_guess_at__isnull=False)


class Migration(migrations.Migration):
    dependencies = [("games", "0010_last_move"), ("progress", "0002_earlier_summaries")]

    operations = [
        migrations.RemoveIndex("storedgame", "games_to_summarise"),
        migrations.RemoveIndex("storedgame", "missed_wins"),
        *(migrations.RemoveField("storedgame", name) for name in MOVED),
        migrations.AddIndex(
            "storedgame", models.Index(fields=["finished_at"], condition=UNANALYSED, name="games_to_analyse")
        ),
    ]
