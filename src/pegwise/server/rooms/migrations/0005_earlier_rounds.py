"""Fills in, for the rooms and races that exist, what is stored from now on."""

import unicodedata
from datetime import timedelta
from typing import Any

from django.db import migrations
from django.db.models import Exists, F, Min, OuterRef

COUNTDOWN, RACE_CLOCK, PATIENCE = timedelta(seconds=3), timedelta(minutes=4), timedelta(days=1)


def rekey_names(apps: Any, editor: object) -> None:
    """The new keys tell more names apart than the old ones did, so no two can collide."""
    seats = apps.get_model("rooms", "Seat").objects
    for pk, name, old in list(seats.filter(room__mode="room").values_list("pk", "name", "name_key")):
        folded = unicodedata.normalize("NFKC", name.casefold())
        key = "".join(each for each in folded if unicodedata.category(each) not in ("Zs", "Cf"))[:200]
        if key != old:
            seats.filter(pk=pk).update(name_key=key)


def mark_moderators_bars(apps: Any, editor: object) -> None:
    """A bar follows its player into the rooms that the same host opens with "play again"."""
    removals = apps.get_model("moderation", "Action").objects.filter(
        kind="remove_seat",
        undone_at=None,
        player=OuterRef("player"),
        room__host=OuterRef("room__host"),
        room__lte=OuterRef("room"),
    )
    seats = apps.get_model("rooms", "Seat").objects
    seats.filter(pk__in=seats.filter(Exists(removals), presence="barred")).update(barred_by_moderator=True)


def explain_rooms(apps: Any, editor: object) -> None:
    """A round that ended before its clock did was ended by its host, as far as these rows can tell."""
    entries = apps.get_model("rooms", "Entry").objects.filter(seat__room__mode="room")
    games = apps.get_model("games", "StoredGame").objects
    rounds = entries.values_list("seat__room", "round", "seat__room__seconds")
    for room, number, seconds, dealt_at in list(rounds.annotate(Min("game__started_at"))):
        # A second to spare, since the games are dealt a moment after the round's start is fixed.
        clock_end = dealt_at + COUNTDOWN + (timedelta(seconds=seconds) if seconds else PATIENCE)
        played = entries.filter(seat__room=room, round=number).values("game")
        early = games.filter(pk__in=played, finished_at__lt=clock_end - timedelta(seconds=1))
        early.filter(end_reason="out_of_time").update(end_reason="ended_by_host")


def explain_races(apps: Any, editor: object) -> None:
    races = apps.get_model("games", "StoredGame").objects.filter(mode="race")
    racers = apps.get_model("races", "Racer").objects
    sides = apps.get_model("ratings", "Side").objects
    for outcome in ("won", "lost", "draw"):
        # Only a race between two people has sides, and only a race whose room is still kept has racers.
        races.filter(pk__in=sides.filter(outcome=outcome).values("game_id")).update(outcome=outcome)
        races.filter(pk__in=racers.filter(outcome=outcome).values("pk")).update(outcome=outcome)
    races.filter(pk__in=racers.exclude(called_off="").values("pk")).update(outcome="called_off")
    early = races.filter(end_reason="out_of_time", finished_at__lt=F("started_at") + RACE_CLOCK)
    early.filter(outcome="called_off").update(end_reason="called_off")
    early.update(end_reason="decided")


class Migration(migrations.Migration):
    dependencies = [
        ("rooms", "0004_titles_and_bars"),
        ("games", "0008_end_reason"),
        ("moderation", "0005_races"),
        ("races", "0001_initial"),
        ("ratings", "0001_initial"),
    ]

    operations = [
        migrations.RunPython(step)
        for step in (rekey_names, mark_moderators_bars, explain_rooms, explain_races)
    ]
