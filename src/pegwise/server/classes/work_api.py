from typing import Annotated, Self
from uuid import UUID

from django.http import HttpResponse
from ninja import Query, Router, Status
from pydantic import Field, model_validator

from pegwise.server.classes import pupils, results, services, sheet, work
from pegwise.server.classes.models import MOST_WORK
from pegwise.server.classes.results import ClassResults
from pegwise.server.games import schemas as games
from pegwise.server.games.models import StoredGame
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.infra.http.problems import may_answer
from pegwise.server.infra.http.routes import Cursor, Input, InstantText, Limit, Output, lane, page
from pegwise.server.infra.http.spreadsheets import (
    ANSWERS_CSV,
    ANSWERS_WORKBOOK,
    Language,
    csv_response,
    workbook_response,
)
from pegwise.server.infra.limits.services import spend
from pegwise.server.players.auth import PlayerRequest
from pegwise.server.players.receipts.services import change_of, handles_own_retries
from pegwise.server.progress.solver_schemas import GivenRow
from pegwise.server.progress.solver_services import summary_work
from pegwise.server.rate_limits import CLASS_CHANGES, ROOMS
from pegwise.server.rooms.models import MODE
from pegwise.server.rounds.models import Entry
from pegwise.server.sets import access
from pegwise.server.sets import schemas as sets
from pegwise.server.sets.models import HOMEWORK, MOST_CODES
from pegwise.server.sets.puzzles import answer_of

router = Router(tags=["classes"])

_MOST_ROWS = 12


class Lesson(Output):
    code: str = Field(description="Its room's.")


class Puzzle(Input):
    rows: list[GivenRow] = Field(
        min_length=1, max_length=_MOST_ROWS, description="Exactly one code fits them."
    )


class Deadline(Input):
    due: InstantText = Field(description="Within 60 days of when the homework was set.")


class NewHomework(Deadline):
    rules: games.Rules
    codes: int | None = Field(None, ge=1, le=MOST_CODES)
    puzzles: list[Puzzle] | None = Field(None, min_length=1, max_length=MOST_CODES)

    @model_validator(mode="after")
    def has_one_kind(self) -> Self:
        if (self.codes is None) == (self.puzzles is None):
            raise ValueError("give either codes or puzzles")
        return self


class PupilGames(Output):
    items: list[games.Game] = Field(
        description="Newest first. Homework comes with its secret, even while it is open."
    )
    next: str | None


@router.post("/classes/{id}/lessons", response={200: Lesson, 201: Lesson}, openapi_extra=may_answer(409))
def start_lesson(request: PlayerRequest, id: UUID) -> Status[Lesson]:
    """Open a room for the class (201), or give the one that is open (200). It stays open 12 hours at most."""
    spend(ROOMS, request.auth.pk)
    room, new = work.start_lesson(request.auth, id)
    return Status(201 if new else 200, Lesson(code=room.code))


@router.post("/classes/{id}/homework", response={201: sets.Set}, openapi_extra=may_answer(409))
@lane("solver")
@handles_own_retries
def set_homework(request: PlayerRequest, id: UUID, body: NewHomework) -> Status[sets.Set]:
    """Each pupil gets these codes or puzzles with their colours and places shuffled."""
    teacher, chosen, puzzles = request.auth, body.rules.checked(), []
    services.find(teacher, id)
    spend(CLASS_CHANGES, teacher.pk)
    # Outside the transaction, since a large board takes a while.
    for place, puzzle in enumerate(body.puzzles or ()):
        rows = [chosen.board.check_row(row.code, row.exact, row.misplaced) for row in puzzle.rows]
        with summary_work(request):
            puzzles.append((answer_of(chosen.board, rows, f"puzzles.{place}"), rows))
    change = change_of(request)

    @transactional
    def act() -> UUID:
        homework = work.set_homework(teacher, id, chosen, body.due, body.codes or 0, puzzles)
        change.record(teacher, str(homework.pk))
        return homework.pk

    set_id = change.once(act, lambda receipt: UUID(receipt.answer))
    return Status(201, sets.present(access.find(teacher, set_id), teacher))


@router.patch("/classes/{id}/homework/{set}", response=sets.Set)
def move_deadline(request: PlayerRequest, id: UUID, set: UUID, body: Deadline) -> sets.Set:
    """Pupils whom the earlier deadline stopped go on from their rows."""
    spend(CLASS_CHANGES, request.auth.pk)
    return sets.present(work.move_deadline(request.auth, id, set, body.due), request.auth)


@router.delete("/classes/{id}/homework/{set}", response={204: None})
def delete_homework(request: PlayerRequest, id: UUID, set: UUID) -> None:
    """Pupils keep the games that they played."""
    work.delete_homework(request.auth, id, set)


@router.get("/classes/{id}/results", response=ClassResults)
@lane("bulk data")
def get_class_results(
    request: PlayerRequest,
    id: UUID,
    skip: Annotated[int, Query(ge=0, le=MOST_WORK)] = 0,
    limit: Annotated[int, Query(ge=1, le=MOST_WORK)] = 105,
) -> ClassResults:
    """Pupils by the latest `limit` pieces of work, once the latest `skip` are left out."""
    return results.results_of(services.find(request.auth, id), skip, limit)


@router.get("/classes/{id}/pupils/{pupil}/games", response=PupilGames)
def list_pupil_games(
    request: PlayerRequest,
    id: UUID,
    pupil: int,
    piece: Annotated[str, Query(alias="work", max_length=64)] = "",
    cursor: Cursor = "",
    limit: Limit = 20,
) -> PupilGames:
    """In one piece of `work`, or else all but dailies. A lesson's game waits for its round to end."""
    classroom = services.find(request.auth, id)
    player = pupils.find(classroom, pupil).player
    entries = Entry.objects.filter(player=player)
    under_way = entries.filter(round__mode=MODE, round__ended_at=None)
    found = (
        StoredGame.objects.filter(player=player)
        .exclude(last_move_at=None)
        .exclude(pk__in=under_way.values("game"))
    )
    if piece:
        chosen = next((each for each in results.work_of(classroom) if each.id == piece), None)
        in_piece = (
            entries.filter(round__mode=chosen.mode, round__code=chosen.code) if chosen else entries.none()
        )
        found = found.filter(pk__in=in_piece.values("game"))
    else:
        # The teacher may play the same daily.
        found = found.filter(day=None)
    items, following = page(found, "started_at", cursor, limit)
    return PupilGames(items=[_with_secret(stored) for stored in items], next=following)


@router.get("/classes/{id}/results.xlsx", openapi_extra=ANSWERS_WORKBOOK)
@lane("bulk data")
def download_class_workbook(request: PlayerRequest, id: UUID, lang: Language | None = None) -> HttpResponse:
    """A line for every pupil and game, played or not."""
    classroom = services.find(request.auth, id)
    return workbook_response(f"{classroom.name}.xlsx", sheet.lines(classroom), lang)


@router.get("/classes/{id}/results.csv", openapi_extra=ANSWERS_CSV)
@lane("bulk data")
def download_class_sheet(request: PlayerRequest, id: UUID, lang: Language | None = None) -> HttpResponse:
    """The same lines as the workbook. `lang` works as for a room's sheet."""
    classroom = services.find(request.auth, id)
    return csv_response(f"{classroom.name}.csv", sheet.lines(classroom), lang)


def _with_secret(stored: StoredGame) -> games.Game:
    shown = games.present(stored)
    return shown.model_copy(update={"secret": stored.secret}) if stored.mode == HOMEWORK else shown
