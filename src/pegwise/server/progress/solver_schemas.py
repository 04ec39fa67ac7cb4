"""What the solver's routes take and give."""

from typing import Annotated, Literal

from pydantic import Field

from pegwise import rules
from pegwise.rules.board import MAX_COLOURS, MAX_PEGS
from pegwise.server.games.schemas import CodeText, GuessLimit, between
from pegwise.server.infra.http.routes import Input, Output

# The solver's own limit, repeated so that describing the API does not import NumPy.
MAX_ROWS = 30

Shortlisted = Annotated[
    bool,
    Field(
        description="There only when true: so many guesses were possible that a shortlist was compared.",
        exclude_if=lambda shortlisted: not shortlisted,
    ),
]


class SolverRules(Input):
    """Any board that the solver takes. `attempts` changes no answer, and may be left out."""

    pegs: int = between(2, MAX_PEGS)
    colours: int = between(2, MAX_COLOURS)
    attempts: int | None = Field(None, json_schema_extra={"minimum": 1, "maximum": 30})
    repeats: bool
    guesses: GuessLimit = "any"

    def checked(self) -> rules.Board:
        return rules.Rules(self.pegs, self.colours, self.attempts, self.repeats, self.guesses).board


class GivenRow(Input):
    code: CodeText
    exact: int = between(0, MAX_PEGS)
    misplaced: int = between(0, MAX_PEGS)


class AdviceRequest(Input):
    rules: SolverRules
    rows: list[GivenRow] = Field(max_length=MAX_ROWS)


class NextGuess(Output):
    remaining: int = Field(description="The codes that fit every row.")
    next: str
    shortlisted: Shortlisted = False


class Conflict(Output):
    remaining: Literal[0]
    conflict: list[int] = Field(description="The fewest rows that contradict each other, counted from 1.")


class GivenHint(Input):
    """The colour at `place` was shown before `row` was played. Both count from 1."""

    row: int = Field(ge=1, le=MAX_ROWS)
    place: int = Field(ge=1, le=MAX_PEGS)


class ReviewRequest(Input):
    rules: SolverRules
    secret: CodeText
    guesses: list[CodeText] = Field(max_length=MAX_ROWS)
    hints: list[GivenHint] = Field(default_factory=list, max_length=MAX_PEGS)


class Deduction(Output):
    """A fact about one colour. `at` and `not_at` have a `place`; the counting kinds have `pegs`."""

    kind: Literal["at", "absent", "exactly", "at_least", "at_most", "not_at"]
    colour: int = Field(description="From 1 to 10, which a code writes as 0.")
    place: int | None
    pegs: int | None


class RowReview(Output):
    before: int = Field(description="The codes left before the row.")
    after: int = Field(description="The codes left after it; 1 on the winning row.")
    skill: float = Field(ge=0, le=100)
    luck: float = Field(ge=0, le=100)
    best: str | None = Field(description="A better guess; null when there was none.")
    deductions: list[Deduction] = Field(description="What this row made certain.")
    shortlisted: Shortlisted = False


class GameSummary(Output):
    skill: float = Field(ge=0, le=100, description="The mean of its rows, like luck.")
    luck: float = Field(ge=0, le=100)
    missed_row: int | None = Field(description="The first, from 1, that missed the only code left.")


class Review(Output):
    rows: list[RowReview]
