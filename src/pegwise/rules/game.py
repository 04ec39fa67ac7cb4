"""A game as an immutable value: its moves are stored, and the rest is derived."""

from dataclasses import dataclass, field, replace
from functools import cache
from typing import Literal, Self

from pegwise.rules.board import Board, Guesses
from pegwise.rules.clue import Row, score_checked
from pegwise.rules.errors import GameOverError, require_between

MAX_ATTEMPTS = 30

Status = Literal["playing", "won", "lost"]
Termination = Literal["cracked", "out_of_attempts", "given_up", "out_of_time"]

_board = cache(Board)


@dataclass(frozen=True, slots=True)
class Rules:
    """A board and 1 to 30 attempts; `attempts=None` sets no limit."""

    pegs: int = 4
    colours: int = 6
    attempts: int | None = 10
    repeats: bool = True
    guesses: Guesses = "any"

    @classmethod
    def on(cls, board: Board, attempts: int | None = None) -> Self:
        return cls(board.pegs, board.colours, attempts, board.repeats, board.guesses)

    def __post_init__(self) -> None:
        Board(self.pegs, self.colours, self.repeats, self.guesses)
        if self.attempts is not None:
            require_between("attempts", self.attempts, 1, MAX_ATTEMPTS)

    @property
    def board(self) -> Board:
        return _board(self.pegs, self.colours, self.repeats, self.guesses)


@dataclass(frozen=True, slots=True)
class Game:
    """Rules, a secret and the guesses so far. Each move returns a new game."""

    rules: Rules
    secret: str = field(repr=False)
    guesses: tuple[str, ...] = ()
    resigned: bool = False
    timed_out: bool = False

    def __post_init__(self) -> None:
        board = self.rules.board
        object.__setattr__(self, "secret", board.check_secret(self.secret))
        object.__setattr__(self, "guesses", tuple(map(board.check_guess, self.guesses)))
        if self.secret in self.guesses[:-1]:
            raise GameOverError(f"the game was won on try {self.guesses.index(self.secret) + 1}")
        if self.rules.attempts is not None and self.tries > self.rules.attempts:
            raise GameOverError(f"{self.tries} guesses is more than the {self.rules.attempts} attempts")
        if self.resigned and (self._cracked or self._out_of_attempts):
            raise GameOverError("a game that has ended cannot be given up")
        if self.timed_out and (self.resigned or self._cracked or self._out_of_attempts):
            raise GameOverError("a game that has ended cannot run out of time")

    @classmethod
    def start(cls, rules: Rules) -> Self:
        """A new game with a random secret."""
        return cls(rules, rules.board.random_secret())

    @property
    def tries(self) -> int:
        return len(self.guesses)

    @property
    def rows(self) -> tuple[Row, ...]:
        return tuple(Row(guess, *score_checked(self.secret, guess)) for guess in self.guesses)

    @property
    def termination(self) -> Termination | None:
        """How the game ended, or None while it goes on."""
        if self.timed_out:
            return "out_of_time"
        if self.resigned:
            return "given_up"
        if self._cracked:
            return "cracked"
        return "out_of_attempts" if self._out_of_attempts else None

    @property
    def status(self) -> Status:
        if self._cracked:
            return "won"
        return "lost" if self.termination else "playing"

    @property
    def cut_short(self) -> bool:
        """Given up or out of time, rather than played out."""
        return self.resigned or self.timed_out

    def guess(self, code: str) -> Self:
        self._require_playing()
        return replace(self, guesses=(*self.guesses, code))

    def resign(self) -> Self:
        """Give up, which is a loss."""
        self._require_playing()
        return replace(self, resigned=True)

    def time_out(self) -> Self:
        """Run out of time, which is a loss. The caller keeps the clock."""
        self._require_playing()
        return replace(self, timed_out=True)

    @property
    def _cracked(self) -> bool:
        return self.guesses[-1:] == (self.secret,)

    @property
    def _out_of_attempts(self) -> bool:
        return self.tries == self.rules.attempts

    def _require_playing(self) -> None:
        if self.status != "playing":
            raise GameOverError(f"the game has ended: it was {self.status}")
