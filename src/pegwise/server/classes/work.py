"""Giving a class a lesson, or homework."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from uuid import UUID

from pegwise.rules import MODES, Row, Rules
from pegwise.server.classes import services
from pegwise.server.classes.models import MOST_WORK, Classroom, Homework
from pegwise.server.games.models import columns_of
from pegwise.server.infra import clock
from pegwise.server.infra.database import statements
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.players.models import Player
from pegwise.server.rooms import seats
from pegwise.server.rooms import services as rooms
from pegwise.server.rooms.models import MODE, Room
from pegwise.server.rooms.schemas import NewRoom
from pegwise.server.sets import services as sets
from pegwise.server.sets.models import HOMEWORK, PUZZLE_ATTEMPTS, Set


def open_lesson(classroom: Classroom) -> Room | None:
    latest = classroom.lessons.order_by("pk").last()
    return latest if latest and latest.is_open_lesson else None


@transactional
def start_lesson(teacher: Player, class_id: UUID) -> tuple[Room, bool]:
    """The class's open lesson, and whether it is new. A new one has the settings of the last."""
    classroom = services.lock(teacher, class_id)
    if room := open_lesson(classroom):
        return room, False
    _require_more_work(teacher, classroom)
    last = classroom.lessons.order_by("pk").last()
    settings = {name: getattr(last or NewRoom(), name) for name in ("rounds", "seconds", "shows_ranking")}
    rules = last.rules if last else MODES[MODE].rules
    room = rooms.create(teacher, rules, None, None, host_plays=False, lesson_of=classroom.pk, **settings)
    room.title = classroom.name
    room.save(update_fields=["title"])
    statements.insert(
        *(seats.for_pupil(room, pupil.player) for pupil in classroom.pupils.select_related("player"))
    )
    return room, True


@transactional
def set_homework(
    teacher: Player,
    class_id: UUID,
    rules: Rules,
    due: datetime,
    codes: int,
    puzzles: Sequence[tuple[str, Sequence[Row]]],
) -> Set:
    """Each puzzle comes with its answer."""
    classroom = services.lock(teacher, class_id)
    _require_more_work(teacher, classroom)
    sets.check_due(due, clock.now())
    homework = Set(
        mode=HOMEWORK,
        codes=len(puzzles) or codes,
        puzzles=[[row.code for row in rows] for _, rows in puzzles],
        created_at=clock.now(),
        due=due,
        owner=teacher,
        **columns_of(replace(rules, attempts=PUZZLE_ATTEMPTS) if puzzles else rules),
    )
    sets.create(homework, [answer for answer, _ in puzzles])
    Homework.objects.create(set=homework, classroom=classroom)
    sets.assign(homework, classroom.pupils.values_list("player", flat=True))
    return homework


@transactional
def move_deadline(teacher: Player, class_id: UUID, set_id: UUID, due: datetime) -> Set:
    homework = _homework(services.lock(teacher, class_id), set_id)
    sets.move_deadline(homework, due)
    return homework


@transactional
def delete_homework(teacher: Player, class_id: UUID, set_id: UUID) -> None:
    _homework(services.lock(teacher, class_id), set_id).delete()


def _homework(classroom: Classroom, set_id: UUID) -> Set:
    if found := classroom.sets.filter(pk=set_id).first():
        return found
    raise sets.not_found()


def _require_more_work(teacher: Player, classroom: Classroom) -> None:
    services.require_teacher(teacher)
    if classroom.lessons.count() + classroom.homework.count() >= MOST_WORK:
        detail = f"a class has {MOST_WORK} lessons and pieces of homework at most: delete an old one"
        raise ProblemError(409, "too_much_work", detail, max=MOST_WORK)
