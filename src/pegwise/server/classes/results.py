"""The teacher's table: pupils by pieces of work, with each pupil's skill and what costs them most."""

from collections import defaultdict
from datetime import datetime
from typing import Literal, NamedTuple

from pydantic import Field

from pegwise.server.classes.models import MOST_WORK, Classroom
from pegwise.server.games.models import PLAYED_OUT
from pegwise.server.infra import clock
from pegwise.server.infra.database import statements
from pegwise.server.infra.http.routes import Output
from pegwise.server.progress.services import WINDOW, Habit, insights_of, skill_of
from pegwise.server.rooms.models import MODE
from pegwise.server.rounds.models import Round
from pegwise.server.sets.models import HOMEWORK


class Work(Output):
    id: str = Field(description="A lesson's code, or a set's id.")
    kind: Literal["lesson", "homework", "puzzles"]
    at: datetime = Field(description="When it began, or was set.")
    due: datetime | None
    codes: int = Field(description="For a lesson, the rounds that have ended.")
    # These two name its rounds.
    mode: str = Field(exclude=True)
    code: str = Field(exclude=True)


class PupilLine(Output):
    id: int
    name: str
    cracked: list[int | None] = Field(description="For each piece of work; null if they sent no row in it.")
    skills: list[int | None] = Field(description="Their mean skill in each piece of work.")
    skill: float | None = Field(description=f"Over their latest {WINDOW} games, whatever the mode.")
    habit: Habit | None = Field(description="What costs them most, once enough games show it.")
    habit_cost: float | None = Field(description="In points of skill.")


class ClassResults(Output):
    work: list[Work] = Field(description="Oldest first.")
    earlier: int = Field(description="How many pieces of work come before these.")
    pupils: list[PupilLine]


def work_of(classroom: Classroom) -> list[Work]:
    lessons = classroom.lessons.filter(round__gt=0).values_list("code", "created_at", "round", "status")
    work = [
        Work(id=code, kind="lesson", at=at, due=None, codes=ended, mode=MODE, code=code)
        for code, at, round, status in lessons
        if (ended := round - (status == "playing"))
    ]
    sets = classroom.sets.values_list("pk", "puzzles", "created_at", "due", "codes", "code")
    work += [
        Work(
            id=str(pk),
            kind="puzzles" if puzzles else "homework",
            at=at,
            due=due,
            codes=codes,
            mode=HOMEWORK,
            code=code,
        )
        for pk, puzzles, at, due, codes, code in sets
    ]
    return sorted(work, key=lambda each: each.at)


_PLAYED_OUT = ", ".join(f"'{reason}'" for reason in PLAYED_OUT)
# For one piece of work.
_CELLS = (
    "SELECT rounds_entry.player_id, COUNT(*) FILTER (WHERE status = 'won'), "
    f"AVG(skill) FILTER (WHERE end_reason IN ({_PLAYED_OUT})) "
    "FROM rounds_round JOIN rounds_entry ON round_id = rounds_round.id "
    "JOIN games_game ON games_game.id = rounds_entry.game_id "
    "LEFT JOIN progress_summary ON progress_summary.game_id = games_game.id "
    "WHERE code = %s AND rounds_round.mode = %s AND number <= %s AND last_move_at IS NOT NULL "
    "GROUP BY rounds_entry.player_id"
)
_LATEST = (
    "SELECT skill, contradiction_loss, opening_loss, missed_loss FROM progress_summary "
    "JOIN games_game ON games_game.id = game_id WHERE progress_summary.player_id = %s "
    f"AND progress_summary.finished_at <= %s AND end_reason IN ({_PLAYED_OUT}) "
    f"ORDER BY progress_summary.finished_at DESC LIMIT {WINDOW}"
)


class _Game(NamedTuple):
    skill: float
    contradiction_loss: float
    opening_loss: float
    missed_loss: float


def results_of(classroom: Classroom, skip: int = 0, limit: int = MOST_WORK) -> ClassResults:
    """In the latest `limit` pieces of work, once the latest `skip` are left out."""
    everything = work_of(classroom)
    end = max(0, len(everything) - skip)
    work = everything[max(0, end - limit) : end]
    cracked: defaultdict[int, list[int | None]] = defaultdict(lambda: [None] * len(work))
    skills: defaultdict[int, list[int | None]] = defaultdict(lambda: [None] * len(work))
    for place, each in enumerate(work):
        for pupil_id, wins, skill in statements.read(_CELLS, [each.code, each.mode, each.codes]):
            cracked[pupil_id][place], skills[pupil_id][place] = wins, skill and int(skill)
    # A game of a round under way gets its skill only when that round ends.
    under_way = Round.objects.filter(mode=MODE, code__in=classroom.lessons.values("code"), ended_at=None)
    starts = under_way.values_list("starts_at", flat=True)
    until = statements.stored(Round, "starts_at", min([clock.now(), *starts]))
    lines = []
    for pupil_id, name in classroom.pupils.order_by("pk").values_list("pk", "player__pupil_name"):
        latest = list(map(_Game._make, statements.read(_LATEST, [pupil_id, until])))
        costliest = next(iter(insights_of(latest)), None)
        lines.append(
            PupilLine(
                id=pupil_id,
                name=name,
                cracked=cracked[pupil_id],
                skills=skills[pupil_id],
                skill=skill_of([game.skill for game in latest]),
                habit=costliest.habit if costliest else None,
                habit_cost=costliest.cost if costliest else None,
            )
        )
    return ClassResults(work=work, earlier=end - len(work), pupils=lines)
