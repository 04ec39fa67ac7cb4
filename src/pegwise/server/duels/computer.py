"""A duel against the computer, which plays its whole game before the player's first row."""

from functools import partial
from random import SystemRandom

from pegwise.rules import MODES, score
from pegwise.server.duels import seating
from pegwise.server.duels.models import COMPUTER_MODE, Seat
from pegwise.server.duels.sides import Side
from pegwise.server.games import services as games
from pegwise.server.games.queries import open_games
from pegwise.server.infra import clock
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.passes.services import require_mode
from pegwise.server.players.models import Player
from pegwise.server.players.services import lock_player

RULES = MODES[COMPUTER_MODE].rules


def challenge(player: Player, level: str, typed_secret: str) -> Side:
    require_mode(player, COMPUTER_MODE)
    secret = RULES.board.check_secret(typed_secret)
    # Imported here, so that only a process that needs the solver loads NumPy.
    from pegwise.solver import play_opponent

    # Before the transaction, so that nobody waits while it thinks.
    rows = play_opponent(level, RULES, partial(score, secret), SystemRandom())
    return _start(player, level, secret, " ".join(row.code for row in rows))


@transactional
def _start(player: Player, level: str, secret: str, guesses: str) -> Side:
    player = lock_player(player)
    for earlier in open_games(player, COMPUTER_MODE):
        if not earlier.outcome:
            detail = "a duel against the computer is undecided: finish it or give it up first"
            raise ProblemError(409, "duel_undecided", detail, duel=str(earlier.duel), game=str(earlier.pk))
        games.resign(player, earlier.pk)
    now = clock.now()
    seat = seating.new_duel(player, RULES, secret, now, opponent=level)
    side = Side(seat, Seat(is_creator=False, secret=RULES.board.random_secret(), guesses=guesses))
    seating.start(side, now)
    return side
