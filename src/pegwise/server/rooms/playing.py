"""A room's rounds: starting one, what its end does to the room, and the standings."""

from collections import defaultdict
from datetime import datetime, timedelta
from functools import cached_property

from django.db import transaction

from pegwise.rules.room import Tally, add_up, ranks
from pegwise.server.games.models import EndReason
from pegwise.server.infra import clock
from pegwise.server.infra.database import statements
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.races import uptime
from pegwise.server.rooms import events, problems
from pegwise.server.rooms.models import MODE, WAIT_FOR_PODIUM, Room, Seat
from pegwise.server.rounds import services as rounds
from pegwise.server.rounds.models import MILLISECOND, Entry, Round
from pegwise.server.rounds.policy import Ending, Policy


class RoomPolicy(Policy):
    @cached_property
    def room(self) -> Room:
        return Room.objects.select_for_update(no_key=True).get(code=self.round.code)

    def conclude(self, at: datetime, reason: EndReason) -> Ending:
        room = self.room
        room.status, room.expires_at = "between", room.expiry_after(at)
        if room.round == room.rounds:
            room.status, room.podium_at = "finished", at + WAIT_FOR_PODIUM
        room.save(update_fields=["status", "expires_at", "podium_at"])
        recount(room)
        return super().conclude(at, reason)

    def refuse_absent(self, entry: Entry) -> ProblemError:
        return problems.absent(self.room.seats.filter(player=entry.player_id).first())

    def tell_everyone(self) -> None:
        events.tell_everyone(self.room)

    def downtime(self, start: datetime, end: datetime) -> timedelta:
        down = uptime.downtime(start, end)
        return down if down >= uptime.NOTICEABLE else timedelta()


def make_up_for_outages() -> None:
    """For a server that has just started or woken up, so that the clocks on screen are right at once."""
    for round_id in Round.objects.filter(mode=MODE, ended_at=None).values_list("pk", flat=True):
        _make_up(round_id)


@transactional
def _make_up(round_id: int) -> None:
    if round := rounds.lock(round_id):
        RoomPolicy(round).make_up_for_outages(clock.now())


def lock(room_id: int) -> Room | None:
    """The room as it is now, locked until the transaction ends. A round whose time has run out is ended."""
    rooms = Room.objects.filter(pk=room_id)
    under_way = Round.objects.filter(code__in=rooms.values("code"), mode=MODE, ended_at=None)
    locked = [rounds.lock(round_id) for round_id in under_way.values_list("pk", flat=True)]
    with transaction.atomic():
        room = rooms.select_for_update(no_key=True).first()
        if room is None or room.status != "playing" or room.current in locked:
            return room
        # Its host has just started a round. A round is locked before its room, so let the room go.
        transaction.set_rollback(True)
    return lock(room_id)


def settled(room: Room) -> Room:
    """For a read, which takes no lock unless the round's time has run out."""
    round = room.current if room.status == "playing" else None
    # Another request may have ended the round since the room was read.
    if round and (round.ended_at or rounds.settled(round) is not round):
        return Room.objects.filter(pk=room.pk).first() or room
    return room


def start(room: Room, number: int, secret: str | None) -> bool:
    """False if that round has already started."""
    if 1 <= number <= room.round:
        return False
    if room.status == "finished":
        raise problems.finished()
    if room.status == "playing":
        raise problems.round_under_way()
    if number != room.round + 1:
        detail = f"the next round is number {room.round + 1}, not {number}"
        raise ProblemError(409, "wrong_number", detail, field="number", expected=room.round + 1)
    lasts = timedelta(seconds=room.seconds) if room.seconds else None
    round = rounds.new_round(MODE, room.code, number, room.rules, _secret(room, secret), lasts)
    players = [seat.player for seat in room.seats.filter(presence="in").select_related("player")]
    if not players:
        raise ProblemError(409, "no_players", "nobody is in the room yet")
    round.watchers = events.watchers(room)
    round.save()
    rounds.deal(round, players)
    room.status, room.round, room.expires_at, room.current = "playing", number, None, round
    room.save()
    events.tell_everyone(room)
    return True


def end(room: Room, reason: EndReason) -> None:
    if room.status == "playing" and room.current:
        rounds.end(room.current, reason)
        room.refresh_from_db()


def follow_seats(room: Room) -> None:
    """To call whenever a player comes or goes. It may leave the round with nobody to wait for."""
    recount(room)
    if room.status == "playing" and (round := room.current):
        present = room.seats.filter(presence="in").values("player")
        round.entries.filter(player__in=present, present=False).update(present=True)
        round.entries.exclude(player__in=present).filter(present=True).update(present=False)
        round.watchers = events.watchers(room)
        round.save(update_fields=["watchers"])
        rounds.end_if_over(round)
        room.refresh_from_db()


def recount(room: Room) -> None:
    """Set each seat's points and rank, from the rounds that have ended."""
    if not room.rounds_ended:
        return
    wins = Entry.objects.filter(round__in=room.all_rounds.exclude(ended_at=None), game__points__gt=0)
    won = defaultdict(list)
    for player_id, points, start, end in wins.values_list(
        "player", "game__points", "round__starts_at", "game__last_move_at"
    ):
        won[player_id].append(Tally(points or 0, ((end or start) - start) // MILLISECOND))
    seats = statements.select(Seat, "WHERE room_id = %s", room.pk)
    tallies = {seat.pk: add_up(won[seat.player_id]) for seat in seats}
    rank_of = ranks({seat.pk: tallies[seat.pk] for seat in seats if seat.presence == "in"})
    changed = []
    for seat in seats:
        if (standing := (tallies[seat.pk].points, rank_of.get(seat.pk))) != (seat.points, seat.rank):
            seat.points, seat.rank = standing
            changed.append(seat)
    statements.insert(*changed, replacing=("room", "player"))


def _secret(room: Room, chosen: str | None) -> str:
    if chosen is None:
        return room.rules.board.random_secret()
    if room.host_plays:
        raise ProblemError(
            422, "secret_not_allowed", "a host who plays cannot set the secret", field="secret"
        )
    return room.rules.board.check_secret(chosen)
