"""Starting a duel, a duel against the computer, and closing one that is paused."""

from datetime import date, datetime
from functools import partial
from random import SystemRandom
from typing import Any
from uuid import UUID

from pegwise.rules import MODES, Game, Rules, score
from pegwise.server.duels.events import tell_of_duels
from pegwise.server.duels.lists import own_side
from pegwise.server.duels.models import COMPUTER_MODE, ONLINE, PATIENCE, Duel, Seat
from pegwise.server.duels.sides import Side, locked_sides
from pegwise.server.games import services as games
from pegwise.server.games.models import StoredGame, columns_of
from pegwise.server.games.queries import open_games
from pegwise.server.games.services import call_off
from pegwise.server.infra import clock
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.passes.services import require_mode
from pegwise.server.players.models import Player
from pegwise.server.players.services import lock_player

# A player's further online duels of a day stay off the leaderboards.
RANKED_PER_DAY = 3


def new_duel(creator: Player, rules: Rules, secret: str, now: datetime, **fields: Any) -> Seat:
    """The creator's seat in a new duel."""
    duel = Duel.objects.create(**columns_of(rules), expires_at=now + PATIENCE, **fields)
    return Seat.objects.create(duel=duel, is_creator=True, player=creator, secret=secret, dated_at=now)


def start(side: Side, now: datetime) -> None:
    """Deal each player the other's secret, and save both seats."""
    duel = side.duel
    for each in (side, side.rival):
        seat = each.seat
        if seat.player:
            stored = StoredGame.new(seat.player, duel.mode, Game(duel.rules, each.rival.seat.secret), now)
            stored.duel, stored.deadline = duel.pk, now + PATIENCE
            stored.save(force_insert=True)
            seat.game = stored
            seat.ranked = (
                duel.opponent != ONLINE or _started_on(clock.day_of(now), seat.player) < RANKED_PER_DAY
            )
        seat.dated_at = now
    for each in (side, side.rival):
        each.seat.duel = duel
        each.seat.save()
    duel.started_at, duel.expires_at = now, None
    duel.save(update_fields=["started_at", "expires_at"])


def _started_on(day: date, player: Player) -> int:
    # The index has `finished` before the date, so the query must name both of its values.
    seats = Seat.objects.filter(player=player, finished__in=(False, True), dated_at__gte=clock.start_of(day))
    return seats.filter(duel__opponent=ONLINE, duel__started_at__isnull=False).count()


COMPUTER_RULES = MODES[COMPUTER_MODE].rules


def play_computer(player: Player, level: str, typed_secret: str) -> Side:
    require_mode(player, COMPUTER_MODE)
    secret = COMPUTER_RULES.board.check_secret(typed_secret)
    # Imported here, so that only a process that needs the solver loads NumPy.
    from pegwise.solver import play_opponent

    # Before the transaction, so that nobody waits while it thinks.
    rows = play_opponent(level, COMPUTER_RULES, partial(score, secret), SystemRandom())
    return _start_against_computer(player, level, secret, " ".join(row.code for row in rows))


@transactional
def _start_against_computer(player: Player, level: str, secret: str, guesses: str) -> Side:
    player = lock_player(player)
    for earlier in open_games(player, COMPUTER_MODE):
        if not earlier.outcome:
            detail = "a duel against the computer is undecided: finish it or give it up first"
            raise ProblemError(409, "duel_undecided", detail, duel=str(earlier.duel), game=str(earlier.pk))
        games.resign(player, earlier.pk)
    now = clock.now()
    seat = new_duel(player, COMPUTER_RULES, secret, now, opponent=level)
    side = Side(seat, Seat(is_creator=False, secret=COMPUTER_RULES.board.random_secret(), guesses=guesses))
    start(side, now)
    return side


@transactional
def close(player: Player, duel_id: UUID) -> None:
    """Both games end where they are, with no result. An outcome that is already fixed stands."""
    sides, now = locked_sides(duel_id, player.pk), clock.now()
    mine = own_side(player, sides)
    duel = mine.duel
    if duel.cancelled:
        return
    if not (mine.opponent and mine.opponent.is_suspended) or mine.outcome:
        raise ProblemError(409, "duel_started", "this duel has started: give up its game instead")
    tell_of_duels([duel_id])
    for side in sides:
        seat, stored = side.seat, side.seat.game
        assert stored is not None
        call_off(stored, now)
        seat.finished, seat.seconds_left = True, None
        seat.save(update_fields=["finished", "seconds_left"])
    duel.cancelled, duel.ended_at = True, now
    duel.save(update_fields=["cancelled", "ended_at"])
