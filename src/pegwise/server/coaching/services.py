"""Checks a request, then gives it to the solver."""

from collections.abc import Sequence
from itertools import combinations, permutations

from pegwise.rules import Board, Game, Row, Rules
from pegwise.server.coaching import solving
from pegwise.server.coaching.capacity import solve
from pegwise.server.coaching.solving import Hints
from pegwise.server.games.hooks import hooks_by_kind
from pegwise.server.games.models import StoredGame
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.players.models import Player


def refuse_open_games(player: Player, rows: Sequence[Row]) -> None:
    """Refuses a sheet that holds two rows of an open game, in any order and whatever it calls the colours.

    One row alone is too often the same by chance as a row on a real board.
    """
    if not (sheet := set(map(_without_colours, permutations(rows, 2)))):
        return
    withheld = [stored for hooks in hooks_by_kind().values() for stored in hooks.withheld(player)]
    for stored in (*StoredGame.objects.filter(player=player, finished_at=None), *withheld):
        if not sheet.isdisjoint(map(_without_colours, combinations(stored.game.rows, 2))):
            raise ProblemError(409, "game_in_progress", "these are rows of a game that is still being played")


def _without_colours(pair: tuple[Row, Row]) -> tuple[object, ...]:
    """Each peg becomes the place where its colour first appears, which no renaming of colours changes."""
    first, second = pair
    pegs = first.code + second.code
    return first.clue, second.clue, *map(pegs.index, pegs)


def advise(board: Board, rows: Sequence[Row]) -> dict[str, object]:
    return solve(solving.advise, board, rows)


def review(board: Board, secret: str, guesses: Sequence[str], hints: Hints = ()) -> list[dict[str, object]]:
    game = Game(Rules.on(board), secret, tuple(guesses))
    return solve(solving.review, board, game.secret, game.guesses, hints)


def summarise(board: Board, secret: str, guesses: Sequence[str], hints: Hints = ()) -> dict[str, object]:
    game = Game(Rules.on(board), secret, tuple(guesses))
    if not game.guesses:
        raise ProblemError(422, "no_rows", "a game with no guess has no skill", field="guesses")
    return solve(solving.summarise, board, game.secret, game.guesses, hints)
