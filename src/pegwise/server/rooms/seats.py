"""Coming into a room, taking a name there, and leaving. The caller has locked the room."""

import unicodedata
from contextlib import suppress
from itertools import count

from pegwise.server.infra import clock
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.names.checks import SHAPES, Name, check_name, tidy
from pegwise.server.names.keys import resembles_removed
from pegwise.server.players.models import Player
from pegwise.server.players.services import closed_to_pupils
from pegwise.server.progress.models import Summary
from pegwise.server.rooms import events, playing, problems, queries
from pegwise.server.rooms.models import MAX_PLAYERS, MAX_SEATS, Presence, Room, Seat
from pegwise.server.rounds import services as rounds


def join(room: Room, player: Player, seat: Seat | None, name: str) -> Seat:
    """`seat` is the one that the player had before they went."""
    if seat is None and (room.lesson_of or player.is_pupil):
        raise problems.not_in_class() if room.lesson_of else closed_to_pupils()
    if seat and seat.presence == "barred":
        raise ProblemError(409, "barred", "the host has barred you from this room")
    if room.host_id == player.pk and not room.host_plays:
        raise ProblemError(409, "host_not_playing", "you host this room, and chose not to play in it")
    if room.status == "finished" or (room.lesson_of and not room.is_open_lesson):
        raise problems.finished()
    if room.locked:
        raise ProblemError(409, "room_locked", "the host has locked this room")
    seat = admit(room, player, seat, name)
    if room.status == "playing" and room.current and not queries.game_of(room.current, player):
        rounds.deal(room.current, [player])
    events.tell_watchers(room, arrivals=1)
    playing.follow_seats(room)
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
    if player.is_pupil:
        seat.save()
    else:
        give_name(room, seat, name)
    return seat


def for_pupil(room: Room, pupil: Player) -> Seat:
    """Unsaved. Its key is its own, since the teacher has already told the class's names apart."""
    return Seat(
        room=room,
        player=pupil,
        name=pupil.pupil_name,
        name_key=pupil_key(pupil),
        presence="absent",
        joined_at=clock.now(),
    )


def pupil_key(pupil: Player) -> str:
    return f"{key_of(pupil.pupil_name)} {pupil.pk}"


def hand_over(room: Room, seat: Seat, newcomer: Seat) -> None:
    """The newcomer's player takes the seat, with its name and its games, as in a merge. Both are locked."""
    before, after = seat.player, newcomer.player
    plan = rounds.plan_merge(room.all_rounds, before, after)
    plan.carry_out(before, after)
    Summary.objects.filter(game__in=plan.coming).update(player=after)
    newcomer.delete()
    seat.player = after
    seat.save(update_fields=["player"])
    events.tell_watchers(room, before.pk, after.pk)
    playing.follow_seats(room)


def rename(room: Room, seat: Seat, name: str) -> None:
    if tidy(name) != seat.name:
        give_name(room, seat, name)
        events.tell_watchers(room, seat.player_id)


def release(room: Room, seat: Seat, presence: Presence) -> None:
    """Its game stays open, in case the player comes back, but the round no longer waits for it."""
    if seat.presence == presence:
        return
    seat.presence = presence
    seat.save(update_fields=["presence"])
    events.tell_watchers(room, seat.player_id)
    playing.follow_seats(room)


_NEUTRAL = "Player"


def key_of(name: str) -> str:
    """Only case, spaces and invisible characters are ignored: Hùng and Hưng are two pupils."""
    folded = unicodedata.normalize("NFKC", name.casefold())
    return "".join(each for each in folded if unicodedata.category(each) not in ("Zs", "Cf"))[:200]


def give_name(room: Room, seat: Seat, typed: str) -> None:
    """Save the seat under this name. The caller has locked the room."""
    name = check_name(typed, "seat")
    if any(resembles_removed(name.text, removed) for removed in seat.removed_names):
        detail = "this is too like a name that a moderator has removed"
        raise ProblemError(422, "invalid_name", detail, field="name", rule="removed")
    others = room.seats.filter(presence="in").exclude(player=seat.player_id)
    if others.filter(name_key=key_of(name.text)).exists():
        free = _free_name_like(name, set(others.values_list("name_key", flat=True)))
        detail = f"someone here is already called {name.text}: add a letter, or take {free}"
        raise ProblemError(409, "name_taken", detail, field="name", suggestion=free)
    seat.name, seat.name_key = name.text, key_of(name.text)
    seat.save()
    name.note_doubt(seat.pk)


def _free_name_like(name: Name, taken: set[str]) -> str:
    for number in count(2):
        # A name that no number suits gives way to a neutral one.
        stem, ending = name.text if number < len(taken) + 10 else _NEUTRAL, f" {number}"
        candidate = stem[: SHAPES[name.kind].longest - len(ending)].rstrip() + ending
        if key_of(candidate) not in taken:
            with suppress(ProblemError):
                check_name(candidate, name.kind)
                break
    return candidate
