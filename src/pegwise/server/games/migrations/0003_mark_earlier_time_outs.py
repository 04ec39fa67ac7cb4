from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def fill(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """A duel's seat says if its time ran out. A daily's did if it ended at the instant of its close."""
    given_up = apps.get_model("games", "StoredGame").objects.filter(resigned=True)
    seats = apps.get_model("duels", "Seat").objects.filter(timed_out=True)
    given_up.filter(pk__in=seats.values("game")).update(timed_out=True)
    late = [
        pk
        for pk, day, finished_at in given_up.exclude(day=None)
        .values_list("pk", "day", "finished_at")
        .iterator()
        if finished_at == datetime.combine(day + timedelta(days=1), time(1), ZoneInfo("Europe/Paris"))
    ]
    for first in range(0, len(late), 500):
        given_up.filter(pk__in=late[first : first + 500]).update(timed_out=True)
    # A restore migrates in one transaction, and PostgreSQL alters no table whose checks are still pending.
    if editor.connection.vendor == "postgresql":
        editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [("games", "0002_timed_out"), ("duels", "0001_initial")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
