"""The queue. Each call is safe to repeat, and gives back the player's open race if they have one.

A waiter's own request does the pairing. Their place is committed before they look at the others, so of two
who come at once, one always sees the other.
"""

from datetime import datetime, timedelta
from math import ceil

from django.db.models import Max

from pegwise.rules import MODES
from pegwise.rules.race import reach
from pegwise.server.infra import clock
from pegwise.server.infra.database import statements
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.infra.http.problems import ProblemError, busy
from pegwise.server.infra.limits.services import spend
from pegwise.server.infra.live.events import announce
from pegwise.server.passes.services import require_mode
from pegwise.server.players.models import Player
from pegwise.server.players.services import lock_player, lock_players, refuse_restricted
from pegwise.server.races import computer, playing, queries
from pegwise.server.races.computer import Computer
from pegwise.server.races.models import MODE, Invite, Racer, Waiter
from pegwise.server.races.state import RaceState
from pegwise.server.rankings.ratings.services import rating_of
from pegwise.server.rate_limits import GAMES
from pegwise.server.rounds import services as rounds
from pegwise.server.rounds.models import Round

COMPUTER_AFTER = timedelta(seconds=10)
RIVAL_AWAITED = timedelta(seconds=15)
# A request that follows the last so closely writes nothing. With 15 s between requests, it is still in time.
_NOTED_EVERY = timedelta(seconds=4)


def ask(player: Player, after: Round | None = None) -> Round | Waiter:
    """For anyone; or with `after`, first for that race's rival."""
    if round := current_race(player):
        return round
    require_racing(player)
    return wait_in_queue(player, after)


def require_racing(player: Player) -> None:
    refuse_restricted(player, "duels")
    require_mode(player, MODE)


def wait_in_queue(player: Player, after: Round | Invite | None) -> Round | Waiter:
    now = clock.now()
    place: Round | Waiter | None = queries.waiter(player.pk, now)
    if not (isinstance(place, Waiter) and place.after == (after.code if after else "") and _keep(place, now)):
        spend(GAMES, player.pk)
        place = _enter(player, after)
    return place if isinstance(place, Round) else find_race(place) or place


def ask_again(player: Player, code: str) -> Round | Waiter:
    round = playing.find(player, code)
    if round is None:
        raise ProblemError(404, "unknown_room", "you have no race with this code")
    if round.ended_at is None:
        if current := current_race(player):
            return current
        raise ProblemError(409, "race_under_way", "this race has not ended: your rival is still playing")
    return race_computer(player) if RaceState.of(round).computer else ask(player, round)


def race_computer(player: Player) -> Round:
    if round := current_race(player):
        return round
    require_mode(player, MODE)
    spend(GAMES, player.pk)
    secret = computer.RULES.board.random_secret()
    # Before the transaction, so that nobody waits while it thinks.
    return _start_against(player, computer.play(rating_of(player).rating, secret), secret)


@transactional
def leave(player: Player) -> None:
    """If they were paired just as they left, and haven't seen the race, it is called off with no penalty."""
    lock_player(player)
    _give_place_up(player)
    if (seen := queries.open_race(player.pk)) and (round := rounds.lock(seen.pk)):
        racer = RaceState.of(round).racer_of(player.pk)
        if not (racer.arrived or racer.game.guesses):
            playing.call_off(round, player.pk)


def delete_silent_waiters() -> None:
    silent = Waiter.objects.filter(asked_at__lte=clock.now() - queries.SILENCE)
    # One at a time, as a pairing holds two.
    for player_id in silent.values_list("pk", flat=True):
        silent.filter(pk=player_id).delete()


def current_race(player: Player) -> Round | None:
    round = queries.open_race(player.pk)
    return round if round and rounds.settled(round).ended_at is None else None


def _keep(place: Waiter, now: datetime) -> bool:
    """Note that the player is still waiting. False if they have just been paired."""
    changed = []
    if place.rival_id and place.wants_only_rival(now) and _rival_went_elsewhere(place, now):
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
def _enter(player: Player, after: Round | Invite | None) -> Round | Waiter:
    player = lock_player(player)
    if round := queries.open_race(player.pk):
        return round
    now = clock.now()
    _refuse_too_soon(player, now)
    earlier = _give_place_up(player)
    since = earlier.since if earlier else now
    place = Waiter(player=player, rating=rating_of(player).rating, since=since, asked_at=now)
    if isinstance(after, Invite):
        # Long enough for the place to lapse too, so that it never goes to a stranger.
        place.after, place.rival_until = after.code, after.expires_at + queries.SILENCE
    elif after:
        others = after.entries.exclude(player=player)
        place.after, place.rival_id = after.code, others.values_list("player", flat=True).first()
        place.rival_until = None if _rival_went_elsewhere(place, now) else now + RIVAL_AWAITED
        _tell_rival(place)
    statements.insert(place, replacing=("player",))
    return place


@transactional
def _start_against(player: Player, rival: Computer, secret: str) -> Round:
    player = lock_player(player)
    if round := queries.open_race(player.pk):
        return round
    _refuse_too_soon(player, clock.now())
    _give_place_up(player)
    return playing.start([player], secret, rival)


def _refuse_too_soon(player: Player, now: datetime) -> None:
    waits = Racer.objects.filter(wait_until__gt=now, entry__player=player)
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
        announce("room", [place.rival_id], merged=True, code=place.after)


def find_race(seeker: Waiter) -> Round | None:
    now = clock.now()
    for other in queries.nearest(seeker, now):
        # Another request may have paired either of them meanwhile.
        if _suit(seeker, other, now) and (
            round := _pair(seeker.player_id, other.player_id) or queries.open_race(seeker.player_id)
        ):
            return round
    return None


def _suit(one: Waiter, other: Waiter, now: datetime) -> bool:
    if one.after and one.after == other.after:
        return True
    if one.wants_only_rival(now) or other.wants_only_rival(now):
        return False
    return abs(one.rating - other.rating) <= reach((now - min(one.since, other.since)).total_seconds())


@transactional
def _pair(one_id: int, other_id: int) -> Round | None:
    players, now = lock_players(one_id, other_id), clock.now()
    one, other = queries.allowed_waiter(other_id, one_id, now), queries.allowed_waiter(one_id, other_id, now)
    if one and other and _suit(one, other, now):
        if one.after:
            Invite.objects.filter(code=one.after, sender__in=players).delete()
        return playing.start([players[other_id], players[one_id]], MODES[MODE].rules.board.random_secret())
    return None
