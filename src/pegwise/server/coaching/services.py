"""Checks a request, then gives it to the solver, which is imported only then: it brings NumPy."""

from pegwise.rules import Board, Game, Row, Rules
from pegwise.server import clock
from pegwise.server.coaching.capacity import solver_seat
from pegwise.server.games.models import StoredGame
from pegwise.server.players.models import Player
from pegwise.server.web.problems import ProblemError

# One row alone is too often the same by chance as a row on a real board.
_ROWS_THAT_IDENTIFY = 2


def advise(player: Player, board: Board, rows: tuple[Row, ...]) -> dict[str, object]:
    if _is_being_played(player, rows):
        raise ProblemError(409, "game_in_progress", "these are the rows of a game that you are still playing")
    with solver_seat():
        from pegwise import solver

        return solver.advise(board, rows).to_dict()


def review(board: Board, secret: str, guesses: list[str]) -> list[dict[str, object]]:
    game = Game(Rules(board.pegs, board.colours, None, board.repeats), secret, tuple(guesses))
    with solver_seat():
        from pegwise import solver

        return [row.to_dict() for row in solver.review(board, game.secret, game.guesses)]


def _is_being_played(player: Player, rows: tuple[Row, ...]) -> bool:
    if len(rows) < _ROWS_THAT_IDENTIFY:
        return False
    now = clock.now()
    # The order of the rows changes no advice, so it is no way round.
    return any(
        not stored.is_overdue(now) and sorted(stored.game.rows) == sorted(rows)
        for stored in StoredGame.objects.filter(player=player, finished_at=None)
    )
