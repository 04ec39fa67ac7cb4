from math import ceil

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import Min, OuterRef, Subquery
from django.db.models.functions import Coalesce

SEVEN_DAYS = 7 * 24 * 3600


def date_ends(apps: Apps) -> None:
    """A result says when its outcome was fixed, unless a moderator has removed it."""
    results = apps.get_model("standings", "Result").objects.filter(game_id=OuterRef("game_id"))
    fixed_at = Coalesce(Subquery(results.values("finished_at")), "game__finished_at", "dated_at")
    decided = apps.get_model("duels", "Seat").objects.filter(duel=OuterRef("pk"), game__outcome__gt="")
    latest = decided.annotate(fixed_at=fixed_at).order_by("-fixed_at").values("fixed_at")[:1]
    apps.get_model("duels", "Duel").objects.update(ended_at=Subquery(latest))


def stop_clocks(apps: Apps) -> None:
    """Each game keeps the time that it had when the suspension began."""
    in_force = apps.get_model("moderation", "Action").objects.filter(kind="suspend", undone_at=None)
    starts = in_force.exclude(player=None).values_list("player").annotate(Min("created_at"))
    for player, since in starts.order_by("created_at__min"):
        running = apps.get_model("duels", "Seat").objects.filter(
            duel__seats__player=player, game__deadline__gt=since
        )
        for seat in running.select_related("game"):
            seat.seconds_left = min(SEVEN_DAYS, ceil((seat.game.deadline - since).total_seconds()))
            seat.save(update_fields=["seconds_left"])
            seat.game.deadline = None
            seat.game.save(update_fields=["deadline"])


def fill(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    date_ends(apps)
    stop_clocks(apps)
    # A restore migrates in one transaction, and PostgreSQL alters no table whose checks are still pending.
    if editor.connection.vendor == "postgresql":
        editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [
        ("duels", "0002_pauses_and_ends"),
        ("moderation", "0001_initial"),
        ("standings", "0001_initial"),
    ]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
