from datetime import datetime
from typing import Annotated
from uuid import UUID

from django.db.models import Count
from ninja import Router, Status
from pydantic import Field

from pegwise.server.accounts import merge_or_delete
from pegwise.server.classes import pupils, services, work
from pegwise.server.classes.models import MOST_PUPILS, Classroom
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.infra.http.links import qr_code_uri, shared_link
from pegwise.server.infra.http.problems import may_answer
from pegwise.server.infra.http.routes import Input, Output, UuidText, lane
from pegwise.server.infra.limits.services import spend
from pegwise.server.names.checks import NameText
from pegwise.server.players.auth import PlayerRequest, even_suspended
from pegwise.server.players.models import Player
from pegwise.server.players.receipts.services import change_of, handles_own_retries
from pegwise.server.rate_limits import CLASS_CHANGES, NEW_PUPILS

router = Router(tags=["classes"])

PupilNames = Annotated[
    list[NameText], Field(max_length=MOST_PUPILS, description="First names. One that is taken gets a number.")
]


class NewPupils(Input):
    pupils: PupilNames


class NewClass(NewPupils):
    name: NameText


class ClassChanges(Input):
    name: NameText | None = None
    cards_only: bool | None = Field(None, description="Whether a lesson refuses a tap on a name.")


class PupilChanges(Input):
    name: NameText | None = None
    class_id: UuidText | None = Field(None, description="Another class of the same teacher's.")


class Pupil(Output):
    id: int
    name: str
    card: str = Field(description="Whoever has it signs in as this pupil.")


class ClassOutline(Output):
    id: UUID
    name: str
    expires_at: datetime = Field(description="When it will be deleted, unless it is used again.")


class Class(ClassOutline):
    cards_only: bool
    lesson: str | None = Field(description="The code of its open lesson.")
    pupils: list[Pupil]


class ListedClass(ClassOutline):
    pupil_count: int


class Classes(Output):
    items: list[ListedClass]


class PupilCard(Pupil):
    qr_code: str = Field(description="A picture's `data:` address.")


class PupilCards(Output):
    name: str
    url: str = Field(description="Where a card is typed. Its QR code adds `#` and the card.")
    items: list[PupilCard]


@router.post("/classes", response={201: Class}, openapi_extra=may_answer(409))
@handles_own_retries
def create_class(request: PlayerRequest, body: NewClass) -> Status[Class]:
    """For an account."""
    spend(NEW_PUPILS, request.auth.pk, len(body.pupils) + 1)
    return Status(201, _present(services.create(request.auth, body.name, body.pupils, change_of(request))))


@router.get("/classes", auth=even_suspended, response=Classes)
def list_classes(request: PlayerRequest) -> Classes:
    own = services.classes_of(request.auth).annotate(pupil_count=Count("pupils"))
    return Classes(items=[ListedClass.model_validate(each, from_attributes=True) for each in own])


@router.get("/classes/{id}", response=Class)
def get_class(request: PlayerRequest, id: UUID) -> Class:
    return _present(services.find(request.auth, id))


@router.patch("/classes/{id}", response={204: None})
def change_class(request: PlayerRequest, id: UUID, body: ClassChanges) -> None:
    spend(CLASS_CHANGES, request.auth.pk)
    services.change(request.auth, id, body.name, body.cards_only)


@router.delete("/classes/{id}", auth=even_suspended, response={204: None})
@lane("bulk data")
def delete_class(request: PlayerRequest, id: UUID) -> None:
    """With its lessons, its homework, its pupils and all their games."""
    services.delete(services.find(request.auth, id))


@router.get("/classes/{id}/cards", response=PupilCards)
@lane("bulk data")
def list_cards(request: PlayerRequest, id: UUID) -> PupilCards:
    classroom, url = services.find(request.auth, id), shared_link(request, "/card")
    # In a fragment, a card reaches no log.
    cards = [
        PupilCard(**dict(each), qr_code=qr_code_uri(f"{url}#{each.card}")) for each in _pupils(classroom)
    ]
    return PupilCards(name=classroom.name, url=url, items=cards)


@router.post("/classes/{id}/pupils", response={204: None}, openapi_extra=may_answer(409))
def add_pupils(request: PlayerRequest, id: UUID, body: NewPupils) -> None:
    """They get the class's open homework, and a seat in its open lesson."""
    spend(NEW_PUPILS, request.auth.pk, len(body.pupils))
    transactional(lambda: pupils.add(services.lock(request.auth, id), body.pupils))()


@router.patch("/classes/{id}/pupils/{pupil}", response={204: None}, openapi_extra=may_answer(409))
def change_pupil(request: PlayerRequest, id: UUID, pupil: int, body: PupilChanges) -> None:
    """Rename a pupil, or move them, with their card and their games."""

    @transactional
    def change() -> None:
        found = pupils.find(services.lock(request.auth, id), pupil)
        if body.name is not None:
            pupils.rename(found, body.name)
        if body.class_id:
            pupils.move(found, services.find(request.auth, body.class_id))

    spend(CLASS_CHANGES, request.auth.pk)
    change()


@router.post("/classes/{id}/pupils/{pupil}/card", response={204: None})
def replace_card(request: PlayerRequest, id: UUID, pupil: int) -> None:
    """The old card stops working, and the pupil is signed out everywhere."""
    spend(CLASS_CHANGES, request.auth.pk)
    transactional(lambda: pupils.replace_card(pupils.find(services.lock(request.auth, id), pupil)))()


@router.delete("/classes/{id}/pupils/{pupil}", response={204: None})
@lane("bulk data")
@handles_own_retries
def delete_pupil(request: PlayerRequest, id: UUID, pupil: int) -> None:
    """With all their games. A pupil who is not in the class changes nothing."""

    @transactional
    def begin() -> bool:
        found = services.lock(request.auth, id).pupils.filter(pk=pupil).first()
        if found:
            pupils.begin_deletion(found)
        return found is not None

    if begin():
        merge_or_delete.finish(Player(pk=pupil))


def _present(classroom: Classroom) -> Class:
    lesson = work.open_lesson(classroom)
    return Class(
        id=classroom.pk,
        name=classroom.name,
        expires_at=classroom.expires_at,
        cards_only=classroom.cards_only,
        lesson=lesson.code if lesson else None,
        pupils=_pupils(classroom),
    )


def _pupils(classroom: Classroom) -> list[Pupil]:
    listed = classroom.pupils.order_by("pk").values_list("pk", "player__pupil_name", "card")
    return [Pupil(id=pupil_id, name=name, card=card) for pupil_id, name, card in listed]
