"""The one place where a room becomes an answer, and so the one that holds back secrets and rankings."""

from typing import Any

from pegwise.server.games import schemas as games
from pegwise.server.infra import clock
from pegwise.server.players.handles import NO_ROOM, handle_of
from pegwise.server.players.models import Player
from pegwise.server.races.models import CLOCK as RACE_CLOCK
from pegwise.server.races.presenting import present as present_race_details
from pegwise.server.races.state import RaceState
from pegwise.server.rooms import queries, schemas, seats
from pegwise.server.rooms.models import SMALL_ROOM, Room, Seat
from pegwise.server.rounds.models import MILLISECOND, Round
from pegwise.server.rounds.schemas import PlayerLine

# How many of a large room's standings its players get.
_LEADERS = 10


def present(room: Room, viewer: Player, seat: Seat | None, join_url: str) -> schemas.Room:
    """For its host, or for the player on this seat."""
    hosting, round = room.host_id == viewer.pk, room.current
    ended = round if room.status in ("between", "finished") else None
    me, player_count = seat.pk if seat and seat.presence == "in" else None, queries.player_count(room)
    sees_all, sees_ranking = hosting or player_count <= SMALL_ROOM, hosting or room.shows_ranking
    leaders = queries.leaders(room, _LEADERS) if ended and sees_ranking and not sees_all else []
    lines = queries.lines(room, None if sees_all else [me or 0, *leaders])
    fields = _round_fields(
        round, lines, me, handles_in=None if room.lesson_of else room.pk, ranked=sees_ranking
    )
    if round and not sees_all:
        fields["round_players"], fields["cracked"] = queries.round_counts(room, round)
    stored, best = round and me and queries.game_of(round, viewer), ended and queries.best_game(room, ended)
    own_games = queries.games_of(room, viewer) if me and ended else []
    return schemas.Room.model_validate(
        {
            **_outline(room, viewer, player_count),
            **fields,
            "host_plays": room.host_plays,
            "shows_ranking": room.shows_ranking,
            "join_url": join_url,
            "game": games.present(stored) if stored else None,
            "my_games": [{"round": number, "game": games.present(each)} for number, each in own_games],
            "podium_at": (room.podium_at or room.created_at) if room.status == "finished" else None,
            "barred": queries.barred(room) if hosting else [],
            "missing": queries.missing(room) if hosting and room.lesson_of else [],
            "best": _best(ended, best[1], best[0] if sees_ranking else None) if ended and best else None,
            "race": None,
        }
    )


def present_race(round: Round, viewer: Player, join_url: str) -> schemas.Room:
    """A race is read by the same route as a room, and so in the same shape."""
    race = RaceState.of(round)
    me, ended = race.racer_of(viewer.pk), round.ended_at
    lines, details = present_race_details(race, me)
    won = (racer.game for racer in race.racers if racer.game.status == "won")
    best, game = (
        min(won, key=lambda each: (each.tries, each.last_move_at), default=None),
        games.present(me.game),
    )
    return schemas.Room.model_validate(
        {
            **_round_fields(round, lines, race.racers.index(me) + 1, handles_in=NO_ROOM, ranked=False),
            **dict.fromkeys(("closed", "hosting", "host_plays", "shows_ranking"), False),
            **{"title": None, "next": None, "round": 1, "rounds": 1, "locked": True, "barred": []},
            "code": round.code,
            **{"expires_at": None, "lesson_of": None, "missing": []},
            "status": "finished" if ended else "playing",
            "rules": game.rules,
            "seconds": RACE_CLOCK.seconds,
            "player_count": len(race.racers),
            "join_url": join_url,
            "game": game,
            "my_games": [{"round": 1, "game": game}] if ended else [],
            "podium_at": ended,
            "best": _best(round, best.guesses, None) if ended and best else None,
            "race": details,
        }
    )


def present_listed(room: Room, viewer: Player) -> schemas.ListedRoom:
    return schemas.ListedRoom(
        **_outline(room, viewer, queries.player_count(room)), created_at=room.created_at
    )


def present_preview(
    room: Room, viewer: Player | None, seat: Seat | None, *, inside: bool
) -> schemas.RoomPreview:
    full = seats.refusal_if_full(room, seat) is not None
    return schemas.RoomPreview(**_outline(room, viewer, queries.player_count(room)), full=full, inside=inside)


def _outline(room: Room, viewer: Player | None, player_count: int) -> dict[str, Any]:
    return {
        "code": room.code,
        # A moderator may have closed the room for its title.
        "title": None if room.closed else room.title or None,
        "expires_at": room.expires_at,
        "lesson_of": room.lesson_of,
        "status": room.status,
        "rules": games.present_rules(room.rules),
        "round": room.round,
        "rounds": room.rounds,
        "seconds": room.seconds,
        "locked": room.locked,
        "closed": room.closed or room.host_id is None,
        "player_count": player_count,
        "hosting": viewer is not None and room.host_id == viewer.pk,
        "next": room.successor if queries.successor_of(room) else None,
    }


def _round_fields(
    round: Round | None, lines: list[PlayerLine], me: int | None, *, handles_in: int | None, ranked: bool
) -> dict[str, Any]:
    return {
        "now": clock.now(),
        "me": me,
        "starts_at": round and round.starts_at,
        "ends_at": round and round.ends_at,
        "paused_at": round and round.paused_at,
        "secret": round.secret if round and round.ended_at else None,
        "round_players": sum(line.status is not None for line in lines),
        "cracked": sum(line.status == "won" for line in lines),
        "players": [_player(round, line, handles_in, ranked=ranked, own=line.id == me) for line in lines],
    }


def _player(
    round: Round | None, line: PlayerLine, handles_in: int | None, *, ranked: bool, own: bool
) -> dict[str, Any]:
    playing, scored, elapsed = line.status in (None, "playing"), ranked or own, line.milliseconds
    moved_at = round.starts_at + elapsed * MILLISECOND if round and elapsed is not None else None
    return {
        "id": line.id,
        "name": line.name,
        "handle": handle_of(line.player_id, handles_in)
        if line.player_id and handles_in is not None
        else None,
        "points": line.points if scored else None,
        "rank": line.rank if ranked else None,
        "in_round": line.status is not None,
        "status": line.progress,
        "clues": line.clues(round.secret) if round else [],
        "last_row_at": moved_at if scored and playing else None,
        "round_points": line.round_points if scored and not playing else None,
        "seconds": line.seconds_to_win if scored else None,
    }


def _best(round: Round, guesses: str, name: str | None) -> dict[str, Any]:
    return {"name": name, "rows": games.present_rows(round.secret, guesses)}
