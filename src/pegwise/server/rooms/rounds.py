"""Starting a round and ending it, each for all its players at once, in a room that `lock` gave."""

from collections.abc import Sequence
from datetime import datetime

from django.db.models import Min

from pegwise.rules import Game
from pegwise.server.games import moves
from pegwise.server.games.models import EndReason, StoredGame
from pegwise.server.infra import clock
from pegwise.server.infra.database import statements
from pegwise.server.infra.database.transactions import optional_write, transactional
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.rooms import closing, news, problems
from pegwise.server.rooms.formats import format_of
from pegwise.server.rooms.models import COUNTDOWN, PATIENCE, Entry, Room, Seat

_ROUNDS_AT_ONCE = 10


def start(room: Room, number: int, secret: str | None) -> bool:
    """False if that round has already started."""
    if 1 <= number <= room.round:
        return False
    if room.status == "finished":
        raise problems.finished()
    if room.status == "playing":
        raise problems.round_under_way()
    if number != room.round + 1:
        detail = f"the next round is number {room.round + 1}, not {number}"
        raise ProblemError(409, "wrong_number", detail, field="number", expected=room.round + 1)
    room.secret = _secret(room, secret)
    seats = list(room.seats.filter(presence="in").select_related("player"))
    if not seats:
        raise ProblemError(409, "no_players", "nobody is in the room yet")
    room.status, room.round, room.starts_at = "playing", number, clock.now() + COUNTDOWN
    room.deadline, room.expires_at = room.ends_at or room.starts_at + PATIENCE, None
    room.save()
    deal(room, seats)
    news.tell_everyone(room)
    return True


def deal(room: Room, seats: Sequence[Seat]) -> list[Entry]:
    """Give these seats their game of the round under way."""
    game, now = Game(room.rules, room.secret), clock.now()
    games, entries = [], []
    for seat in seats:
        stored = StoredGame.new(seat.player, room.mode, game, now)
        stored.deadline = room.ends_at or room.deadline
        games.append(stored)
        entries.append(Entry(game_id=stored.pk, seat_id=seat.pk, round=room.round))
    statements.insert(*games)
    statements.insert(*entries)
    return entries


def end(room: Room, at: datetime, reason: EndReason | None = None) -> None:
    if room.status == "playing":
        moves.end_round(closing.close(room, at, reason))


def end_if_done(room: Room) -> None:
    if room.status == "playing" and closing.is_over(room, now := clock.now()):
        end(room, now)


def lock(room_id: int) -> Room | None:
    """The room as it is now, held until the transaction ends. A round whose time has run out is ended."""
    room = Room.objects.select_for_update(no_key=True).filter(pk=room_id).first()
    if room and room.deadline and room.is_overdue(clock.now()):
        end(room, room.deadline)
    elif room and room.starts_too_far_ahead(clock.now()):
        closing.follow_clock_set_back(room, clock.now())
    return room


@transactional
def _settle(seen: Room) -> Room | None:
    format_of(seen).hold_players(seen)
    return lock(seen.pk)


def settled(room: Room) -> Room:
    """For a read, which takes no lock unless the round's time has run out."""
    if room.is_overdue(now := clock.now()) or room.starts_too_far_ahead(now):
        with optional_write():
            return _settle(room) or room
    return room


def settle_rooms() -> bool:
    """End a few overdue rounds. True if more may be left."""
    overdue = list(Room.objects.filter(deadline__lte=clock.now()).order_by("deadline")[:_ROUNDS_AT_ONCE])
    for room in overdue:
        _settle(room)
    return len(overdue) == _ROUNDS_AT_ONCE


def next_deadline() -> datetime | None:
    first: datetime | None = Room.objects.filter(deadline__isnull=False).aggregate(at=Min("deadline"))["at"]
    return first


def _secret(room: Room, chosen: str | None) -> str:
    board = room.rules.board
    if chosen is None:
        return board.random_secret()
    if room.host_plays:
        raise ProblemError(
            422, "secret_not_allowed", "a host who plays cannot set the secret", field="secret"
        )
    return board.check_secret(chosen)
