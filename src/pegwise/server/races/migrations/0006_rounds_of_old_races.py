import secrets
from datetime import timedelta
from itertools import groupby
from typing import Any

from django.db import migrations

RULES = ("pegs", "colours", "attempts", "repeats", "distinct_guesses", "secret")


def rebuild(apps: Any, editor: object) -> None:
    """A race's round was deleted after 30 days. Its games and its ratings stayed, and say all that it did."""
    games = apps.get_model("games", "StoredGame").objects
    rounds, entries = (apps.get_model("rounds", name).objects for name in ("Round", "Entry"))
    racers = apps.get_model("races", "Racer").objects
    loose = games.filter(mode="race").exclude(pk__in=entries.values("game"))
    sides = apps.get_model("ratings", "Side").objects.filter(game_id__in=loose.values("pk"))
    taken = set(rounds.values_list("code", flat=True))
    taken.update(apps.get_model("rooms", "Room").objects.values_list("code", flat=True))
    for race, its_sides in groupby(
        list(sides.select_related("race").order_by("race")), lambda side: side.race
    ):
        played = [(side, games.get(pk=side.game_id)) for side in its_sides]
        game = played[0][1]
        while (code := "".join(secrets.choice("BCDFGHJKLMNPQRSTVWXZ23456789") for _ in range(6))) in taken:
            pass
        taken.add(code)
        starts_at = game.started_at + timedelta(seconds=3)
        round = rounds.create(
            mode="race",
            code=code,
            number=1,
            starts_at=starts_at,
            ends_at=starts_at + timedelta(minutes=4),
            ended_at=race.finished_at,
            **{name: getattr(game, name) for name in RULES},
        )
        for side, game in played:
            entry = entries.create(game=game, round=round, player_id=game.player_id)
            racers.create(entry=entry, rating=side.rating_before, provisional=side.races <= 10, arrived=True)
            games.filter(pk=game.pk).update(outcome=side.outcome)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0011_remove_summaries"),
        ("races", "0005_invites"),
        ("ratings", "0001_initial"),
        ("rooms", "0008_remove_round_columns"),
    ]

    operations = [migrations.RunPython(rebuild)]
