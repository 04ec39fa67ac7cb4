"""Who is where in a set: fewest tries in total first."""

from collections import defaultdict
from typing import NamedTuple

from pegwise.server.infra.database import statements
from pegwise.server.sets.models import Set


class Line(NamedTuple):
    player_id: int
    name: str
    rank: int
    # A code that is lost or not played counts as its attempts plus one.
    tries: int
    # The same for each code that they have finished.
    finished: list[int]


_FINISHED = (
    "SELECT rounds_entry.player_id, status, guesses, given FROM rounds_round "
    "JOIN rounds_entry ON round_id = rounds_round.id JOIN games_game ON games_game.id = game_id "
    "WHERE code = %s AND rounds_round.mode = %s AND status <> 'playing' ORDER BY number"
)
_MEMBERS = (
    "SELECT player_id, nickname FROM groups_membership JOIN players_player ON players_player.id = player_id "
    "WHERE group_id = %s AND NOT off_boards ORDER BY groups_membership.id"
)
_ASSIGNEES = (
    "SELECT player_id, pupil_name FROM sets_assignee JOIN players_player ON players_player.id = player_id "
    "WHERE set_id = %s AND left_at IS NULL ORDER BY sets_assignee.id"
)


def standings(chosen: Set) -> list[Line]:
    """Of everyone who can play it now. Equal totals share a rank."""
    missed = chosen.attempts + 1
    finished: defaultdict[int, list[int]] = defaultdict(list)
    for player_id, status, guesses, given in statements.read(_FINISHED, [chosen.code, chosen.mode]):
        finished[player_id].append(guesses.count(" ") + 1 - given if status == "won" else missed)
    if chosen.group_id:
        names = dict(statements.read(_MEMBERS, [chosen.group_id]))
    else:
        names = dict(statements.read(_ASSIGNEES, [statements.stored(Set, "id", chosen.pk)]))
    totals = {each: sum(finished[each]) + missed * (chosen.codes - len(finished[each])) for each in names}
    first_place: dict[int, int] = {}
    return [
        Line(each, names[each], first_place.setdefault(totals[each], place), totals[each], finished[each])
        for place, each in enumerate(sorted(names, key=lambda each: (totals[each], -len(finished[each]))), 1)
    ]
