from typing import Any

from django.db import migrations
from django.db.models import Exists, F, OuterRef


def uncount(apps: Any, editor: object) -> None:
    """A finished Daily challenge has a result, unless a moderator has deleted it."""
    scored = Exists(apps.get_model("standings", "Result").objects.filter(game_id=OuterRef("pk")))
    ended = (
        apps.get_model("games", "StoredGame").objects.filter(mode="daily-challenge").exclude(finished_at=None)
    )
    tallies = apps.get_model("dailies", "Tally").objects.filter(mode="daily-challenge")
    for day, status, guesses in list(ended.exclude(scored).values_list("day", "status", "guesses")):
        tallies.filter(day=day, tries=len(guesses.split()) if status == "won" else 0).update(
            count=F("count") - 1
        )


class Migration(migrations.Migration):
    dependencies = [("dailies", "0002_any_board"), ("games", "0007_any_board"), ("standings", "0001_initial")]

    operations = [migrations.RunPython(uncount)]
