from typing import Any

from django.db import migrations


def copy_computers(apps: Any, editor: object) -> None:
    for computer in apps.get_model("races", "Computer").objects.iterator():
        racers = apps.get_model("races", "Racer").objects.filter(entry__seat__room=computer.pk)
        racers.update(computer_level=computer.level, computer_rows=computer.rows)


class Migration(migrations.Migration):
    dependencies = [("races", "0002_computer_columns")]

    operations = [migrations.RunPython(copy_computers)]
