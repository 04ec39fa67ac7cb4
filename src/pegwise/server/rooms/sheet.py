"""The host's sheet: a line for everyone who has sat in the room, in each round that has ended."""

import unicodedata
from collections.abc import Iterator
from typing import Any, NamedTuple, cast

from django.utils.translation import pgettext

from pegwise.rules import Status
from pegwise.rules.room import Progress, progress
from pegwise.server.infra.http.spreadsheets import Digits
from pegwise.server.progress.models import Summary
from pegwise.server.rooms.models import Room, Seat
from pegwise.server.rounds.models import Entry

COLUMNS = (
    *("name", "round", "status", "tries", "seconds", "points", "skill"),
    *("guesses", "secret", "total", "presence"),
)
PRESENCES = {"absent": "absent", "in": "present", "left": "left", "removed": "removed", "barred": "removed"}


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
    yield [word(column) for column in COLUMNS]
    for seat in sorted(Seat.objects.filter(room=room), key=lambda seat: (alphabetical(seat.name), seat.pk)):
        own = [plays.get((seat.player_id, number), _Play()) for number in numbers]
        total, presence = sum(play.points for play in own), word(PRESENCES[seat.presence])
        for number, (status, *figures) in zip(numbers, own, strict=True):
            worded = word(str(status).replace("_", " "))
            yield [seat.name, number, worded, *figures, secrets.get(number), total, presence]


def _played(room: Room) -> tuple[dict[tuple[int, int], _Play], dict[int, str]]:
    """Each game by its player and its round's number, and each round's secret."""
    ended, plays = room.all_rounds.exclude(ended_at=None).in_bulk(), {}
    entries = Entry.objects.filter(round__in=ended)
    skills = dict(Summary.objects.filter(game__in=entries.values("game")).values_list("game", "skill"))
    for entry in entries.select_related("game"):
        game, round, skill = entry.game, ended[entry.round_id], skills.get(entry.game_id)
        status = progress(cast(Status, game.status), game.tries, timed_out=game.interrupted)
        seconds = (
            round.elapsed(game.last_move_at) // 1000 if game.last_move_at and not game.interrupted else None
        )
        figures = game.points or 0, None if skill is None else int(skill), Digits(game.guesses)
        plays[entry.player_id, round.number] = _Play(status, game.tries, seconds, *figures)
    return plays, {round.number: Digits(round.secret) for round in ended.values()}


def alphabetical(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold())))


def word(english: str) -> str:
    return pgettext("sheet", english)
