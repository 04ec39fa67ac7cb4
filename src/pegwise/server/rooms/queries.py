"""The reads behind each look at a room, in plain SQL."""

from datetime import UTC

from pegwise.server.games.models import StoredGame
from pegwise.server.infra import clock
from pegwise.server.infra.database import statements
from pegwise.server.players.models import Player
from pegwise.server.rooms.models import Room, Seat
from pegwise.server.rounds.models import Entry, Round
from pegwise.server.rounds.schemas import PlayerLine

_PRESENT = "rooms_seat.room_id = %s AND rooms_seat.presence = 'in'"
_WITH_GAMES = (
    "rooms_seat LEFT JOIN rounds_entry ON round_id = %s AND rounds_entry.player_id = rooms_seat.player_id "
    "LEFT JOIN games_game ON games_game.id = game_id"
)


def room_and_seat(code: str, player: Player | None) -> tuple[Room | None, Seat | None]:
    clause = "ON rooms_seat.room_id = rooms_room.id AND rooms_seat.player_id = %s WHERE rooms_room.code = %s"
    return statements.select_pair(Room, Seat, clause, player.pk if player else 0, code)


def successor_of(room: Room) -> Room | None:
    """Unless it went unused, and has expired."""
    following = room_and_seat(room.successor, None)[0] if room.successor else None
    return following if following and not following.has_expired(clock.now()) else None


def game_of(round: Round, player: Player) -> StoredGame | None:
    clause = "WHERE id = (SELECT game_id FROM rounds_entry WHERE round_id = %s AND player_id = %s)"
    return statements.select_one(StoredGame, clause, round.pk, player.pk)


def games_of(room: Room, player: Player) -> list[tuple[int, StoredGame]]:
    """Each with its round's number."""
    entries = Entry.objects.filter(round__in=room.all_rounds, player=player).select_related("game", "round")
    return [(entry.round.number, entry.game) for entry in entries.order_by("round__number")]


def player_ids(room: Room, at_most: int) -> list[int]:
    found = statements.read(f"SELECT player_id FROM rooms_seat WHERE {_PRESENT} LIMIT %s", [room.pk, at_most])
    return [player_id for (player_id,) in found]


def player_count(room: Room) -> int:
    return int(statements.read(f"SELECT COUNT(*) FROM rooms_seat WHERE {_PRESENT}", [room.pk])[0][0])


def round_counts(room: Room, round: Round) -> tuple[int, int]:
    """How many of those present have a game in the round, and how many have cracked its code."""
    statement = (
        f"SELECT COUNT(status), COUNT(*) FILTER (WHERE status = 'won') FROM {_WITH_GAMES} WHERE {_PRESENT}"
    )
    return statements.read(statement, [round.pk, room.pk])[0]


def barred(room: Room) -> list[dict[str, object]]:
    """Those whose bar the host can lift."""
    statement = (
        "SELECT id, name FROM rooms_seat "
        "WHERE room_id = %s AND presence = 'barred' AND NOT barred_by_moderator ORDER BY id"
    )
    return [{"id": seat_id, "name": name} for seat_id, name in statements.read(statement, [room.pk])]


def missing(room: Room) -> list[dict[str, object]]:
    """The pupils of a lesson who could still come in."""
    statement = (
        "SELECT id, name FROM rooms_seat WHERE room_id = %s AND presence NOT IN ('in', 'barred') ORDER BY id"
    )
    return [{"id": seat_id, "name": name} for seat_id, name in statements.read(statement, [room.pk])]


def leaders(room: Room, at_most: int) -> list[int]:
    """The first seats of the standings."""
    statement = f"SELECT id FROM rooms_seat WHERE {_PRESENT} ORDER BY rank, id LIMIT %s"
    return [seat_id for (seat_id,) in statements.read(statement, [room.pk, at_most])]


def lines(room: Room, seat_ids: list[int] | None = None) -> list[PlayerLine]:
    """Those of these seats, or of every player; in order of arrival."""
    chosen, round = (
        f"AND rooms_seat.id IN ({', '.join(['%s'] * len(seat_ids))})" if seat_ids else "",
        room.current,
    )
    found = statements.rows(
        "SELECT rooms_seat.id, rooms_seat.player_id, name, rooms_seat.points, rank, guesses, status, "
        f"end_reason, games_game.points, last_move_at FROM {_WITH_GAMES} "
        f"WHERE {_PRESENT} {chosen} ORDER BY rooms_seat.id",
        [round.pk if round else 0, room.pk, *(seat_ids or ())],
    )
    # SQLite gives an instant with no zone.
    return [
        PlayerLine._make((*line, round and moved_at and round.elapsed(moved_at.replace(tzinfo=UTC))))
        for *line, moved_at in found
    ]


def best_game(room: Room, round: Round) -> tuple[str, str] | None:
    """The name and the guesses of the round's win in the fewest tries, and then in the least time."""
    found = statements.read(
        f"SELECT name, guesses FROM {_WITH_GAMES} WHERE {_PRESENT} AND status = 'won' "
        "ORDER BY LENGTH(guesses), last_move_at, rooms_seat.id LIMIT 1",
        [round.pk, room.pk],
    )
    return found[0] if found else None
