"""Who is in a class. The caller has locked it."""

from collections.abc import Iterable, Sequence
from itertools import count

from pegwise.server.accounts import merge_or_delete
from pegwise.server.classes.models import CARD_LENGTH, MOST_PUPILS, Classroom, Pupil
from pegwise.server.infra import clock
from pegwise.server.infra.database import statements
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.names.checks import tidy
from pegwise.server.players.codes import new_code
from pegwise.server.players.models import Player, Token
from pegwise.server.rooms import events, playing, seats
from pegwise.server.rooms.models import Room, Seat
from pegwise.server.sets import services as sets
from pegwise.server.sets.models import Assignee

LONGEST_NAME = 20
# What stands for the name of a pupil who is being deleted.
_ERASED = "-"


def checked_name(typed: str, field: str, longest: int = LONGEST_NAME) -> str:
    """A teacher's names skip the word lists, as only their class sees them."""
    name = tidy(typed)
    if len(name) > longest or not any(map(str.isalnum, name)):
        detail = f"{field}: a name has a letter or a digit, and {longest} characters at most"
        rule = "too_long" if len(name) > longest else "no_letter"
        raise ProblemError(422, "invalid_name", detail, field=field, rule=rule, min=1, max=longest)
    return name


def find(classroom: Classroom, pupil_id: int) -> Pupil:
    if pupil := classroom.pupils.filter(pk=pupil_id).select_related("player").first():
        return pupil
    raise ProblemError(404, "not_found", "this class has no pupil with this id")


def add(classroom: Classroom, typed: Sequence[str]) -> None:
    _require_room(classroom, len(typed))
    names = _told_apart(classroom, [checked_name(each, f"pupils.{at}") for at, each in enumerate(typed)])
    players = [Player(pupil_name=name, off_boards=True, created_at=clock.now()) for name in names]
    Player.objects.bulk_create(players)
    statements.insert(
        *(Pupil(player=each, classroom=classroom, card=new_code(CARD_LENGTH)) for each in players)
    )
    _give_open_work(classroom, players)


def rename(pupil: Pupil, typed: str) -> None:
    [pupil.player.pupil_name] = _told_apart(pupil.classroom, [checked_name(typed, "name")], pupil.pk)
    pupil.player.save(update_fields=["pupil_name"])
    Seat.objects.filter(player=pupil.player).update(
        name=pupil.player.pupil_name, name_key=seats.pupil_key(pupil.player)
    )


def move(pupil: Pupil, to: Classroom) -> None:
    """They keep their card and their games, and get the open work of the new class in place of the old."""
    if pupil.classroom_id == to.pk:
        return
    _require_room(to, 1)
    Assignee.objects.filter(player=pupil.player, set__due__gt=clock.now()).delete()
    for room in _open_lessons(pupil.classroom):
        for seat in room.seats.filter(player=pupil.player):
            if seat.presence == "absent":
                seat.delete()
            else:
                seats.release(room, seat, "barred")
    pupil.classroom = to
    pupil.save()
    rename(pupil, pupil.player.pupil_name)
    _give_open_work(to, [pupil.player])


def replace_card(pupil: Pupil) -> None:
    """Whoever has found the old card may have signed in with it, so every session ends."""
    pupil.card = new_code(CARD_LENGTH)
    pupil.save()
    Token.objects.filter(player=pupil.player).delete()


def begin_deletion(pupil: Pupil) -> None:
    player = pupil.player
    pupil.delete()
    Player.objects.filter(pk=player.pk).update(pupil_name=_ERASED)
    Seat.objects.filter(player=player).update(name=_ERASED, name_key=f"{_ERASED} {player.pk}")
    merge_or_delete.begin_deletion(player)


def _require_room(classroom: Classroom, more: int) -> None:
    if classroom.pupils.count() + more > MOST_PUPILS:
        detail = f"a class has {MOST_PUPILS} pupils at most"
        raise ProblemError(409, "class_full", detail, field="pupils", max=MOST_PUPILS)


def _told_apart(classroom: Classroom, names: list[str], except_pupil: int = 0) -> list[str]:
    """A second Léa becomes Léa 2."""
    others = classroom.pupils.exclude(pk=except_pupil).values_list("player__pupil_name", flat=True)
    taken, apart = set(map(seats.key_of, others)), []
    for name in names:
        candidate, numbers = name, count(2)
        while seats.key_of(candidate) in taken:
            ending = f" {next(numbers)}"
            candidate = name[: LONGEST_NAME - len(ending)].rstrip() + ending
        taken.add(seats.key_of(candidate))
        apart.append(candidate)
    return apart


def _give_open_work(classroom: Classroom, players: Sequence[Player]) -> None:
    for homework in classroom.sets.filter(due__gt=clock.now()):
        sets.assign(homework, [player.pk for player in players])
    for room in _open_lessons(classroom):
        Seat.objects.bulk_create([seats.for_pupil(room, player) for player in players], ignore_conflicts=True)
        events.tell_watchers(room)


def _open_lessons(classroom: Classroom) -> Iterable[Room]:
    unfinished = [room.pk for room in classroom.lessons.exclude(status="finished") if room.is_open_lesson]
    return filter(None, map(playing.lock, sorted(unfinished)))
