from collections import defaultdict
from typing import Any

from django.db import migrations


def copy_from_the_log(apps: Any, editor: Any) -> None:
    renames = apps.get_model("moderation.Action").objects.filter(kind="rename_group").exclude(group=None)
    removed: dict[int, list[str]] = defaultdict(list)
    for group, before, after in renames.order_by("pk").values_list("group", "before", "after"):
        removed[group] = [name for name in (*removed[group], before) if name not in ("", after)]
    for group, names in removed.items():
        apps.get_model("groups.Group").objects.filter(pk=group).update(removed_names=names)
    # A restore migrates in one transaction, where PostgreSQL alters no table that has checks pending.
    editor.connection.check_constraints(["groups_group"])


class Migration(migrations.Migration):
    dependencies = [("groups", "0002_removed_names"), ("moderation", "0002_luck_gaps")]

    operations = [migrations.RunPython(copy_from_the_log)]
