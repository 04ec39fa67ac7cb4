"""The one place where a room becomes an answer, and so the one that holds back secrets and rankings."""

from datetime import timedelta
from functools import lru_cache
from typing import Any

from pegwise.rules.clue import score_checked
from pegwise.server.games import schemas as games
from pegwise.server.infra import clock
from pegwise.server.players.handles import NO_ROOM, handle_of
from pegwise.server.players.models import Player
from pegwise.server.rooms import queries, schemas, seats
from pegwise.server.rooms.formats import format_of
from pegwise.server.rooms.models import SMALL_ROOM, Room, Seat
from pegwise.server.rooms.race_schemas import RoomClue

# How many of a large room's standings its players get.
_LEADERS = 10


def present(room: Room, viewer: Player, seat: Seat | None, join_url: str) -> schemas.Room:
    """For its host, or for the player on this seat."""
    hosting, ended = room.host_id == viewer.pk, room.status in ("between", "finished")
    me = seat.pk if seat and seat.presence == "in" else None
    player_count, now = queries.player_count(room), clock.now()
    sees_all, sees_ranking = hosting or player_count <= SMALL_ROOM, hosting or room.shows_ranking
    leaders = queries.leaders(room, _LEADERS) if ended and sees_ranking and not sees_all else []
    lines, race = format_of(room).view(
        room, seat, queries.lines(room, None if sees_all else [me or 0, *leaders])
    )
    stored = queries.game_of(room, seat) if seat and me else None
    round_players, cracked = _round_counts(room, lines, sees_all)
    return schemas.Room.model_validate(
        {
            **_outline(room, viewer, player_count),
            "now": now,
            "starts_at": room.starts_at,
            "ends_at": room.ends_at,
            "host_plays": room.host_plays,
            "shows_ranking": room.shows_ranking,
            "join_url": join_url,
            "me": me,
            "game": games.present(stored) if stored else None,
            "my_games": _games(seat) if seat and me and ended else [],
            "secret": room.secret if ended else None,
            "podium_at": (room.podium_at or room.created_at) if room.status == "finished" else None,
            "barred": queries.barred(room) if hosting else [],
            "round_players": round_players,
            "cracked": cracked,
            "best": _best(room, named=sees_ranking) if ended else None,
            "race": race,
            "players": [_player(room, line, ranked=sees_ranking, own=line.seat_id == me) for line in lines],
        }
    )


def present_listed(room: Room, viewer: Player) -> schemas.ListedRoom:
    return schemas.ListedRoom(
        **_outline(room, viewer, queries.player_count(room)), created_at=room.created_at
    )


def present_door(room: Room, viewer: Player | None, seat: Seat | None, *, inside: bool) -> schemas.Door:
    full = seats.refusal_if_full(room, seat) is not None
    return schemas.Door(**_outline(room, viewer, queries.player_count(room)), full=full, inside=inside)


def _outline(room: Room, viewer: Player | None, player_count: int) -> dict[str, Any]:
    return {
        "code": room.code,
        # A moderator may have closed the room for its title.
        "title": None if room.closed else room.title or None,
        "expires_at": room.expires_at,
        "status": room.status,
        "rules": games.present_rules(room.rules),
        "round": room.round,
        "rounds": room.rounds,
        "seconds": room.seconds,
        "locked": room.locked,
        "closed": room.closed or (room.host_id is None and format_of(room).hosted),
        "player_count": player_count,
        "hosting": viewer is not None and room.host_id == viewer.pk,
        "next": room.successor if queries.successor_of(room) else None,
    }


def _round_counts(room: Room, lines: list[queries.Line], has_all_lines: bool) -> tuple[int, int]:
    if has_all_lines:
        return sum(line.status is not None for line in lines), sum(line.status == "won" for line in lines)
    return queries.round_counts(room)


def _games(seat: Seat) -> list[dict[str, object]]:
    return [{"round": number, "game": games.present(stored)} for number, stored in queries.games_of(seat)]


def _player(room: Room, line: queries.Line, *, ranked: bool, own: bool) -> dict[str, object]:
    codes, status = (line.guesses or "").split(), line.status or "playing"
    elapsed, scored = line.milliseconds, ranked or own
    moved_at = (
        room.starts_at + timedelta(milliseconds=elapsed) if room.starts_at and elapsed is not None else None
    )
    return {
        "id": line.seat_id,
        "name": line.name,
        "handle": line.player_id
        and handle_of(line.player_id, room.pk if format_of(room).hosted else NO_ROOM),
        "points": line.points if scored else None,
        "rank": line.rank if ranked else None,
        "in_round": line.status is not None,
        "status": line.progress,
        "clues": [_clue(room.secret, code) for code in codes],
        "last_row_at": moved_at if scored and status == "playing" else None,
        "round_points": line.round_points if scored and status != "playing" else None,
        "seconds": elapsed / 1000 if scored and status == "won" and elapsed is not None else None,
    }


# A host reads the same rows several times a second.
@lru_cache(4096)
def _clue(secret: str, code: str) -> RoomClue:
    exact, misplaced = score_checked(secret, code)
    return RoomClue(exact=exact, misplaced=misplaced)


def _best(room: Room, *, named: bool) -> dict[str, object] | None:
    if (best := queries.best_game(room)) is None:
        return None
    name, guesses = best
    return {"name": name if named else None, "rows": games.present_rows(room.secret, guesses)}
