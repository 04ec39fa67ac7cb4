from datetime import timedelta
from typing import Any

from django.db import migrations

from pegwise.server.infra import clock


def note(apps: Any, editor: object) -> None:
    """Until now a date closed at 01:00 in Paris, and the archive then gave its secret."""
    if apps.get_model("dailies", "Daily").objects.filter(mode="daily-challenge").exists():
        day = clock.day_of(clock.now() - timedelta(hours=1)) - timedelta(days=1)
        apps.get_model("dailies", "EarlyClosing").objects.create(day=day)


class Migration(migrations.Migration):
    dependencies = [("dailies", "0004_early_closing")]

    operations = [migrations.RunPython(note)]
