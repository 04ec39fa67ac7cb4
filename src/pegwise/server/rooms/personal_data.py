"""Rooms and seats. A seat's games go with it in the same transaction, so that no round sees them apart."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any
from uuid import UUID

from django.db.models import Exists, OuterRef, QuerySet

from pegwise.server.games.models import StoredGame
from pegwise.server.games.ownership import discard, hand_over
from pegwise.server.games.schemas import present_rules
from pegwise.server.infra import clock
from pegwise.server.infra.database import batches
from pegwise.server.players.models import Player
from pegwise.server.rooms import closing, merging, news, rounds
from pegwise.server.rooms.models import MODE, Entry, Room, Seat

# Each may have a round of 200 players to end.
_ROOMS_AT_ONCE = 5
_SETTINGS = ("title", "rounds", "seconds", "host_plays", "shows_ranking", "locked")


def rooms_known_to(player: Player) -> QuerySet[Room]:
    """All those that the player hosts or has sat in."""
    seated = Seat.objects.filter(player=player).values("room")
    return Room.objects.filter(pk__in=Room.objects.filter(host=player).values("pk").union(seated))


def export(player: Player) -> dict[str, Any]:
    return {"rooms": _exported(player)}


def merge(guest: Player, account: Player) -> bool:
    """True after any room: while this waited for one, its host may have moved the guest to another."""
    if seats := _next_ended_races(guest, but_with=account):
        hand_over(guest, account, StoredGame.objects.filter(pk__in=_games_of(seats)))
        Seat.objects.filter(pk__in=seats).update(player=account)
        return True
    rooms = _lock_next(guest)
    for room in rooms:
        verdict = merging.judge(room, guest, account)
        discard(guest, verdict.dropped)
        discard(account, verdict.displaced)
        hand_over(guest, account, verdict.coming)
        if room.host_id == guest.pk:
            room.host = account
            room.save(update_fields=["host"])
        if verdict.kept:
            _reseat(verdict.kept, verdict.spare, account, stands_up=verdict.stands_up)
        _carry_on(room, account.pk)
    return bool(rooms)


def forget(player: Player) -> bool:
    """A room ends without its host, and stays for its players until it expires."""
    if seats := _next_ended_races(player):
        discard(player, StoredGame.objects.filter(pk__in=_games_of(seats)))
        Seat.objects.filter(pk__in=seats).delete()
        return True
    rooms = _lock_next(player)
    for room in rooms:
        own = Entry.objects.filter(seat__room=room, seat__player=player).values("game")
        discard(player, StoredGame.objects.filter(pk__in=own))
        room.seats.filter(player=player).delete()
        _carry_on(room)
        if room.host_id == player.pk:
            rounds.end(room, clock.now(), "called_off")
            room.host, room.title, room.status, room.podium_at = None, "", "finished", None
            room.save()
            news.tell_everyone(room)
    return bool(rooms)


def _next_ended_races(player: Player, but_with: Player | None = None) -> list[int]:
    """A batch of the player's seats in races that have ended. Nothing changes there, so no room is locked."""
    seats = Seat.objects.filter(player=player, room__status="finished").exclude(room__mode=MODE)
    if but_with:
        seats = seats.exclude(Exists(Seat.objects.filter(room=OuterRef("room"), player=but_with)))
    return list(seats.values_list("pk", flat=True)[: batches.SIZE])


def _games_of(seat_ids: list[int]) -> list[UUID]:
    return list(Entry.objects.filter(seat__in=seat_ids).values_list("game", flat=True))


def _lock_next(player: Player) -> list[Room]:
    ids = rooms_known_to(player).order_by("pk").values_list("pk", flat=True)[:_ROOMS_AT_ONCE]
    return [room for room in map(rounds.lock, ids) if room]


def _reseat(kept: Seat, spare: Seat | None, account: Player, *, stands_up: bool) -> None:
    if spare:
        spare.entries.update(seat=kept)
        kept.removed_names += spare.removed_names
        kept.barred_by_moderator |= spare.barred_by_moderator and kept.presence == "barred"
        spare.delete()
    kept.player = account
    if stands_up:
        kept.presence = "left"
    kept.save()


def _carry_on(room: Room, *concerned: int) -> None:
    closing.recount(room)
    news.tell_watchers(room, *concerned)
    rounds.end_if_done(room)


def _exported(player: Player) -> Iterator[dict[str, Any]]:
    for batch in batches.in_batches(rooms_known_to(player), "created_at", batches.SIZE):
        rooms = [rounds.settled(room) for room in batch]
        seats = {seat.room_id: seat for seat in Seat.objects.filter(player=player, room__in=rooms)}
        entries = defaultdict(list)
        for entry in Entry.objects.filter(seat__in=seats.values()).order_by("round"):
            entries[entry.seat_id].append(entry)
        for room in rooms:
            seat, hosting = seats.get(room.pk), room.host_id == player.pk
            yield {
                "code": room.code,
                "created_at": room.created_at,
                "rules": present_rules(room.rules).model_dump(),
                "hosting": hosting,
                "settings": {name: getattr(room, name) for name in _SETTINGS} if hosting else None,
                "seat": _exported_seat(room, seat, entries[seat.pk]) if seat else None,
            }


def _exported_seat(room: Room, seat: Seat, entries: list[Entry]) -> dict[str, Any]:
    ended = [entry for entry in entries if entry.round <= room.rounds_ended]
    return {name: getattr(seat, name) for name in ("name", "presence", "joined_at")} | {
        "rounds": [
            {
                "round": each.round,
                "game": each.game_id,
                "points": each.points,
                "milliseconds": each.milliseconds,
            }
            for each in ended
        ]
    }
