"""Games as the API shows them."""

from collections.abc import Sequence
from datetime import date, datetime
from functools import cache
from typing import Annotated, Any, Literal
from uuid import UUID

from pydantic import Field, GetPydanticSchema
from pydantic_core import core_schema

from pegwise import rules
from pegwise.rules import Outcome, Status, Termination
from pegwise.rules.board import MAX_COLOURS, MAX_PEGS, Guesses
from pegwise.rules.clue import score_checked
from pegwise.server.games import models
from pegwise.server.games.hooks import is_withheld
from pegwise.server.games.models import EndReason, StoredGame
from pegwise.server.infra.http.routes import Input, Output

# The rules judge codes and limits themselves, so that each refusal has its precise cause.
CodeText = Annotated[str, Field(examples=["1122"], json_schema_extra={"maxLength": 40})]
GuessLimit = Annotated[
    Guesses,
    Field(
        description="`distinct`: no colour twice in a guess or the secret. Answers leave `any` out.",
        exclude_if=lambda limit: limit == "any",
    ),
]


def one_of(names: Sequence[str]) -> GetPydanticSchema:
    """In `Annotated`, it makes a `Literal` of a list that is derived."""
    return GetPydanticSchema(lambda *_: core_schema.literal_schema(list(names)))


ServerMode = Annotated[str, one_of(models.SERVER_MODES)]


def between(low: int, high: int) -> Any:
    return Field(json_schema_extra={"minimum": low, "maximum": high})


class Rules(Input):
    """A board, and the attempts allowed on it."""

    pegs: int = between(3, MAX_PEGS)
    colours: int = between(4, MAX_COLOURS)
    attempts: int = between(1, 30)
    repeats: bool
    guesses: GuessLimit = "any"

    def checked(self) -> rules.Rules:
        return rules.custom_rules(self.pegs, self.colours, self.attempts, self.repeats, self.guesses)


class Row(Output):
    code: str
    exact: int
    misplaced: int


class Game(Output):
    id: UUID
    mode: ServerMode
    rules: Rules
    status: Status
    ending: Termination | None = Field(description="Null until the game has ended. `end_reason` is finer.")
    end_reason: EndReason | None = Field(
        description="Why it ended. `decided`: its race was settled, or the rest of its room had finished."
    )
    rows: list[Row]
    given: int = Field(
        description="How many of `rows` a puzzle began with. `attempts` and `number` count them."
    )
    secret: str | None = Field(
        description="Null until the game has ended, and in a room until its round has."
    )
    points: int | None = Field(description="Null until known.")
    duel: UUID | None = Field(description="The duel that this game is one side of.")
    outcome: Outcome | None = Field(
        description="That duel's outcome: a game can be won in a duel that is lost."
    )
    race_outcome: Literal["won", "lost", "draw", "called_off"] | None = Field(
        description="For a race, once it has ended."
    )
    day: date | None = Field(description="The day that a daily belongs to.")
    offline: bool = Field(description="Played without the server, and so unranked.")
    seconds: int | None = Field(description="From the first guess to the last, once the game is played out.")
    started_at: datetime
    finished_at: datetime | None
    deadline: datetime | None


@cache
def present_rules(shown: rules.Rules) -> Rules:
    return Rules.model_validate(shown, from_attributes=True)


def _row(code: str, clue: rules.Clue) -> dict[str, object]:
    return {"code": code, "exact": clue.exact, "misplaced": clue.misplaced}


def present_rows(secret: str, guesses: str) -> list[dict[str, object]]:
    return [_row(code, score_checked(secret, code)) for code in guesses.split()]


def present(stored: StoredGame) -> Game:
    """The one place where a stored game becomes an answer, and so the one that holds back its secret."""
    ended, outcome = stored.status != "playing", stored.outcome or None
    return Game.model_validate(
        {
            "id": stored.id,
            "mode": stored.mode,
            "rules": present_rules(stored.rules),
            "status": stored.status,
            "ending": stored.game.termination if ended else None,
            "end_reason": stored.end_reason or None,
            "rows": present_rows(stored.secret, stored.guesses),
            "given": stored.given,
            "secret": stored.secret if ended and not is_withheld(stored) else None,
            "points": stored.points,
            "duel": stored.duel,
            "outcome": outcome if stored.duel else None,
            "race_outcome": None if stored.duel else outcome,
            "day": stored.day,
            "offline": stored.offline,
            "seconds": stored.seconds,
            "started_at": stored.started_at,
            "finished_at": stored.finished_at,
            "deadline": stored.deadline,
        }
    )
