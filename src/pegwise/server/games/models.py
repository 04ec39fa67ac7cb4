"""The stored game, and the columns in which any table keeps rules."""

from datetime import datetime
from functools import cache, reduce
from operator import and_
from typing import Literal, Self
from uuid import uuid4

from django.db import models
from django.db.models import Q

from pegwise.rules import Game, Rules
from pegwise.rules.board import MAX_PEGS, Guesses
from pegwise.rules.modes import modes_with
from pegwise.server.players.models import Player

SERVER_MODES = modes_with(referee="server")
# A player starts these by asking. Any other comes with something larger, such as a duel.
MODES_ON_REQUEST = modes_with(referee="server", kind="single") + modes_with(referee="server", kind="daily")
MODES_WITH_MANY_OPEN = modes_with(referee="server", many_open=True)
MODES_BETWEEN_TWO = modes_with(referee="server", kind="duel", secret_from="player")


SECRET_LENGTH = MAX_PEGS

_rules = cache(Rules)


class RuleColumns(models.Model):
    pegs = models.SmallIntegerField()
    colours = models.SmallIntegerField()
    attempts = models.SmallIntegerField()
    repeats = models.BooleanField()
    distinct_guesses = models.BooleanField(default=False)

    class Meta:
        abstract = True

    @property
    def board_values(self) -> tuple[int, int, bool, Guesses]:
        """What a `Board` takes, not yet checked."""
        return self.pegs, self.colours, self.repeats, "distinct" if self.distinct_guesses else "any"

    @property
    def rules(self) -> Rules:
        pegs, colours, repeats, guesses = self.board_values
        return _rules(pegs, colours, self.attempts, repeats, guesses)


def columns_of(rules: Rules) -> dict[str, object]:
    return {
        "pegs": rules.pegs,
        "colours": rules.colours,
        "attempts": rules.attempts,
        "repeats": rules.repeats,
        "distinct_guesses": rules.guesses == "distinct",
    }


EndReason = Literal[
    "cracked", "out_of_attempts", "given_up", "out_of_time", "ended_by_host", "decided", "called_off"
]
PLAYED_OUT = ("cracked", "out_of_attempts")
# The reasons that are not the player's own move.
INTERRUPTED = ("out_of_time", "ended_by_host", "decided", "called_off")


UNANALYSED = Q(finished_at__isnull=False, analysed=False, first_guess_at__isnull=False)


class StoredGame(RuleColumns):
    """A game's rules, secret and moves in one row, so that a guess is one conditional write."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    player = models.ForeignKey(Player, models.CASCADE, db_index=False)
    mode = models.CharField(max_length=20)
    secret = models.CharField(max_length=SECRET_LENGTH)
    # The codes in order, with a space between them.
    guesses = models.TextField(default="")
    # How many of those a puzzle began with. Its `attempts` count them too.
    given = models.SmallIntegerField(default=0)
    # An `EndReason`, or empty while the game goes on.
    end_reason = models.CharField(max_length=20, default="")
    status = models.CharField(max_length=7, default="playing")
    points = models.IntegerField(null=True)
    # The id that it shares with the game that it is played against.
    duel = models.UUIDField(null=True)
    # How it fared against a rival, once that is fixed: "won", "lost", "draw", or for a race "called_off".
    outcome = models.CharField(max_length=10, default="")
    day = models.DateField(null=True)
    # Played without the server, and sent later.
    offline = models.BooleanField(default=False)
    started_at = models.DateTimeField()
    first_guess_at = models.DateTimeField(null=True)
    # Of the player's latest guess, or of giving up.
    last_move_at = models.DateTimeField(null=True)
    finished_at = models.DateTimeField(null=True)
    # When it times out; null if never, and once it has ended.
    deadline = models.DateTimeField(null=True)
    # False until the work that follows its end, in the background, has seen it.
    analysed = models.BooleanField(default=False)

    class Meta:
        db_table = "games_game"
        verbose_name = "game"
        constraints = (
            models.UniqueConstraint(
                fields=["player", "mode"],
                condition=reduce(and_, (~Q(mode=mode) for mode in MODES_WITH_MANY_OPEN), Q(finished_at=None)),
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
            models.Index(fields=["finished_at"], condition=UNANALYSED, name="games_to_analyse"),
            models.Index(fields=["duel"], condition=Q(duel__isnull=False), name="games_of_duel"),
        )

    @classmethod
    def new(cls, player: Player, mode: str, game: Game, started_at: datetime) -> Self:
        """An unsaved row for a game with no move yet."""
        assert game.rules.attempts is not None
        return cls(
            player=player, mode=mode, secret=game.secret, started_at=started_at, **columns_of(game.rules)
        )

    @property
    def game(self) -> Game:
        """The rules know fewer reasons: a closed duel counts as given up, and other interruptions as time-
        outs.
        """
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
        return len(self.guesses.split()) - self.given

    @property
    def is_played(self) -> bool:
        """Opening a board starts its game, so a game with no guess that hasn't ended was only looked at."""
        return bool(self.tries or self.finished_at)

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
        if self.tries and self.first_guess_at is None:
            self.first_guess_at = now
        if not game.timed_out:
            self.last_move_at = now
        if game.termination:
            self.finished_at, self.deadline = self.deadline if game.timed_out else now, None

    def interrupt(self, reason: EndReason, at: datetime) -> None:
        """End it where it is, with no points, without saving."""
        self.status, self.end_reason, self.finished_at, self.deadline = "lost", reason, at, None
        self.points = 0
