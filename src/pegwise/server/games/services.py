"""Starting a game, moving in it, and ending it when its time is up."""

from collections.abc import Callable
from copy import copy
from datetime import datetime
from uuid import UUID

from django.db.models import Q

from pegwise.rules import Game, Rules
from pegwise.server.games.models import StoredGame
from pegwise.server.games.umpires import UMPIRES
from pegwise.server.infra import clock
from pegwise.server.infra.database import statements
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.passes.services import require_mode
from pegwise.server.players.models import Player
from pegwise.server.players.services import BY_DIGEST, digest, lock_player, lock_players

_MOVE_FIELDS = ("guesses", "resigned", "timed_out", "status", "first_guess_at", "finished_at", "deadline")


@transactional
def start(player: Player, mode: str, rules: Rules) -> tuple[StoredGame, bool]:
    """The game to play in this mode, and whether it is new."""
    player, now = lock_player(player), clock.now()
    clause = "WHERE player_id = %s AND finished_at IS NULL AND mode = %s"
    for stored in statements.select(StoredGame, clause, player.pk, mode):
        if stored.is_overdue(now):
            expire(stored)
        elif stored.rules == rules:
            return stored, False
        elif (locked := _locked(stored.pk)) and not locked.is_played:
            UMPIRES[mode].discard(player, [locked])
        else:
            detail = "a Custom game with other rules is open: finish it or give it up first"
            raise ProblemError(409, "other_game_open", detail, game=str(stored.pk))
    stored = UMPIRES[mode].deal(player, mode, rules, now)
    if new := stored._state.adding:
        require_mode(player, mode)
        statements.insert(stored)
    return stored, new


def has_started(player: Player, mode: str, rules: Rules) -> bool:
    """Whether `start` would come back to a game."""
    now = clock.now()
    own = StoredGame.objects.filter(Q(finished_at=None) | Q(day=clock.day_of(now)), player=player, mode=mode)
    return any(stored.rules == rules and not stored.is_overdue(now) for stored in own)


def player_and_game(token: str, game_id: UUID) -> tuple[Player | None, StoredGame | None]:
    """The game may be anyone's: `find` checks."""
    key = statements.stored(StoredGame, "id", game_id)
    return statements.select_pair(
        Player, StoredGame, f"ON games_game.id = %s {BY_DIGEST}", key, digest(token)
    )


def find(player: Player, game_id: UUID, seen: StoredGame | None = None) -> StoredGame:
    """`seen` is the game, if it has just been read."""
    stored = seen or _load(game_id)
    forgotten = stored is None and any(umpire.forgot(player, game_id) for umpire in {*UMPIRES.values()})
    if stored and stored.player_id == player.pk and stored.is_overdue(clock.now()):
        expire(stored)
        stored = _load(game_id)
        forgotten = stored is None
    if forgotten:
        detail = "this game's time ran out before its first row, so it was not kept"
        raise ProblemError(404, "not_found", detail, rule="out_of_time")
    if stored is None or stored.player_id != player.pk:
        raise ProblemError(404, "not_found", "you have no game with this id")
    return stored


def guess(
    player: Player, game_id: UUID, number: int, text: str, seen: StoredGame | None = None
) -> StoredGame:
    def move(stored: StoredGame, game: Game) -> Game:
        code = game.rules.board.check_guess(text)
        if 1 <= number <= game.tries and game.guesses[number - 1] == code:
            return game
        if stored.timed_out:
            raise ProblemError(409, "game_over", "the game has ended: its time ran out", rule="out_of_time")
        after = game.guess(code)
        if number != after.tries:
            detail = f"the next guess is number {after.tries}, not {number}"
            raise ProblemError(409, "wrong_number", detail, expected=after.tries)
        return after

    return _play(player, game_id, move, seen)


def resign(player: Player, game_id: UUID) -> StoredGame:
    return _play(player, game_id, lambda _, game: game if game.resigned else game.resign())


def settle_overdue(player: Player | None = None, limit: int | None = None) -> int:
    """End the games whose deadline has passed, one player's and their opponents', or all; count them."""
    now = clock.now()
    games = StoredGame.objects.filter(deadline__lte=now)
    if player is not None:
        games = games.filter(player=player, finished_at=None)
    overdue = list(games.order_by("deadline")[:limit])
    if player is not None:
        overdue += [stored for umpire in UMPIRES.values() for stored in umpire.overdue_opponents(player, now)]
    for stored in overdue:
        expire(stored)
    return len(overdue)


def _play(
    player: Player, game_id: UUID, move: Callable[[StoredGame, Game], Game], seen: StoredGame | None = None
) -> StoredGame:
    # A write fails only when another move got in first; this one is then judged against that one.
    while True:
        stored, seen = find(player, game_id, seen), None
        before = stored.game
        after = move(stored, before)
        if after is before:
            return stored
        if after.status == "playing" and not UMPIRES[stored.mode].watches_every_move:
            if _write(stored, after, clock.now()):
                return stored
        elif saved := _move_before_umpire(stored, after, None):
            return saved


def _write(stored: StoredGame, game: Game, at: datetime) -> bool:
    expected = {"guesses": stored.guesses, "status": "playing", "player": stored.player_id}
    before = [getattr(stored, name) for name in _MOVE_FIELDS]
    stored.advance(game, at)
    # Only these, since SQLite rewrites the index of any column that is named.
    changed = [name for name, old in zip(_MOVE_FIELDS, before, strict=True) if getattr(stored, name) != old]
    return statements.update(stored, changed, **expected)


@transactional
def _move_before_umpire(seen: StoredGame, game: Game, at: datetime | None) -> StoredGame | None:
    umpire, stored = UMPIRES[seen.mode], copy(seen)
    players = lock_players(*umpire.players(stored))
    if not _write(stored, game, at or clock.now()):
        return None
    stored.player = players[stored.player_id]
    before = stored.points, stored.deadline
    umpire.moved(stored)
    if (stored.points, stored.deadline) != before:
        statements.update(stored, ("points",) if stored.deadline == before[1] else ("points", "deadline"))
    return stored


@transactional
def expire(seen: StoredGame) -> None:
    """End this game if its deadline has passed, as of that deadline."""
    umpire = UMPIRES[seen.mode]
    lock_players(*umpire.players(seen))
    stored = _locked(seen.pk)
    if stored is None or not stored.is_overdue(clock.now()):
        return
    if umpire.forgets(stored):
        umpire.discard(stored.player, [stored])
    else:
        _move_before_umpire(stored, stored.game.resign(), stored.deadline)


def _locked(game_id: UUID) -> StoredGame | None:
    """Holding its player is not enough: most guesses are one write, which takes no such lock."""
    return StoredGame.objects.select_for_update().filter(pk=game_id).first()


def _load(game_id: UUID) -> StoredGame | None:
    found = statements.select(StoredGame, "WHERE id = %s", statements.stored(StoredGame, "id", game_id))
    return found[0] if found else None
