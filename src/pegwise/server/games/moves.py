"""Saving a move, which is a guess, a resignation or a time-out, with all that follows from it."""

from copy import copy
from datetime import datetime

from pegwise.rules import Game
from pegwise.server.games import queries
from pegwise.server.games.awards import pay
from pegwise.server.games.hooks import Deadlines, RoundEnd, hooks_of
from pegwise.server.games.models import StoredGame
from pegwise.server.infra import clock
from pegwise.server.infra.database import statements
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.players.models import Player
from pegwise.server.players.services import lock_players

_MOVE_FIELDS = ("guesses", "end_reason", "status", "first_guess_at", "finished_at", "deadline")


def save(seen: StoredGame, game: Game) -> StoredGame | None:
    """The row with the moves of `game`; or None, with nothing saved, if it has changed since it was seen."""
    if game.termination or hooks_of(seen.mode).watches_every_move:
        return _save_and_judge(seen, game)
    return seen if _write(seen, game, clock.now()) else None


def hold_players(stored: StoredGame) -> tuple[dict[int, Player], list[StoredGame]]:
    """Lock its player and its rivals' players; give them, and the rivals as they then are."""
    hooks = hooks_of(stored.mode)
    asked: set[int] = set()
    rivals = hooks.rivals(stored)
    # A merge may give a rival another player between the look and the lock.
    while missing := {each.player_id for each in (stored, *rivals)} - asked:
        asked |= missing
        players, rivals = lock_players(*asked), hooks.rivals(stored)
    hooks.hold(stored)
    return players, rivals


def set_deadlines(deadlines: Deadlines) -> None:
    for game_id, deadline in deadlines.items():
        StoredGame.objects.filter(pk=game_id).update(deadline=deadline)


def end_round(end: RoundEnd) -> None:
    """Ends the unfinished games in one write. They give no result, so their hooks are not called."""
    if end.unfinished:
        StoredGame.objects.filter(pk__in=end.unfinished).update(
            status="lost", end_reason=end.reason, points=0, finished_at=end.at, deadline=None
        )
    for game_id, outcome in end.outcomes.items():
        statements.update(StoredGame(pk=game_id, outcome=outcome), ("outcome",))


@transactional
def _save_and_judge(seen: StoredGame, game: Game) -> StoredGame | None:
    stored = copy(seen)
    players, rivals = hold_players(stored)
    now = clock.now()
    if not _write(stored, game, now):
        return None
    # Before the judging, as who quit first can change an outcome.
    for rival in rivals:
        if rival.is_overdue(now):
            _write(rival, rival.game.time_out(), now)
    after = hooks_of(stored.mode).moved(stored, now)
    games = {each.pk: each for each in (stored, *rivals)}
    for award in after.awards:
        earner = games[award.game_id]
        earner.player = players[earner.player_id]
        pay(earner, award)
    set_deadlines(after.deadlines)
    if after.round_end:
        end_round(after.round_end)
        # The round may have ended this very game.
        return queries.game(stored.pk)
    stored.deadline = after.deadlines.get(stored.pk, stored.deadline)
    return stored


def _write(stored: StoredGame, game: Game, now: datetime) -> bool:
    # A rival's move can fix the outcome.
    expected = {
        "guesses": stored.guesses,
        "status": "playing",
        "player": stored.player_id,
        "outcome": stored.outcome,
    }
    before = [getattr(stored, name) for name in _MOVE_FIELDS]
    stored.advance(game, now)
    # Only these, since SQLite rewrites the index of any column that is named.
    changed = [name for name, old in zip(_MOVE_FIELDS, before, strict=True) if getattr(stored, name) != old]
    return statements.update(stored, changed, **expected)
