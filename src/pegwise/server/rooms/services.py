"""What a host and their players can do to a room, each in one transaction."""

from typing import Any

from django.db.models import QuerySet

from pegwise.rules import Rules
from pegwise.server.games.models import StoredGame, columns_of
from pegwise.server.infra import clock
from pegwise.server.infra.database import statements
from pegwise.server.infra.database.transactions import limit_lock_wait, transactional
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.names.checks import check_name, tidy
from pegwise.server.passes.services import has_pass
from pegwise.server.players.codes import free_code
from pegwise.server.players.models import Player
from pegwise.server.players.services import lock_player, lock_players, refuse_restricted
from pegwise.server.rooms import access, events, playing, problems, queries, seats
from pegwise.server.rooms.models import KEPT_UNUSED, Room, Seat
from pegwise.server.rounds import services as rounds

_NAMELESS_HOST = "Host"
_EXPIRED_AT_ONCE = 10
# What the room for playing again takes from the last.
_INHERITED = ("title", "rounds", "seconds", "host_plays", "shows_ranking", "locked", "lesson_of")


def rooms_of(player: Player) -> QuerySet[Room]:
    seated = Seat.objects.filter(player=player, presence="in").values("room")
    hosted = Room.objects.filter(host=player).values("pk")
    return Room.objects.filter(pk__in=hosted.union(seated)).exclude(expires_at__lte=clock.now())


@transactional
def create(host: Player, rules: Rules, name: str | None, title: str | None, **settings: Any) -> Room:
    host = lock_player(host)
    room = _open(host, rules, settings)
    _give_title(room, title)
    _seat_host(room, host, None, name)
    return room


@transactional
def change(host: Player, code: str, name: str | None, **settings: Any) -> Room:
    room, seat = access.lock(host, code)
    access.as_host(host, room)
    retitled = "title" in settings and _give_title(room, settings.pop("title"))
    changed = {field: value for field, value in settings.items() if getattr(room, field) != value}
    for_everyone = changed.keys() - {"locked"}
    if for_everyone and room.status != "lobby":
        raise ProblemError(409, "room_started", "the settings are fixed once the first round has started")
    for field, value in changed.items():
        setattr(room, field, value)
    room.save()
    _seat_host(room, host, seat, name)
    (events.tell_everyone if for_everyone or retitled else events.tell_watchers)(room)
    return room


@transactional
def delete(host: Player, code: str) -> None:
    delete_locked(access.lock_hosted(host, code))


def delete_locked(room: Room) -> None:
    playing.end(room, "ended_by_host")
    events.tell_everyone(room)
    room.all_rounds.delete()
    room.delete()


def delete_expired_rooms() -> bool:
    """Delete a few, with their names; their games stay. True if more may be left."""
    expired = Room.objects.filter(expires_at__lte=clock.now()).order_by("expires_at")
    batch = list(expired.values_list("pk", flat=True)[:_EXPIRED_AT_ONCE])
    for room_id in batch:
        _delete_expired(room_id)
    return len(batch) == _EXPIRED_AT_ONCE


@transactional
def _delete_expired(room_id: int) -> None:
    """One room to a transaction, as it may hold 2,000 entries. A round that has just started saves it."""
    limit_lock_wait()
    if room := Room.objects.select_for_update().filter(pk=room_id, expires_at__lte=clock.now()).first():
        room.all_rounds.delete()
        room.delete()


@transactional
def join(player: Player, code: str, name: str) -> tuple[Room, bool]:
    """The room, and whether the player was not yet in it."""
    room, seat = access.lock(player, code)
    if new := seat is None or seat.presence != "in":
        seats.join(room, player, seat, name)
    return room, new


@transactional
def rename(host: Player, code: str, seat_id: int, name: str) -> Room:
    room = access.lock_hosted(host, code)
    seats.rename(room, _seat(room, seat_id), name)
    return room


@transactional
def remove(player: Player, code: str, seat_id: int, *, bar: bool) -> None:
    room, own = access.lock(player, code)
    if own is None or own.pk != seat_id:
        seat = _seat(access.as_host(player, room), seat_id)
        seats.release(room, seat, "barred" if bar or seat.presence == "barred" else "removed")
    elif room.host_id == player.pk:
        raise ProblemError(
            409, "host_stays", "a host stays in their room; in the lobby, `host_plays` can change"
        )
    elif own.presence == "in":
        seats.release(room, own, "left")


@transactional
def lift_bar(host: Player, code: str, seat_id: int) -> None:
    room = access.lock_hosted(host, code)
    seat = _seat(room, seat_id)
    if seat.barred_by_moderator:
        raise ProblemError(
            409, "barred_by_moderator", "a moderator barred this player: only they can undo it"
        )
    if seat.presence == "barred":
        seats.release(room, seat, "removed")


