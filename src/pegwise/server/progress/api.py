from typing import Annotated
from uuid import UUID

from django.db.models import F
from ninja import Query, Router

from pegwise import rules
from pegwise.server.games.models import StoredGame
from pegwise.server.games.schemas import present
from pegwise.server.infra.http.problems import may_answer
from pegwise.server.infra.http.routes import Limit, lane
from pegwise.server.players.auth import PlayerRequest, even_suspended
from pegwise.server.players.models import Player
from pegwise.server.players.pupils import has_only_a_seat, open_in_lessons, open_to_pupils
from pegwise.server.players.receipts.services import handles_own_retries
from pegwise.server.progress import schemas, services
from pegwise.server.progress import solver_services as coaching
from pegwise.server.progress.models import Summary
from pegwise.server.progress.services import LEAST_GAMES, WINDOW, insights_of, skill_of
from pegwise.server.progress.solver_services import summary_work
from pegwise.server.progress.summarising import keep
from pegwise.server.rankings.models import Result
from pegwise.server.rankings.services import statistics_of

router = Router(tags=["progress"])

_TREND_GAMES, _RECENT_GAMES, _EXAMPLES = 5, 12, 3


@router.get("/me/skill", auth=even_suspended, response=schemas.Skill)
@open_to_pupils
def get_skill(request: PlayerRequest) -> schemas.Skill:
    history = services.History(request.auth)
    return _skill(history, history.skills(WINDOW + _TREND_GAMES))


@router.get("/me/progress", auth=even_suspended, response=schemas.Progress)
@open_to_pupils
def get_progress(
    request: PlayerRequest, limit: Annotated[int, Query(ge=1, le=1000)] = 200
) -> schemas.Progress:
    """A game is here within a minute of its end; a room's, once its round has ended too."""
    history = services.History(request.auth)
    games = history.summarised.values(
        "skill", "luck", "finished_at", id=F("game"), end_reason=F("game__end_reason")
    )
    skills, latest = history.skills(), list(history.counted.select_related("game")[:WINDOW])
    return schemas.Progress(
        **dict(_skill(history, skills)),
        games=[schemas.SkilledGame.model_validate(each) for each in games[:limit]],
        games_to_skill=max(0, LEAST_GAMES - len(latest)),
        graph=[schemas.SkillPoint(**point._asdict()) for point in services.graph(skills)],
        insights=[
            schemas.Insight(
                habit=habit,
                cost=cost,
                games=len(shown_by),
                out_of=len(latest),
                examples=[present(latest[at].game) for at in shown_by[:_EXAMPLES]],
            )
            for habit, cost, shown_by in insights_of(latest)
        ],
    )


@router.get("/games/{id}/summary", response=schemas.OwnSummary, openapi_extra=may_answer(409))
@lane("solver")
@open_in_lessons
def get_own_summary(request: PlayerRequest, id: UUID) -> schemas.OwnSummary:
    """For an end screen: the game's figures, worked out now if need be, and what they stand beside."""
    player, stored = request.auth, services.ended_game(request.auth, id)
    if (summary := Summary.objects.filter(game=stored).first()) is None:
        with summary_work(request):
            figures = coaching.summarise(stored.game.rules.board, stored.secret, stored.guesses.split())
        keep({stored: figures})
        summary = Summary(**figures)
    history = services.History(player)
    if has_only_a_seat(request):
        history.counted = history.counted.none()
    before = history.counted.filter(finished_at__lte=stored.finished_at).exclude(pk=id)
    earlier = list(before.values_list("skill", flat=True)[: _RECENT_GAMES - 1])
    return schemas.OwnSummary.model_validate(
        {
            "skill": summary.skill,
            "luck": summary.luck,
            "missed_row": summary.missed_row,
            "missed_solved": summary.missed_solved,
            "recent": [] if stored.cut_short else [*reversed(earlier), summary.skill],
            "best_of_week": history.is_best_of_week(stored, summary.skill),
            "milestones": _milestones(player, stored),
        }
    )


@router.get("/me/missed-wins", response=schemas.MissedWins)
@open_to_pupils
def list_missed_wins(request: PlayerRequest, limit: Limit = 30) -> schemas.MissedWins:
    """The latest of those that the player has not solved since."""
    unsolved = services.History(request.auth).missed_wins
    latest = unsolved.select_related("game")[:limit]
    items = [schemas.MissedWin(game=present(each.game), row=each.missed_row or 0) for each in latest]
    return schemas.MissedWins(items=items, count=unsolved.count())


@router.post("/me/missed-wins/{id}/answer", response={204: None}, openapi_extra=may_answer(409))
@handles_own_retries
@open_to_pupils
def answer_missed_win(request: PlayerRequest, id: UUID, body: schemas.Answer) -> None:
    """The right code takes this game's missed win off the list. The game and its skill stay as they were."""
    services.solve_missed_win(request.auth, id, body.code)


def _skill(history: services.History, latest: services.Skills) -> schemas.Skill:
    skills = [skill for skill, _ in latest]
    return schemas.Skill(
        skill=skill_of(skills),
        earlier_skill=skill_of(skills[_TREND_GAMES:]),
        missed_wins=history.missed_wins.count(),
    )


def _milestones(player: Player, stored: StoredGame) -> schemas.Milestones | None:
    latest = Result.objects.filter(player=player).order_by("-pk").first() if stored.points else None
    if latest is None or latest.game_id != stored.pk:
        return None
    statistics = statistics_of(player)
    level = rules.level(statistics.points)
    return schemas.Milestones(
        level=level,
        new_level=rules.level(statistics.points - latest.points) < level,
        points=statistics.points,
        level_start=rules.level_start(level),
        next_level_start=rules.level_start(level + 1),
        streak=statistics.streak if latest.for_streaks and latest.outcome == "won" else 0,
        best_streak=statistics.best_streak,
    )
