from dataclasses import replace
from datetime import datetime, timedelta

from django.db.models import F

from pegwise.rules import points
from pegwise.server.games.hooks import AfterMove, Award, Hooks
from pegwise.server.games.models import StoredGame
from pegwise.server.games.problems import interrupted
from pegwise.server.infra import clock
from pegwise.server.infra.database import statements
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.players.models import Player
from pegwise.server.rooms import closing, news, queries
from pegwise.server.rooms.formats import formats
from pegwise.server.rooms.models import Entry, Room, Seat
from pegwise.server.rooms.problems import absent


class RoomHooks(Hooks):
    # The host sees each row as it comes.
    watches_every_move = True

    def hold(self, stored: StoredGame) -> None:
        queries.lock_room_of(stored)

    def moved(self, stored: StoredGame, now: datetime) -> AfterMove:
        earned = points(stored.game) if stored.status == "won" and formats()[stored.mode].earns_points else 0
        awards = [Award(stored.pk, earned, stored.finished_at)] if stored.finished_at else []
        if (place := queries.round_of(stored)) is None:
            return AfterMove(awards)
        room, seat = place
        if stored.interrupted:
            # This game's deadline is the round's, so it ends for the same reason as the others.
            end = closing.close(room, stored.finished_at or now)
            return AfterMove(awards, round_end=replace(end, unfinished=[*end.unfinished, stored.pk]))
        elapsed = _admit(room, seat, now)
        entry = Entry(game_id=stored.pk, points=earned, milliseconds=elapsed // timedelta(milliseconds=1))
        statements.update(entry, ("points", "milliseconds"))
        if closing.is_over(room, now, stored):
            return AfterMove(awards, round_end=closing.close(room, now))
        news.tell_watchers(room)
        return AfterMove(awards)

    def true_deadline(self, overdue: StoredGame) -> datetime | None:
        place = queries.round_of(overdue)
        return place[0].deadline if place else overdue.deadline

    def withholds(self, ended: StoredGame) -> bool:
        place = None if ended.interrupted else queries.round_of(ended)
        return place is not None and not place[0].is_overdue(clock.now())

    def withheld(self, player: Player) -> list[StoredGame]:
        entries = Entry.objects.filter(
            seat__player=player, seat__room__deadline__gt=clock.now(), round=F("seat__room__round")
        )
        return list(StoredGame.objects.filter(pk__in=entries.values("game")).exclude(status="playing"))


def _admit(room: Room, seat: Seat, now: datetime) -> timedelta:
    """The time since the round's start, for a move that may be made."""
    assert room.starts_at is not None
    if seat.presence != "in":
        raise absent(seat)
    closing.follow_clock_set_back(room, now)
    if now < room.starts_at:
        raise ProblemError(409, "round_not_started", "the round has not started: wait for its `starts_at`")
    if room.is_overdue(now):
        raise interrupted("out_of_time")
    return now - room.starts_at
