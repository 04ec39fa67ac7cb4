from typing import Any

from django.db import migrations


def demote(apps: Any, editor: object) -> None:
    apps.get_model("auth", "User").objects.update(is_superuser=False)


class Migration(migrations.Migration):
    dependencies = [("moderation", "0005_races"), ("auth", "0012_alter_user_first_name_max_length")]

    operations = [migrations.RunPython(demote)]
