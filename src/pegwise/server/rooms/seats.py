"""Coming into a room, and going. The caller holds the room."""

from pegwise.server.infra import clock
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.players.models import Player
from pegwise.server.players.names import tidy
from pegwise.server.rooms import closing, names, news, problems, queries, rounds
from pegwise.server.rooms.models import MAX_PLAYERS, MAX_SEATS, Presence, Room, Seat


def join(room: Room, player: Player, seat: Seat | None, name: str) -> Seat:
    """`seat` is the one that the player had before they went."""
    if seat and seat.presence == "barred":
        raise ProblemError(409, "barred", "the host has barred you from this room")
    if room.host_id == player.pk and not room.host_plays:
        raise ProblemError(409, "host_not_playing", "you host this room, and chose not to play in it")
    if room.status == "finished":
        raise problems.finished()
    if room.locked:
        raise ProblemError(409, "room_locked", "the host has locked this room")
    seat = admit(room, player, seat, name)
    if room.status == "playing" and not seat.entries.filter(round=room.round).exists():
        rounds.deal(room, [seat])
    closing.recount(room)
    news.tell_watchers(room, arrivals=1)
    # A round that everyone had left may now hold only a player who had finished.
    rounds.end_if_done(room)
    return seat


def refusal_if_full(room: Room, seat: Seat | None) -> ProblemError | None:
    """For someone who had this seat before, or for a newcomer."""
    if queries.player_count(room) >= MAX_PLAYERS:
        return ProblemError(409, "room_full", f"a room has {MAX_PLAYERS} players at most", max=MAX_PLAYERS)
    if not seat and room.seats.count() >= MAX_SEATS:
        detail = f"{MAX_SEATS} people have passed through this room, which takes no more: open a new one"
        return ProblemError(409, "room_full", detail, rule="passed_through", max=MAX_SEATS)
    return None


def admit(room: Room, player: Player, seat: Seat | None, name: str) -> Seat:
    if refusal := refusal_if_full(room, seat):
        raise refusal
    seat = seat or Seat(room=room, player=player, joined_at=clock.now())
    seat.presence = "in"
    names.give_name(room, seat, name)
    return seat


def rename(room: Room, seat: Seat, name: str) -> None:
    if tidy(name) != seat.name:
        names.give_name(room, seat, name)
        news.tell_watchers(room, seat.player_id)


def release(room: Room, seat: Seat, presence: Presence) -> None:
    """Its game stays open, in case the player comes back, but the round no longer waits for it."""
    if seat.presence == presence:
        return
    seat.presence = presence
    seat.save(update_fields=["presence"])
    closing.recount(room)
    news.tell_watchers(room, seat.player_id)
    rounds.end_if_done(room)
