"""Starting a game, finding it, and playing it."""

from collections.abc import Callable
from datetime import datetime
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse

from pegwise.rules import Game, GameOverError, Rules
from pegwise.server.games import moves, queries
from pegwise.server.games.deadlines import settle_game
from pegwise.server.games.hooks import all_hooks, hooks_of
from pegwise.server.games.models import StoredGame
from pegwise.server.games.ownership import discard
from pegwise.server.infra import clock
from pegwise.server.infra.database import statements
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.passes.services import require_mode
from pegwise.server.players.models import Player
from pegwise.server.players.services import lock_player


@transactional
def start(player: Player, mode: str, rules: Rules) -> tuple[StoredGame, bool]:
    """The game to play in this mode, and whether it is new."""
    player = lock_player(player)
    for stored in queries.open_games(player, mode):
        if stored.rules == rules:
            return stored, False
        if (locked := queries.locked_game(stored.pk)) and not locked.is_played:
            discard(player, [locked])
        else:
            detail = "a Custom game with other rules is open: finish it or give it up first"
            raise ProblemError(409, "other_game_open", detail, game=str(stored.pk))
    stored = hooks_of(mode).deal(player, mode, rules, clock.now())
    if new := stored._state.adding:
        require_mode(player, mode)
        statements.insert(stored)
    return stored, new


def has_started(player: Player, mode: str, rules: Rules) -> bool:
    """Whether `start` would come back to a game."""
    is_open = any(stored.rules == rules for stored in queries.open_games(player, mode))
    return is_open or not hooks_of(mode).deal(player, mode, rules, clock.now())._state.adding


def find(player: Player, game_id: UUID, seen: StoredGame | None = None) -> StoredGame:
    """`seen` is the game, if it has just been read."""
    stored = seen or queries.game(game_id)
    if stored is None and any(hooks.expired_unplayed(player, game_id) for hooks in all_hooks().values()):
        raise _not_kept()
    if stored is None or stored.player_id != player.pk:
        raise ProblemError(404, "not_found", "you have no game with this id")
    return stored


def guess(
    player: Player, game_id: UUID, number: int, text: str, seen: StoredGame | None = None
) -> StoredGame:
    def move(stored: StoredGame) -> Game | None:
        game = stored.game
        code = game.rules.board.check_guess(text)
        if 1 <= number <= game.tries and game.guesses[number - 1] == code:
            return None
        if stored.interrupted:
            raise interrupted(stored.end_reason)
        after = game.guess(code)
        if number != after.tries:
            detail = f"the next guess is number {after.tries}, not {number}"
            raise ProblemError(409, "wrong_number", detail, expected=after.tries)
        return after

    return _play(player, game_id, move, seen)


def resign(player: Player, game_id: UUID) -> StoredGame:
    return _play(player, game_id, lambda stored: None if stored.cut_short else stored.game.resign())


def call_off(stored: StoredGame, now: datetime) -> None:
    """End it where it is, with no award and no call to its hooks. The caller has locked its player."""
    if stored.status == "playing":
        stored.interrupt("called_off", now)
    stored.points = stored.points or 0
    stored.save()


def _play(
    player: Player, game_id: UUID, move: Callable[[StoredGame], Game | None], seen: StoredGame | None = None
) -> StoredGame:
    """`move` gives the game after the move, or None if that same move has already been made."""
    # Saving fails only when another move got in first; this one is then judged against that one.
    while True:
        stored, seen = _in_time(find(player, game_id, seen)), None
        if (after := move(stored)) is None:
            return stored
        if saved := moves.save(stored, after):
            return saved


def _in_time(stored: StoredGame) -> StoredGame:
    """Settle the game first if it is overdue, so that no move is accepted after a deadline."""
    if not stored.is_overdue(clock.now()):
        return stored
    settle_game(stored)
    if settled := queries.game(stored.pk):
        return settled
    raise _not_kept()


def _not_kept() -> ProblemError:
    detail = "this game's time ran out before its first row, so it was not kept"
    return ProblemError(404, "not_found", detail, rule="out_of_time")


_CAUSES = {
    "out_of_time": "its time ran out",
    "ended_by_host": "the host ended the round",
    "decided": "its round was decided before you finished",
    "called_off": "it was called off",
}


def interrupted(reason: str) -> ProblemError:
    """For a move in a game that something other than its player has ended."""
    detail = f"the game has ended: {_CAUSES[reason]}"
    return ProblemError(409, "game_over", detail, rule="out_of_time", end_reason=reason)


def answer_broken_rule(request: HttpRequest, error: Any) -> HttpResponse:
    return ProblemError(409 if isinstance(error, GameOverError) else 422, error.code, str(error)).response()