@transactional
def start_round(host: Player, code: str, number: int, secret: str | None) -> tuple[Room, bool]:
    """The room, and whether the round is new."""
    room = access.lock_hosted(host, code)
    return room, playing.start(room, number, secret)


@transactional
def end_round(host: Player, code: str, number: int) -> Room:
    room = access.lock_hosted(host, code)
    if not 1 <= number <= room.round:
        raise ProblemError(404, "unknown_round", f"round {number} has not started")
    if number == room.round:
        playing.end(room, "ended_by_host")
    return room


@transactional
def pause_round(host: Player, code: str, number: int, *, paused: bool) -> Room:
    room = access.lock_hosted(host, code)
    if not 1 <= number <= room.round:
        raise ProblemError(404, "unknown_round", f"round {number} has not started")
    if number == room.round and room.current:
        policy = rounds.policy_of(room.current)
        (policy.pause if paused else policy.resume)(clock.now())
    return room


@transactional
def hand_over(host: Player, code: str, seat_id: int, newcomer_id: int) -> Room:
    concerned = access.hosted(host, code).seats.filter(pk__in=(seat_id, newcomer_id))
    lock_players(host.pk, *concerned.values_list("player", flat=True))
    room = access.lock_hosted(host, code)
    seat, newcomer = _seat(room, seat_id), _seat(room, newcomer_id)
    if room.lesson_of:
        raise ProblemError(409, "no_handover", "in a lesson, free the pupil's name instead", rule="lesson")
    if seat == newcomer or any(
        each.presence != "in" or each.player_id == host.pk for each in (seat, newcomer)
    ):
        raise ProblemError(409, "no_handover", "a seat passes between two players who are in, the host aside")
    seats.hand_over(room, seat, newcomer)
    return room


def ended_games(host: Player, code: str, seat_id: int) -> list[tuple[int, StoredGame]]:
    room = access.hosted(host, code)
    games = queries.games_of(room, _seat(room, seat_id).player)
    return [(number, stored) for number, stored in games if number <= room.rounds_ended]


@transactional
def finish(host: Player, code: str) -> Room:
    room = access.lock_hosted(host, code)
    _finish(room)
    return room


@transactional
def play_again(host: Player, code: str) -> tuple[Room, bool]:
    """The room that follows, and whether it is new. Those who were barred stay so."""
    old = access.lock_hosted(host, code)
    if old.closed:
        raise problems.finished()
    if room := queries.successor_of(old):
        return room, False
    room = _open(host, old.rules, {field: getattr(old, field) for field in _INHERITED})
    old.successor = room.code
    _finish(old)
    carried = old.seats.all() if old.lesson_of else old.seats.filter(presence__in=("in", "barred"))
    moving = list(carried.order_by("pk"))
    for seat in moving:
        seat.room, seat.points, seat.rank, seat.joined_at = room, 0, None, room.created_at
    statements.insert(*moving)
    return room, True


def _open(host: Player, rules: Rules, settings: dict[str, Any]) -> Room:
    refuse_restricted(host, "groups")
    if not has_pass(host):
        raise ProblemError(403, "pass_required", "hosting a room needs the Pass; joining one does not")
    now = clock.now()
    return Room.objects.create(
        code=free_code(Room.objects.all(), 6),
        host=host,
        created_at=now,
        expires_at=now + KEPT_UNUSED,
        **columns_of(rules),
        **settings,
    )


def _finish(room: Room) -> None:
    if room.status == "playing":
        raise problems.round_under_way()
    if room.status == "lobby":
        raise ProblemError(409, "room_not_started", "this room has had no round yet")
    room.status, room.podium_at = "finished", min(room.podium_at or clock.now(), clock.now())
    room.save()
    events.tell_everyone(room)


def _give_title(room: Room, typed: str | None) -> bool:
    """True if it changed. It is checked as a group's name is, since a class can give both the same."""
    if tidy(typed or "") == room.title:
        return False
    name = check_name(typed or "", "title") if tidy(typed or "") else None
    room.title = name.text if name else ""
    room.save(update_fields=["title"])
    if name:
        name.note_doubt(room.pk)
    return True


def _seat_host(room: Room, host: Player, seat: Seat | None, name: str | None) -> None:
    """A host has a seat exactly when they play."""
    if not room.host_plays:
        if seat and room.status == "lobby":
            seat.delete()
    elif seat is None:
        nickname = "" if host.is_under("hide_nickname") else host.nickname
        seats.admit(room, host, None, (nickname or _NAMELESS_HOST) if name is None else name)
    elif name is not None:
        seats.rename(room, seat, name)


def _seat(room: Room, seat_id: int) -> Seat:
    if seat := room.seats.filter(pk=seat_id).first():
        return seat
    raise ProblemError(404, "unknown_player", "the room has no player with this id")
