"""Making, finding and deleting a class."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from django.db.models import QuerySet

from pegwise.server.classes import pupils
from pegwise.server.classes.models import KEPT_MONTHS, MOST_CLASSES, Classroom
from pegwise.server.classes.pupils import checked_name
from pegwise.server.infra import clock
from pegwise.server.infra.database.transactions import optional_write, transactional
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.passes.services import has_pass
from pegwise.server.players.models import Player
from pegwise.server.players.receipts.services import Change
from pegwise.server.players.services import lock_player, lock_players, refuse_restricted
from pegwise.server.rooms import playing
from pegwise.server.rooms import services as rooms

_LONGEST_NAME = 40


def classes_of(teacher: Player) -> QuerySet[Classroom]:
    return Classroom.objects.filter(teacher=teacher, expires_at__gt=clock.now()).order_by("created_at", "pk")


def find(teacher: Player, class_id: UUID) -> Classroom:
    if found := classes_of(teacher).filter(pk=class_id).first():
        note_use(found)
        return found
    raise ProblemError(404, "not_found", "you have no class with this id")


def lock(teacher: Player, class_id: UUID) -> Classroom:
    """The class, with its teacher and its pupils locked."""
    lock_players(teacher.pk, *find(teacher, class_id).pupils.values_list("player", flat=True))
    return find(lock_player(teacher), class_id)


def note_use(classroom: Classroom) -> None:
    """It writes once a day at most."""
    if (expiry := _expiry()) > classroom.expires_at + clock.ONE_DAY:
        classroom.expires_at = expiry
        with optional_write():
            Classroom.objects.filter(pk=classroom.pk).update(expires_at=expiry)


def require_teacher(player: Player) -> None:
    refuse_restricted(player, "groups")
    if not player.has_account:
        raise ProblemError(409, "not_an_account", "a class needs an account, so that it can't be lost")
    if not has_pass(player):
        raise ProblemError(403, "pass_required", "teaching a class needs the Pass")


def create(teacher: Player, name: str, names: Sequence[str], change: Change) -> Classroom:
    """The receipt holds only the class's id, since cards sign pupils in."""

    @transactional
    def act() -> Classroom:
        require_teacher(lock_player(teacher))
        if classes_of(teacher).count() >= MOST_CLASSES:
            detail = f"a teacher has {MOST_CLASSES} classes at most"
            raise ProblemError(409, "too_many_classes", detail, max=MOST_CLASSES)
        classroom = Classroom.objects.create(
            teacher=teacher,
            name=checked_name(name, "name", _LONGEST_NAME),
            created_at=clock.now(),
            expires_at=_expiry(),
        )
        pupils.add(classroom, names)
        change.record(teacher, str(classroom.pk))
        return classroom

    return change.once(act, lambda receipt: find(teacher, UUID(receipt.answer)))


@transactional
def change(teacher: Player, class_id: UUID, name: str | None, cards_only: bool | None) -> None:
    classroom = lock(teacher, class_id)
    if name is not None:
        classroom.name = checked_name(name, "name", _LONGEST_NAME)
    if cards_only is not None:
        classroom.cards_only = cards_only
    classroom.save()


@transactional
def delete(classroom: Classroom) -> None:
    """Its names and cards go at once. The sweep then deletes its pupils' games."""
    lock_players(classroom.teacher_id, *classroom.pupils.values_list("player", flat=True))
    for room in filter(
        None, map(playing.lock, classroom.lessons.order_by("pk").values_list("pk", flat=True))
    ):
        rooms.delete_locked(room)
    classroom.sets.delete()
    for pupil in classroom.pupils.select_related("player"):
        pupils.begin_deletion(pupil)
    Classroom.objects.filter(pk=classroom.pk).delete()


def delete_expired_classes() -> bool:
    """Delete one. True if more may be left."""
    if expired := Classroom.objects.filter(expires_at__lte=clock.now()).first():
        delete(expired)
    return expired is not None


def _expiry() -> datetime:
    return clock.add_months(clock.now(), KEPT_MONTHS)
