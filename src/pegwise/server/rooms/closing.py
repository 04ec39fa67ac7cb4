"""The end of a round, in the room's own tables. The caller holds the room, and ends the games left."""

from collections import defaultdict
from datetime import datetime, timedelta

from pegwise.rules.room import Tally, add_up, ranks
from pegwise.server.games.hooks import RoundEnd
from pegwise.server.games.models import EndReason, StoredGame
from pegwise.server.infra.database import statements
from pegwise.server.rooms import news, queries
from pegwise.server.rooms.formats import format_of
from pegwise.server.rooms.models import WAIT_FOR_PODIUM, Entry, Room, Seat


def is_over(room: Room, now: datetime, moved: StoredGame | None = None) -> bool:
    """After a move, or a change of players. If it is not, its deadline is brought up to date."""
    deadline = format_of(room).deadline(room, now, moved)
    if now < deadline != room.deadline:
        room.deadline = deadline
        statements.update(room, ("deadline",))
    return deadline <= now


def follow_clock_set_back(room: Room, now: datetime) -> None:
    """A round that has begun stays begun: if it now seems to lie ahead, it goes on from its last move."""
    if room.starts_at is None or room.deadline is None or room.starts_at <= now:
        return
    elapsed = queries.last_move_milliseconds(room)
    if elapsed is not None or room.starts_too_far_ahead(now):
        shift = now - timedelta(milliseconds=elapsed or 0) - room.starts_at
        room.starts_at, room.deadline = room.starts_at + shift, room.deadline + shift
        room.save(update_fields=["starts_at", "deadline"])
        news.tell_everyone(room)


def close(room: Room, at: datetime, reason: EndReason | None = None) -> RoundEnd:
    """With no reason given, the round has ended by itself: on time, or once nobody was left to wait for."""
    reason = reason or ("out_of_time" if room.is_overdue(at) else "decided")
    room.status, room.deadline, room.expires_at = "between", None, room.expiry_after(at)
    if room.round == room.rounds:
        room.status, room.podium_at = "finished", at + WAIT_FOR_PODIUM
    room.save(update_fields=["status", "deadline", "expires_at", "podium_at"])
    recount(room)
    news.tell_everyone(room)
    return format_of(room).ended(room, RoundEnd(at, reason, queries.open_games(room)))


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
