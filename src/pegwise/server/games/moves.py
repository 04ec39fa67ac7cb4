"""Saving a move, which is a guess, a resignation or a time-out, with all that follows from it."""

from copy import copy
from datetime import datetime

from pegwise.rules import MODES, Game
from pegwise.server.games.hooks import Award, hooks_of
from pegwise.server.games.models import StoredGame
from pegwise.server.infra import clock
from pegwise.server.infra.database import statements
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.rankings.models import Result
from pegwise.server.rankings.services import record

_MOVE_FIELDS = (
    "guesses",
    "end_reason",
    "status",
    "first_guess_at",
    "last_move_at",
    "finished_at",
    "deadline",
)


def save(seen: StoredGame, game: Game) -> StoredGame | None:
    """Save the moves of `game` in its row. Gives None, and saves nothing, if the row has changed since."""
    if game.termination or hooks_of(seen.mode).watches_every_move:
        return _save_and_judge(seen, game)
    return seen if _write(seen, game, clock.now()) else None


@transactional
def _save_and_judge(seen: StoredGame, game: Game) -> StoredGame | None:
    stored, hooks = copy(seen), hooks_of(seen.mode)
    locked, now = hooks.lock(stored), clock.now()
    if not _write(stored, game, now):
        return None
    # Before the judging, since who quit first can change an outcome.
    for rival in locked.rivals:
        if rival.is_overdue(now):
            _write(rival, rival.game.time_out(), now)
    games = {each.pk: each for each in (stored, *locked.rivals)}
    for award in hooks.moved(stored, locked, now):
        earner = games[award.game_id]
        earner.points, earner.outcome = award.points, award.outcome
        statements.update(earner, ("points", "outcome"))
        if MODES[earner.mode].counts_for == "points":
            earner.player = locked.players[earner.player_id]
            record(result_of(earner, award))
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


def result_of(stored: StoredGame, award: Award) -> Result:
    """Unsaved. Nobody refereed an offline game, so it counts for totals alone."""
    return Result(
        player=stored.player,
        game_id=stored.id,
        mode=stored.mode,
        outcome=award.outcome or stored.status,
        points=award.points,
        tries=stored.tries,
        day=stored.day,
        seconds=None if award.outcome else stored.seconds,
        hard_computer=award.hard_computer,
        for_streaks=not stored.offline,
        for_boards=award.ranked and not stored.offline,
        finished_at=award.at,
    )
