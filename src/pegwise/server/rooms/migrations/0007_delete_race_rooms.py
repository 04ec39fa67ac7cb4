"""A race no longer needs a room."""

from typing import Any

from django.db import migrations


def delete_race_rooms(apps: Any, editor: object) -> None:
    apps.get_model("rooms", "Room").objects.filter(mode="race").delete()


class Migration(migrations.Migration):
    dependencies = [
        ("rooms", "0006_copy_to_rounds"),
        ("races", "0004_racers_in_rounds"),
        ("moderation", "0006_no_superusers"),
    ]

    operations = [migrations.DeleteModel("Entry"), migrations.RunPython(delete_race_rooms)]
