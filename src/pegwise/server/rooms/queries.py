"""The reads behind each guess in a room and each look at one, in plain SQL."""

from typing import NamedTuple
from uuid import UUID

from django.db import connection
from django.db.models import Max

from pegwise.rules import Status
from pegwise.rules.room import Progress, progress
from pegwise.server.games.models import INTERRUPTED, StoredGame
from pegwise.server.infra import clock
from pegwise.server.infra.database import statements
from pegwise.server.players.models import Player
from pegwise.server.rooms.models import Entry, Room, Seat

_PRESENT = "rooms_seat.room_id = %s AND rooms_seat.presence = 'in'"
_WITH_GAMES = (
    "rooms_seat LEFT JOIN rooms_entry ON rooms_entry.seat_id = rooms_seat.id AND rooms_entry.round = %s "
    "LEFT JOIN games_game ON games_game.id = rooms_entry.game_id"
)
_SEAT_OF_GAME = "(SELECT seat_id FROM rooms_entry WHERE game_id = %s)"
_ROOM_OF_GAME = f"(SELECT room_id FROM rooms_seat WHERE id = {_SEAT_OF_GAME})"


class Line(NamedTuple):
    """A seat, and its game of the room's round; from `guesses` on, None if it has no game."""

    seat_id: int
    player_id: int | None
    name: str
    points: int
    rank: int | None
    guesses: str | None
    status: Status | None
    end_reason: str | None
    round_points: int | None
    milliseconds: int | None

    @property
    def progress(self) -> Progress:
        tries = len((self.guesses or "").split())
        return progress(self.status or "playing", tries, timed_out=self.end_reason in INTERRUPTED)


def room_and_seat(code: str, player: Player | None) -> tuple[Room | None, Seat | None]:
    clause = "ON rooms_seat.room_id = rooms_room.id AND rooms_seat.player_id = %s WHERE rooms_room.code = %s"
    return statements.select_pair(Room, Seat, clause, player.pk if player else 0, code)


def successor_of(room: Room) -> Room | None:
    """Unless it went unused, and has expired."""
    following = room_and_seat(room.successor, None)[0] if room.successor else None
    return following if following and not following.has_expired(clock.now()) else None


def round_of(stored: StoredGame) -> tuple[Room, Seat] | None:
    """The game's room and seat, while its round is under way."""
    clause = (
        "ON rooms_seat.room_id = rooms_room.id JOIN rooms_entry ON rooms_entry.seat_id = rooms_seat.id "
        "WHERE rooms_entry.game_id = %s AND rooms_entry.round = rooms_room.round "
        "AND rooms_room.status = 'playing'"
    )
    room, seat = statements.select_pair(Room, Seat, clause, _key(stored))
    return (room, seat) if room and seat else None


def lock_room_of(stored: StoredGame) -> None:
    # On SQLite, a transaction already holds the whole database.
    if connection.vendor == "postgresql":
        statements.write(
            f"SELECT 1 FROM rooms_room WHERE id = {_ROOM_OF_GAME} FOR NO KEY UPDATE", [_key(stored)]
        )


def game_of(room: Room, seat: Seat) -> StoredGame | None:
    clause = "WHERE id = (SELECT game_id FROM rooms_entry WHERE seat_id = %s AND round = %s)"
    return next(iter(statements.select(StoredGame, clause, seat.pk, room.round)), None)


def games_of(seat: Seat) -> list[tuple[int, StoredGame]]:
    """Each with its round's number."""
    entries = Entry.objects.filter(seat=seat).select_related("game").order_by("round")
    return [(entry.round, entry.game) for entry in entries]


def open_games(room: Room) -> list[UUID]:
    entries = Entry.objects.filter(seat__room=room, round=room.round, game__status="playing")
    return list(entries.values_list("game", flat=True))


def player_ids(room: Room, at_most: int) -> list[int]:
    found = statements.read(f"SELECT player_id FROM rooms_seat WHERE {_PRESENT} LIMIT %s", [room.pk, at_most])
    return [player_id for (player_id,) in found]


def player_count(room: Room) -> int:
    return int(statements.read(f"SELECT COUNT(*) FROM rooms_seat WHERE {_PRESENT}", [room.pk])[0][0])


def round_counts(room: Room) -> tuple[int, int]:
    """How many of those present have a game in the round, and how many have cracked its code."""
    statement = (
        "SELECT COUNT(*), COUNT(*) FILTER (WHERE rooms_entry.points > 0) FROM rooms_seat "
        f"JOIN rooms_entry ON rooms_entry.seat_id = rooms_seat.id WHERE {_PRESENT} AND rooms_entry.round = %s"
    )
    return statements.read(statement, [room.pk, room.round])[0]


def barred(room: Room) -> list[dict[str, object]]:
    """Those whose bar the host can lift."""
    statement = (
        "SELECT id, name FROM rooms_seat "
        "WHERE room_id = %s AND presence = 'barred' AND NOT barred_by_moderator ORDER BY id"
    )
    return [{"id": seat_id, "name": name} for seat_id, name in statements.read(statement, [room.pk])]


def last_move_milliseconds(room: Room) -> int | None:
    entries = Entry.objects.filter(seat__room=room, round=room.round)
    last: int | None = entries.aggregate(last=Max("milliseconds"))["last"]
    return last


def leaders(room: Room, at_most: int) -> list[int]:
    """The first seats of the standings."""
    statement = f"SELECT id FROM rooms_seat WHERE {_PRESENT} ORDER BY rank, id LIMIT %s"
    return [seat_id for (seat_id,) in statements.read(statement, [room.pk, at_most])]


def lines(room: Room, seat_ids: list[int] | None = None) -> list[Line]:
    """Those of these seats, or of every player; in order of arrival."""
    chosen = f"AND rooms_seat.id IN ({', '.join(['%s'] * len(seat_ids))})" if seat_ids else ""
    found = statements.rows(
        "SELECT rooms_seat.id, rooms_seat.player_id, name, rooms_seat.points, rank, guesses, status, "
        f"end_reason, rooms_entry.points, rooms_entry.milliseconds FROM {_WITH_GAMES} "
        f"WHERE {_PRESENT} {chosen} ORDER BY rooms_seat.id",
        [room.round, room.pk, *(seat_ids or ())],
    )
    return list(map(Line._make, found))


def best_game(room: Room) -> tuple[str, str] | None:
    """The name and the guesses of the round's win in the fewest tries, and then in the least time."""
    found = statements.read(
        f"SELECT name, guesses FROM {_WITH_GAMES} WHERE {_PRESENT} AND status = 'won' "
        "ORDER BY LENGTH(guesses), rooms_entry.milliseconds, rooms_seat.id LIMIT 1",
        [room.round, room.pk],
    )
    return found[0] if found else None


def is_awaited(room: Room) -> bool:
    """Whether a player who can still guess has a game open in the round."""
    return bool(
        statements.read(
            f"SELECT 1 FROM {_WITH_GAMES} JOIN players_player ON players_player.id = rooms_seat.player_id "
            f"WHERE {_PRESENT} AND status = 'playing' AND ' ' || sanctions || ' ' NOT LIKE %s LIMIT 1",
            [room.round, room.pk, "% suspend %"],
        )
    )


def _key(stored: StoredGame) -> object:
    return statements.stored(StoredGame, "id", stored.pk)
