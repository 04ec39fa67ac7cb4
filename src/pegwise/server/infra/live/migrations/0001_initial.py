from typing import Any

from django.db import migrations


def create_table(_: Any, editor: Any) -> None:
    """PostgreSQL carries events by itself. The table has no model, so backups leave it out."""
    if editor.connection.vendor == "sqlite":
        editor.execute(
            "CREATE TABLE live_event "
            "(id INTEGER PRIMARY KEY AUTOINCREMENT, written_at REAL NOT NULL, body TEXT NOT NULL)"
        )


class Migration(migrations.Migration):
    initial = True
    operations = [migrations.RunPython(create_table)]
