"""Progress as the API shows it. Skill and luck go from 0 to 100."""

from datetime import datetime
from uuid import UUID

from pydantic import Field

from pegwise.server.games.models import EndReason
from pegwise.server.games.schemas import CodeText, Game
from pegwise.server.infra.http.routes import Input, Output
from pegwise.server.progress.services import Habit
from pegwise.server.progress.solver_schemas import GameSummary


class Skill(Output):
    skill: float | None = Field(
        description="The mean of the last 20 games played out; null before the fifth."
    )
    earlier_skill: float | None = Field(description="The same, five games ago.")
    missed_wins: int = Field(description="Those that have not been solved since.")


class SkilledGame(Output):
    id: UUID
    skill: float
    luck: float
    end_reason: EndReason = Field(
        description="Only `cracked` and `out_of_attempts` count in the player's skill."
    )
    finished_at: datetime


class SkillPoint(Output):
    back: int = Field(description="How many games have come since.")
    skill: float
    at: datetime


class Insight(Output):
    habit: Habit
    cost: float = Field(description="In points of the player's skill.")
    games: int = Field(description="How many show it.")
    out_of: int
    examples: list[Game] = Field(description="The three where it cost most.")


class Progress(Skill):
    games_to_skill: int = Field(description="How many more must be played out before the skill shows.")
    games: list[SkilledGame] = Field(description="Newest first. A game with no guess has no skill.")
    graph: list[SkillPoint] = Field(description="Over the last 500 games at most, oldest first.")
    insights: list[Insight] = Field(description="The costliest first.")


class Milestones(Output):
    level: int
    new_level: bool
    points: int
    level_start: int
    next_level_start: int
    streak: int = Field(description="Wins in a row; 0 if this game is not the latest of them.")
    best_streak: int


class OwnSummary(GameSummary):
    missed_solved: bool
    recent: list[float] = Field(
        description="The skills of up to 12 games, ending with this one; none if it was cut short."
    )
    best_of_week: bool
    milestones: Milestones | None = Field(
        description="While this is the player's latest result, with points."
    )


class MissedWin(Output):
    game: Game
    row: int = Field(description="Counted from 1. The rows before it leave one code.")


class MissedWins(Output):
    items: list[MissedWin]
    count: int


class Answer(Input):
    code: CodeText
