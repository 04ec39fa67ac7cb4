from django.http import HttpRequest
from ninja import Router

from pegwise.rules import Board, Row, RuleError
from pegwise.server.infra.http.problems import ProblemError, may_answer
from pegwise.server.infra.http.routes import anyone, lane
from pegwise.server.players.auth import PlayerRequest
from pegwise.server.players.pupils import open_in_lessons, open_to_pupils
from pegwise.server.players.receipts.services import handles_own_retries
from pegwise.server.progress import solver_services
from pegwise.server.progress.solver_schemas import (
    AdviceRequest,
    Conflict,
    GameSummary,
    GivenRow,
    NextGuess,
    Review,
    ReviewRequest,
)
from pegwise.server.progress.solver_services import solver_work, summary_work

router = Router(tags=["solver"])


@router.post("/solver/advice", response=NextGuess | Conflict, openapi_extra=may_answer(409))
@lane("solver")
@handles_own_retries
@open_to_pupils
def get_advice(request: PlayerRequest, body: AdviceRequest) -> NextGuess | Conflict:
    """The codes left and the best next guess, or the rows in conflict.

    Declines a sheet that holds two or more rows of one of your open games.
    """
    board = body.rules.checked()
    rows = tuple(_checked(board, row, index) for index, row in enumerate(body.rows))
    # Before the limit: a page that is only told to wait counts the codes by itself.
    solver_services.refuse_open_games(request.auth, rows)
    with solver_work(request):
        advice = solver_services.advise(board, rows)
    return NextGuess.model_validate(advice) if advice["remaining"] else Conflict.model_validate(advice)


@router.post("/solver/reviews", response=Review, openapi_extra=may_answer(409))
@lane("solver")
@handles_own_retries
@open_in_lessons
def review_game(request: PlayerRequest, body: ReviewRequest) -> Review:
    """Each guess of a game: codes left, skill, luck, a better guess, and what became certain."""
    board = body.rules.checked()
    hints = [(hint.row, hint.place) for hint in body.hints]
    with solver_work(request):
        rows = solver_services.review(board, body.secret, body.guesses, hints)
    return Review.model_validate({"rows": rows})


@router.post("/solver/summaries", auth=anyone, response=GameSummary, openapi_extra=may_answer(409))
@lane("solver")
@handles_own_retries
def summarise_game(request: HttpRequest, body: ReviewRequest) -> GameSummary:
    """A review's means. It takes no token and stores nothing, so a game that is the browser's stays there."""
    board = body.rules.checked()
    hints = [(hint.row, hint.place) for hint in body.hints]
    with summary_work(request):
        return GameSummary.model_validate(solver_services.summarise(board, body.secret, body.guesses, hints))


def _checked(board: Board, row: GivenRow, index: int) -> Row:
    try:
        return board.check_row(row.code, row.exact, row.misplaced)
    except RuleError as error:
        raise ProblemError(422, error.code, f"row {index + 1}: {error}", field=f"rows.{index}") from None
