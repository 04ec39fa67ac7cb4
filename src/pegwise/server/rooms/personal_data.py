"""Rooms and seats. A seat's games go with it in the same transaction, so that no round sees them apart."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from django.db.models import QuerySet

from pegwise.server.games.models import StoredGame
from pegwise.server.games.ownership import discard
from pegwise.server.games.schemas import present_rules
from pegwise.server.infra.database import batches
from pegwise.server.players.models import Player
from pegwise.server.rooms import events, playing, queries
from pegwise.server.rooms.models import MODE, Room, Seat
from pegwise.server.rounds import services as rounds
from pegwise.server.rounds.models import Entry

# Each may have a round of 200 players to end.
_ROOMS_AT_ONCE = 5
_OF_A_SEAT = ("name", "presence", "joined_at")
_SETTINGS = ("title", "rounds", "seconds", "host_plays", "shows_ranking", "locked")


def rooms_known_to(player: Player) -> QuerySet[Room]:
    """All those that the player hosts or has sat in."""
    seated = Seat.objects.filter(player=player).values("room")
    return Room.objects.filter(pk__in=Room.objects.filter(host=player).values("pk").union(seated))


def export(player: Player) -> dict[str, Any]:
    return {"rooms": _exported(player)}


def merge(guest: Player, account: Player) -> bool:
    """True after any room: while this waited for one, its host may have moved the guest to another."""
    rooms = _lock_next(guest)
    for room in rooms:
        plan = plan_seats(room, guest, account)
        rounds.plan_merge(room.all_rounds, guest, account).carry_out(guest, account)
        if room.host_id == guest.pk:
            room.host = account
            room.save(update_fields=["host"])
        if plan.kept:
            _reseat(plan.kept, plan.spare, account, stands_up=plan.stands_up)
        events.tell_watchers(room, account.pk)
        playing.follow_seats(room)
    return bool(rooms)


def forget(player: Player) -> bool:
    """A room ends without its host, and stays for its players until it expires."""
    rooms = _lock_next(player)
    for room in rooms:
        own = Entry.objects.filter(round__in=room.all_rounds, player=player).values("game")
        discard(player, StoredGame.objects.filter(pk__in=own))
        room.seats.filter(player=player).delete()
        events.tell_watchers(room)
        playing.follow_seats(room)
        if room.host_id == player.pk:
            playing.end(room, "called_off")
            room.host, room.title, room.status, room.podium_at = None, "", "finished", None
            room.save()
            events.tell_everyone(room)
    return bool(rooms)


class SeatPlan(NamedTuple):
    kept: Seat | None
    # The other seat, where both had one.
    spare: Seat | None
    # A host who only watches may have set the secret, so they give up the seat that they keep.
    stands_up: bool


def plan_seats(room: Room, guest: Player, account: Player) -> SeatPlan:
    """Which seat a merge keeps in this room."""
    seats = {seat.player_id: seat for seat in room.seats.filter(player__in=(guest, account))}
    theirs, ours, hosts = seats.get(guest.pk), seats.get(account.pk), room.host_id in (guest.pk, account.pk)
    kept, spare = theirs or ours, None
    if theirs and ours:
        played = any(stored.is_played for _, stored in queries.games_of(room, account))
        stays = (ours.presence == "barred" and not hosts) or _stays(ours, theirs, played=played)
        kept, spare = (ours, theirs) if stays else (theirs, ours)
    return SeatPlan(kept, spare, kept is not None and kept.presence == "in" and hosts and not room.host_plays)


def _stays(ours: Seat, theirs: Seat, *, played: bool) -> bool:
    """Whoever is in the room stays in it; where neither is, a bar on the guest carries over."""
    if (ours.presence == "in") != (theirs.presence == "in"):
        return ours.presence == "in"
    return played and theirs.presence != "barred"


def _lock_next(player: Player) -> list[Room]:
    ids = rooms_known_to(player).order_by("pk").values_list("pk", flat=True)[:_ROOMS_AT_ONCE]
    return [room for room in map(playing.lock, ids) if room]


def _reseat(kept: Seat, spare: Seat | None, account: Player, *, stands_up: bool) -> None:
    if spare:
        kept.removed_names += spare.removed_names
        kept.barred_by_moderator |= spare.barred_by_moderator and kept.presence == "barred"
        spare.delete()
    kept.player = account
    if stands_up:
        kept.presence = "left"
    kept.save()


def _exported(player: Player) -> Iterator[dict[str, Any]]:
    for batch in batches.in_batches(rooms_known_to(player), "created_at", batches.SIZE):
        rooms = [playing.settled(room) for room in batch]
        seats = {seat.room_id: seat for seat in Seat.objects.filter(player=player, room__in=rooms)}
        entries = defaultdict(list)
        own = Entry.objects.filter(
            player=player, round__mode=MODE, round__code__in=[room.code for room in rooms]
        )
        for entry in (
            own.exclude(round__ended_at=None).select_related("round", "game").order_by("round__number")
        ):
            entries[entry.round.code].append(_exported_entry(entry))
        for room in rooms:
            seat, hosting = seats.get(room.pk), room.host_id == player.pk
            yield {
                "code": room.code,
                "created_at": room.created_at,
                "rules": present_rules(room.rules).model_dump(),
                "hosting": hosting,
                "settings": {name: getattr(room, name) for name in _SETTINGS} if hosting else None,
                "seat": seat
                and {name: getattr(seat, name) for name in _OF_A_SEAT} | {"rounds": entries[room.code]},
            }


def _exported_entry(entry: Entry) -> dict[str, Any]:
    round, game = entry.round, entry.game
    milliseconds = game.last_move_at and round.elapsed(game.last_move_at)
    return {"round": round.number, "game": game.pk, "points": game.points, "milliseconds": milliseconds}
