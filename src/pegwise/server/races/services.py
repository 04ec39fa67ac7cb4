"""Asking for a race, and no longer asking. Each is safe to repeat, and gives back an open race."""

from datetime import datetime, timedelta
from math import ceil

from django.db.models import Max

from pegwise.server.allowances import GAMES
from pegwise.server.infra import clock
from pegwise.server.infra.database import statements
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.infra.http.problems import ProblemError, busy
from pegwise.server.infra.limits.services import spend
from pegwise.server.passes.services import require_mode
from pegwise.server.players.models import Player
from pegwise.server.players.sanctions import refuse_restricted
from pegwise.server.players.services import lock_player
from pegwise.server.races import computer, leaving, pairing, queries, starting
from pegwise.server.races.models import MODE, Computer, Racer, Waiter
from pegwise.server.races.track import Track
from pegwise.server.ratings.services import rating_of
from pegwise.server.rooms import access, news, rounds
from pegwise.server.rooms.models import Room, Seat

COMPUTER_AFTER = timedelta(seconds=10)
RIVAL_AWAITED = timedelta(seconds=15)
# A request that follows the last so closely writes nothing. With 15 s between requests, it is still in time.
_NOTED_EVERY = timedelta(seconds=4)


def ask(player: Player, after: Room | None = None) -> Room | Waiter:
    """For anyone; or with `after`, first for that race's rival."""
    if room := _current_race(player):
        return room
    refuse_restricted(player, "duels")
    require_mode(player, MODE)
    now = clock.now()
    place: Room | Waiter | None = queries.waiter(player.pk, now)
    if not (isinstance(place, Waiter) and place.after == (after.code if after else "") and _keep(place, now)):
        spend(GAMES, player.pk)
        place = _enter(player, after)
    return place if isinstance(place, Room) else pairing.find_race(place) or place


def ask_again(player: Player, code: str) -> Room | Waiter:
    found, seat = access.look_up(player, code)
    room = access.existing(found if found and found.mode == MODE else None)
    access.require_inside(player, room, seat)
    if room.status == "playing":
        if current := _current_race(player):
            return current
        raise ProblemError(409, "race_under_way", "this race has not ended: your rival is still playing")
    return race_computer(player) if Computer.objects.filter(room=room).exists() else ask(player, room)


def race_computer(player: Player) -> Room:
    if room := _current_race(player):
        return room
    require_mode(player, MODE)
    spend(GAMES, player.pk)
    secret = computer.RULES.board.random_secret()
    # Before the transaction, so that nobody waits while it thinks.
    return _start_against(player, computer.play(rating_of(player).rating, secret), secret)


@transactional
def leave(player: Player) -> None:
    """Whoever was paired as they left, and has not seen the race, owes nothing for it."""
    lock_player(player)
    _give_place_up(player)
    if (seen := queries.open_race(player.pk)) and (room := rounds.lock(seen.pk)):
        racer = Track.of(room).racer_of(player.pk)
        if not (racer.arrived or racer.game.guesses):
            leaving.call_off(room, player.pk)


def forget_silent_waiters() -> None:
    silent = Waiter.objects.filter(asked_at__lte=clock.now() - queries.SILENCE)
    # One at a time, as a pairing holds two.
    for player_id in silent.values_list("pk", flat=True):
        silent.filter(pk=player_id).delete()


def _current_race(player: Player) -> Room | None:
    room = queries.open_race(player.pk)
    return room if room and rounds.settled(room).status == "playing" else None


def _keep(place: Waiter, now: datetime) -> bool:
    """Note that its player is still there. False if the place has just been taken."""
    changed = []
    if place.wants_only_rival(now) and _rival_went_elsewhere(place, now):
        place.rival_until = None
        changed.append("rival_until")
    if now - place.asked_at >= _NOTED_EVERY:
        place.asked_at = now
        changed.append("asked_at")
    return not changed or statements.update(place, changed)


def _rival_went_elsewhere(place: Waiter, now: datetime) -> bool:
    if place.rival_id is None:
        return True
    theirs = queries.waiter(place.rival_id, now)
    return theirs.after != place.after if theirs else queries.open_race(place.rival_id) is not None


@transactional
def _enter(player: Player, after: Room | None) -> Room | Waiter:
    player = lock_player(player)
    if room := queries.open_race(player.pk):
        return room
    now = clock.now()
    _refuse_too_soon(player, now)
    earlier = _give_place_up(player)
    since = earlier.since if earlier else now
    place = Waiter(player=player, rating=rating_of(player).rating, since=since, asked_at=now)
    if after:
        others = Seat.objects.filter(room=after).exclude(player=player)
        place.after, place.rival_id = after.code, others.values_list("player", flat=True).first()
        place.rival_until = None if _rival_went_elsewhere(place, now) else now + RIVAL_AWAITED
        _tell_rival(place)
    statements.insert(place, replacing=("player",))
    return place


@transactional
def _start_against(player: Player, rival: Computer, secret: str) -> Room:
    player = lock_player(player)
    if room := queries.open_race(player.pk):
        return room
    _refuse_too_soon(player, clock.now())
    _give_place_up(player)
    room = starting.start([player], secret)
    Computer.objects.create(room=room, level=rival.level, rows=rival.rows)
    return room


def _refuse_too_soon(player: Player, now: datetime) -> None:
    waits = Racer.objects.filter(wait_until__gt=now, entry__game__player=player)
    if until := waits.aggregate(until=Max("wait_until"))["until"]:
        seconds = ceil((until - now).total_seconds())
        detail = f"you sent no row in your last race: you can race again in {seconds} s"
        raise busy("race_wait", detail, status=429, seconds=seconds)


def _give_place_up(player: Player) -> Waiter | None:
    if place := queries.waiter(player.pk, clock.now()):
        Waiter.objects.filter(pk=player.pk).delete()
        _tell_rival(place)
    return place


def _tell_rival(place: Waiter) -> None:
    """Their result shows whether this player asks again."""
    if place.rival_id is not None:
        news.tell(place.after, [place.rival_id])
