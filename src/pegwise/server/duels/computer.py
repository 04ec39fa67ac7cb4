"""A duel against the computer, which plays its whole game before the player's first row."""

from functools import partial
from random import SystemRandom

from pegwise.rules import MODES, score
from pegwise.server.duels import seating
from pegwise.server.duels.models import Seat
from pegwise.server.duels.sides import Side
from pegwise.server.games import services as games
from pegwise.server.games.models import StoredGame
from pegwise.server.infra import clock
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.passes.services import require_mode
from pegwise.server.players.models import Player
from pegwise.server.players.services import lock_player

MODE = "duel-computer"
RULES = MODES[MODE].rules


def challenge(player: Player, level: str, typed_secret: str) -> Side:
    require_mode(player, MODE)
    secret = RULES.board.check_secret(typed_secret)
    # Imported here, so that only a process that needs the solver loads NumPy.
    from pegwise.solver import play_opponent

    # Before the transaction, so that nobody waits while it thinks.
    rows = play_opponent(level, RULES, partial(score, secret), SystemRandom())
    return _start(player, level, secret, " ".join(row.code for row in rows))


def open_game(player: Player) -> StoredGame | None:
    stored = StoredGame.objects.filter(player=player, mode=MODE, finished_at=None).first()
    if stored and stored.is_overdue(clock.now()):
        games.expire(stored)
        return None
    return stored


@transactional
def _start(player: Player, level: str, secret: str, guesses: str) -> Side:
    player = lock_player(player)
    if earlier := open_game(player):
        if not earlier.outcome:
            detail = "a duel against the computer is undecided: finish it or give it up first"
            raise ProblemError(409, "duel_undecided", detail, duel=str(earlier.duel), game=str(earlier.pk))
        games.resign(player, earlier.pk)
    now = clock.now()
    seat = seating.new_duel(player, RULES, secret, now, opponent=level)
    side = Side(seat, Seat(is_creator=False, secret=RULES.board.random_secret(), guesses=guesses))
    seating.start(side, now)
    return side
