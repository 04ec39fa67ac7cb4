"""Checks a request, then gives it to the solver, which is imported only then: it brings NumPy."""

from collections import Counter
from collections.abc import Sequence

from pegwise.rules import Board, Game, Row, Rules
from pegwise.server.coaching.capacity import solver_seat
from pegwise.server.games.hooks import hooks_by_kind
from pegwise.server.games.models import StoredGame
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.players.models import Player

# One row alone is too often the same by chance as a row on a real board.
_ROWS_THAT_IDENTIFY = 2


def refuse_open_games(player: Player, rows: Sequence[Row]) -> None:
    """Shuffling the rows, repeating some, leaving some out or adding others is no way round."""
    if len(rows) < _ROWS_THAT_IDENTIFY:
        return
    sheet = Counter(rows)
    withheld = [stored for hooks in hooks_by_kind().values() for stored in hooks.withheld(player)]
    for stored in (*StoredGame.objects.filter(player=player, finished_at=None), *withheld):
        shared = sheet & Counter(stored.game.rows)
        if shared.total() >= _ROWS_THAT_IDENTIFY:
            raise ProblemError(409, "game_in_progress", "these are rows of a game that is still being played")


def advise(board: Board, rows: Sequence[Row]) -> dict[str, object]:
    with solver_seat():
        from pegwise import solver

        return solver.advise(board, rows).to_dict()


def review(
    board: Board, secret: str, guesses: Sequence[str], hints: Sequence[tuple[int, int]] = ()
) -> list[dict[str, object]]:
    game = Game(Rules.on(board), secret, tuple(guesses))
    with solver_seat():
        from pegwise import solver

        return [row.to_dict() for row in solver.review(board, game.secret, game.guesses, hints)]


def summarise(
    board: Board, secret: str, guesses: Sequence[str], hints: Sequence[tuple[int, int]] = ()
) -> dict[str, object]:
    game = Game(Rules.on(board), secret, tuple(guesses))
    if not game.guesses:
        raise ProblemError(422, "no_rows", "a game with no guess has no skill", field="guesses")
    with solver_seat():
        from pegwise import solver

        return solver.summarise(board, game.secret, game.guesses, hints)._asdict()
