"""The teacher's sheet: a line for every pupil and game, played or not."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from pegwise.rules.room import progress
from pegwise.server.classes.models import Classroom
from pegwise.server.classes.results import Work, work_of
from pegwise.server.games.models import INTERRUPTED
from pegwise.server.infra import clock
from pegwise.server.infra.database import statements
from pegwise.server.infra.http.spreadsheets import Digits
from pegwise.server.rooms.sheet import alphabetical, word

COLUMNS = ("name", "date", "work", "number", "status", "tries", "skill", "guesses", "secret")

_GAMES = (
    "SELECT rounds_entry.player_id, number, status, end_reason, guesses, given, games_game.secret, skill "
    "FROM rounds_round JOIN rounds_entry ON round_id = rounds_round.id "
    "JOIN games_game ON games_game.id = rounds_entry.game_id "
    "LEFT JOIN progress_summary ON progress_summary.game_id = games_game.id "
    "WHERE code = %s AND rounds_round.mode = %s"
)


def lines(classroom: Classroom) -> Iterator[list[Any]]:
    """The headings first, in the active language; then by name, and in the order of the work."""
    work, zone = work_of(classroom), classroom.teacher.zone
    games = [_games(each) for each in work]
    labels = [(clock.day_of(each.at, zone), word(each.kind)) for each in work]
    not_started = [word("not started"), 0, None, "", ""]
    yield [word(column) for column in COLUMNS]
    names = classroom.pupils.values_list("player__pupil_name", "pk")
    for name, pupil_id in sorted(names, key=lambda pupil: (alphabetical(pupil[0]), pupil[1])):
        for each, label, played in zip(work, labels, games, strict=True):
            for number in range(1, each.codes + 1):
                yield [name, *label, number, *played.get((pupil_id, number), not_started)]


def _games(work: Work) -> dict[tuple[int, int], list[Any]]:
    found, word_once = {}, cache(word)
    for pupil_id, number, status, reason, guesses, given, secret, skill in statements.read(
        _GAMES, [work.code, work.mode]
    ):
        own = guesses.split()[given:]
        state = word_once(progress(status, len(own), timed_out=reason in INTERRUPTED).replace("_", " "))
        found[pupil_id, number] = [
            state,
            len(own),
            skill and int(skill),
            Digits(" ".join(own)),
            Digits(secret),
        ]
    return found
