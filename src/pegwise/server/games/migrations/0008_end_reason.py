from typing import Any

from django.db import migrations, models


def store_reasons(apps: Any, editor: object) -> None:
    games = apps.get_model("games", "StoredGame").objects
    games.filter(status="won").update(end_reason="cracked")
    games.filter(status="lost", resigned=False).update(end_reason="out_of_attempts")
    games.filter(resigned=True, timed_out=False).update(end_reason="given_up")
    games.filter(timed_out=True).update(end_reason="out_of_time")
    # A duel's game that is given up has an outcome at once. One that has none was closed unscored.
    games.filter(end_reason="given_up", duel__isnull=False, outcome="").update(end_reason="called_off")


class Migration(migrations.Migration):
    dependencies = [("games", "0007_any_board"), ("duels", "0006_any_board")]

    operations = [
        migrations.AddField("storedgame", "end_reason", models.CharField(default="", max_length=20)),
        migrations.AlterField("storedgame", "outcome", models.CharField(default="", max_length=10)),
        migrations.RunPython(store_reasons),
    ]
