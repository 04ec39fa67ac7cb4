"""The end of a round, in the room's own tables. The caller holds the room, and times out the games left."""

from collections import defaultdict
from datetime import datetime
from uuid import UUID

from pegwise.rules.room import Tally, add_up, ranks
from pegwise.server.games.models import StoredGame
from pegwise.server.infra.database import statements
from pegwise.server.rooms import news, queries
from pegwise.server.rooms.formats import format_of
from pegwise.server.rooms.models import KEPT_AFTER_ROUND, Entry, Room, Seat


def is_over(room: Room, now: datetime, moved: StoredGame | None = None) -> bool:
    """After a move, or a change of players. If it is not, its deadline is brought up to date."""
    deadline = format_of(room).deadline(room, now, moved)
    if now < deadline != room.deadline:
        room.deadline = deadline
        statements.update(room, ("deadline",))
    return deadline <= now


def close(room: Room, at: datetime) -> list[UUID]:
    """Gives the games that were left unfinished."""
    room.status = "finished" if room.round == room.rounds else "between"
    room.deadline, room.expires_at = None, at + KEPT_AFTER_ROUND
    room.save(update_fields=["status", "deadline", "expires_at"])
    recount(room)
    format_of(room).ended(room, at)
    news.tell_everyone(room)
    return queries.open_games(room)


def recount(room: Room) -> None:
    """Set each seat's points and rank. To call whenever a round ends, or a player comes or goes."""
    if not room.rounds_ended:
        return
    wins = Entry.objects.filter(seat__room=room, round__lte=room.rounds_ended, points__gt=0)
    rounds = defaultdict(list)
    for seat_id, points, milliseconds in wins.values_list("seat", "points", "milliseconds"):
        rounds[seat_id].append(Tally(points, milliseconds or 0))
    seats = statements.select(Seat, "WHERE room_id = %s", room.pk)
    tallies = {seat.pk: add_up(rounds[seat.pk]) for seat in seats}
    rank_of = ranks({seat.pk: tallies[seat.pk] for seat in seats if seat.presence == "in"})
    changed = []
    for seat in seats:
        if (standing := (tallies[seat.pk].points, rank_of.get(seat.pk))) != (seat.points, seat.rank):
            seat.points, seat.rank = standing
            changed.append(seat)
    statements.insert(*changed, replacing=("room", "player"))
