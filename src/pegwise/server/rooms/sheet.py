"""The host's sheet: a line for everyone who has sat in the room, in each round that has ended."""

import unicodedata
from collections.abc import Iterator
from typing import Any, NamedTuple

from django.utils.translation import pgettext

from pegwise.rules.room import Progress, progress
from pegwise.server.games.models import INTERRUPTED
from pegwise.server.infra.http.spreadsheets import Digits
from pegwise.server.rooms.models import Entry, Room, Seat

COLUMNS = (
    *("name", "round", "status", "tries", "seconds", "points", "skill"),
    *("guesses", "secret", "total", "presence"),
)
PRESENCES = {"in": "present", "left": "left", "removed": "removed", "barred": "removed"}


class _Play(NamedTuple):
    status: Progress = "not_started"
    tries: int = 0
    # Whole ones, since the decimal mark differs between spreadsheets.
    seconds: int | None = None
    points: int = 0
    # Rounded down, as on the page. None until it is known.
    skill: int | None = None
    guesses: str = ""


def file_name(room: Room) -> str:
    return f"{room.title} - {room.code}" if room.title else f"pegwise-{room.code}"


def lines(room: Room) -> Iterator[list[Any]]:
    """The headings first, in the active language; then by name and by round."""
    plays, secrets = _played(room)
    numbers = range(1, room.rounds_ended + 1)
    yield [_word(column) for column in COLUMNS]
    for seat in sorted(Seat.objects.filter(room=room), key=_alphabetical):
        own = [plays.get((seat.pk, number), _Play()) for number in numbers]
        total, presence = sum(play.points for play in own), _word(PRESENCES[seat.presence])
        for number, (status, *figures) in zip(numbers, own, strict=True):
            worded = _word(str(status).replace("_", " "))
            yield [seat.name, number, worded, *figures, secrets.get(number), total, presence]


def _played(room: Room) -> tuple[dict[tuple[int, int], _Play], dict[int, str]]:
    """Each game by its seat and round, and each round's secret."""
    plays = {}
    secrets: dict[int, str] = {}
    entries = Entry.objects.filter(seat__room=room, round__lte=room.rounds_ended)
    of_game = ("game__secret", "game__guesses", "game__status", "game__end_reason", "game__skill")
    for row in entries.values_list("seat", "round", "points", "milliseconds", *of_game):
        seat_id, number, points, milliseconds, secret, guesses, outcome, end_reason, skill = row
        tries = len(guesses.split())
        status = progress(outcome, tries, timed_out=end_reason in INTERRUPTED)
        seconds = milliseconds // 1000 if status in ("cracked", "lost") else None
        plays[seat_id, number] = _Play(status, tries, seconds, points, skill and int(skill), Digits(guesses))
        secrets[number] = Digits(secret)
    return plays, secrets


def _alphabetical(seat: Seat) -> tuple[str, int]:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFD", seat.name_key))), seat.pk


def _word(english: str) -> str:
    return pgettext("sheet", english)
