"""Gives each round of each room and race, under way or ended, a row of its own in `rounds`."""

from collections import defaultdict
from datetime import timedelta
from typing import Any

from django.db import migrations

COUNTDOWN, RACE_KEPT, SMALL_ROOM = timedelta(seconds=3), timedelta(days=30), 8
COPIED = ("mode", "code", "pegs", "colours", "attempts", "repeats", "distinct_guesses")


def copy_rooms(apps: Any, editor: object) -> None:
    for room in apps.get_model("rooms", "Room").objects.filter(round__gt=0).order_by("pk").iterator():
        # The last round counts even if all its players have been deleted.
        by_number: dict[int, list[Any]] = defaultdict(list, {room.round: []})
        for entry in (
            apps.get_model("rooms", "Entry").objects.filter(seat__room=room).select_related("game", "seat")
        ):
            by_number[entry.round].append(entry)
        for number, entries in sorted(by_number.items()):
            round = new_round(apps, room, number, [entry.game for entry in entries])
            copy_entries(apps, round, entries)


def new_round(apps: Any, room: Any, number: int, games: list[Any]) -> Any:
    round = apps.get_model("rounds", "Round")(number=number, **{name: getattr(room, name) for name in COPIED})
    if number == room.round:
        round.secret, round.starts_at, round.deadline = room.secret, room.starts_at, room.deadline
    else:
        # An earlier round's start was not stored. It came three seconds after its first games were dealt.
        round.secret, round.starts_at = games[0].secret, min(game.started_at for game in games) + COUNTDOWN
    round.ends_at = room.seconds and round.starts_at + timedelta(seconds=room.seconds)
    if round.deadline:
        players = list(room.seats.filter(presence="in").values_list("player", flat=True))
        round.watchers = [*filter(None, [room.host_id]), *(players if len(players) <= SMALL_ROOM else ())]
    elif room.mode == "race":
        round.ended_at = room.expires_at - RACE_KEPT
    else:
        round.ended_at = max(
            (game.finished_at for game in games if game.finished_at), default=round.starts_at
        )
    round.save()
    return round


def copy_entries(apps: Any, round: Any, entries: list[Any]) -> None:
    model = apps.get_model("rounds", "Entry")
    model.objects.bulk_create(
        model(game_id=each.pk, round=round, player_id=each.seat.player_id, present=each.seat.presence == "in")
        for each in entries
    )
    moved = [each for each in entries if each.milliseconds is not None]
    for each in moved:
        each.game.last_move_at = round.starts_at + timedelta(milliseconds=each.milliseconds)
    apps.get_model("games", "StoredGame").objects.bulk_update([each.game for each in moved], ["last_move_at"])


class Migration(migrations.Migration):
    dependencies = [
        ("rooms", "0005_earlier_rounds"),
        ("rounds", "0001_initial"),
        ("games", "0011_remove_summaries"),
    ]

    operations = [migrations.RunPython(copy_rooms)]
