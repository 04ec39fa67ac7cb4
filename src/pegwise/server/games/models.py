from datetime import datetime
from functools import reduce
from operator import and_
from typing import Literal, Self
from uuid import uuid4

from django.db import models
from django.db.models import Q

from pegwise.rules import Game
from pegwise.server.games import modes
from pegwise.server.games.rule_columns import SECRET_LENGTH, RuleColumns, columns_of
from pegwise.server.players.models import Player

EndReason = Literal[
    "cracked", "out_of_attempts", "given_up", "out_of_time", "ended_by_host", "decided", "called_off"
]
PLAYED_OUT = ("cracked", "out_of_attempts")
# The reasons that are not the player's own move.
INTERRUPTED = ("out_of_time", "ended_by_host", "decided", "called_off")

UNSUMMARISED = Q(finished_at__isnull=False, skill=None, first_guess_at__isnull=False)
UNSOLVED_MISS = Q(missed_row__isnull=False, missed_solved=None)


class StoredGame(RuleColumns):
    """A game's rules, secret and moves in one row, so that a guess is one conditional write."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    player = models.ForeignKey(Player, models.CASCADE, db_index=False)
    mode = models.CharField(max_length=20)
    secret = models.CharField(max_length=SECRET_LENGTH)
    # The codes in order, with a space between them.
    guesses = models.TextField(default="")
    # An `EndReason`, or empty while the game goes on.
    end_reason = models.CharField(max_length=20, default="")
    status = models.CharField(max_length=7, default="playing")
    points = models.IntegerField(null=True)
    # For one side of a duel: the duel (no foreign key: duels are above this app), and the outcome once fixed.
    duel = models.UUIDField(null=True)
    # A race sets the outcome too, which can then also be "called_off".
    outcome = models.CharField(max_length=10, default="")
    day = models.DateField(null=True)
    # Played without the server, and sent later.
    offline = models.BooleanField(default=False)
    started_at = models.DateTimeField()
    first_guess_at = models.DateTimeField(null=True)
    finished_at = models.DateTimeField(null=True)
    # When it times out; null if never, and once it has ended.
    deadline = models.DateTimeField(null=True)
    # The solver's `Summary` of it, which `progress` fills in after its end. They go wherever the game does.
    skill = models.FloatField(null=True)
    luck = models.FloatField(null=True)
    opening_loss = models.FloatField(null=True)
    contradiction_loss = models.FloatField(null=True)
    missed_loss = models.FloatField(null=True)
    missed_row = models.SmallIntegerField(null=True)
    # True once the player has found, as a puzzle, the code that they missed.
    missed_solved = models.BooleanField(null=True)

    class Meta:
        db_table = "games_game"
        verbose_name = "game"
        constraints = (
            models.UniqueConstraint(
                fields=["player", "mode"],
                condition=reduce(and_, (~Q(mode=mode) for mode in modes.MANY_OPEN), Q(finished_at=None)),
                name="one_open_game_per_mode",
            ),
            models.UniqueConstraint(
                fields=["player", "day", "mode"], condition=Q(day__isnull=False), name="one_daily_per_day"
            ),
        )
        indexes = (
            models.Index(fields=["player", "finished_at"], name="games_of_player"),
            models.Index(
                fields=["mode", "deadline"], condition=Q(deadline__isnull=False), name="deadlines_by_mode"
            ),
            models.Index(fields=["finished_at"], condition=UNSUMMARISED, name="games_to_summarise"),
            models.Index(fields=["player", "finished_at"], condition=UNSOLVED_MISS, name="missed_wins"),
        )

    def __str__(self) -> str:
        return f"{self.mode} game {self.pk}"

    @classmethod
    def new(cls, player: Player, mode: str, game: Game, started_at: datetime) -> Self:
        """An unsaved row for a game with no move yet."""
        assert game.rules.attempts is not None
        return cls(
            player=player, mode=mode, secret=game.secret, started_at=started_at, **columns_of(game.rules)
        )

    @property
    def game(self) -> Game:
        """The rules have fewer reasons: a closed duel is given up, and other interruptions are time-outs."""
        given_up = self.end_reason == "given_up" or (
            self.end_reason == "called_off" and self.duel is not None
        )
        timed_out = self.interrupted and not given_up
        return Game(self.rules, self.secret, tuple(self.guesses.split()), given_up, timed_out)

    @property
    def interrupted(self) -> bool:
        return self.end_reason in INTERRUPTED

    @property
    def cut_short(self) -> bool:
        return self.interrupted or self.end_reason == "given_up"

    @property
    def tries(self) -> int:
        return len(self.guesses.split())

    @property
    def is_played(self) -> bool:
        """Looking at a board starts its game, so one with no row and no end is nothing to its player."""
        return bool(self.guesses or self.finished_at)

    @property
    def seconds(self) -> int | None:
        """From the first guess to the last, once there is a last."""
        if self.finished_at is None or self.first_guess_at is None or self.cut_short or self.offline:
            return None
        return max(0, int((self.finished_at - self.first_guess_at).total_seconds()))

    def is_overdue(self, now: datetime) -> bool:
        return self.deadline is not None and self.deadline <= now

    def advance(self, game: Game, now: datetime) -> None:
        """Take on the moves of `game`, without saving. A time-out dates from the deadline, however late."""
        self.guesses, self.status, self.end_reason = (
            " ".join(game.guesses),
            game.status,
            game.termination or "",
        )
        if game.guesses and self.first_guess_at is None:
            self.first_guess_at = now
        if game.termination:
            self.finished_at, self.deadline = self.deadline if game.timed_out else now, None
