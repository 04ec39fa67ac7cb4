"""What the solver's routes take and give."""

from typing import Literal

from pydantic import Field

from pegwise import rules
from pegwise.server.games.schemas import CodeText
from pegwise.server.infra.http.bodies import Input, Output

# The solver's own limit, repeated so that describing the API does not import NumPy.
MAX_ROWS = 30


class SolverRules(Input):
    """Any board that the solver takes. `attempts` changes no answer, and may be left out."""

    pegs: int = Field(json_schema_extra={"minimum": 2, "maximum": 5})
    colours: int = Field(json_schema_extra={"minimum": 2, "maximum": 8})
    attempts: int | None = Field(None, json_schema_extra={"minimum": 1, "maximum": 30})
    repeats: bool

    def checked(self) -> rules.Board:
        return rules.Rules(self.pegs, self.colours, self.attempts, self.repeats).board


class GivenRow(Input):
    code: CodeText
    exact: int = Field(json_schema_extra={"minimum": 0, "maximum": 5})
    misplaced: int = Field(json_schema_extra={"minimum": 0, "maximum": 5})


class AdviceRequest(Input):
    rules: SolverRules
    rows: list[GivenRow] = Field(max_length=MAX_ROWS)


class NextGuess(Output):
    remaining: int = Field(description="The codes that fit every row.")
    next: str


class Conflict(Output):
    remaining: Literal[0]
    conflict: list[int] = Field(description="The fewest rows that contradict each other, counted from 1.")


class GivenHint(Input):
    """The colour at `place` was shown before `row` was played. Both count from 1."""

    row: int = Field(ge=1, le=MAX_ROWS)
    place: int = Field(ge=1, le=5)


class ReviewRequest(Input):
    rules: SolverRules
    secret: CodeText
    guesses: list[CodeText] = Field(max_length=MAX_ROWS)
    hints: list[GivenHint] = Field(default_factory=list, max_length=5)


class Deduction(Output):
    """A fact about one colour. `at` and `not_at` have a `place`; the counting kinds have `pegs`."""

    kind: Literal["at", "absent", "exactly", "at_least", "at_most", "not_at"]
    colour: int
    place: int | None
    pegs: int | None


class RowReview(Output):
    before: int = Field(description="The codes left before the row.")
    after: int = Field(description="The codes left after it; 1 on the winning row.")
    skill: float = Field(ge=0, le=100)
    luck: float = Field(ge=0, le=100)
    best: str | None = Field(description="A better guess; null when there was none.")
    deductions: list[Deduction] = Field(description="What this row made certain.")


class GameSummary(Output):
    skill: float = Field(ge=0, le=100, description="The mean of its rows, like luck.")
    luck: float = Field(ge=0, le=100)
    missed_row: int | None = Field(description="The first, from 1, that missed the only code left.")


class Review(Output):
    rows: list[RowReview]
