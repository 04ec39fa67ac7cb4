"""What every request of a pupil's goes through. A route is closed to them unless it says otherwise."""

from datetime import timedelta
from functools import wraps
from typing import Any
from uuid import UUID

from django.http import HttpRequest

from pegwise.server.classes.sessions import IDLE
from pegwise.server.infra import clock
from pegwise.server.infra.database import statements
from pegwise.server.infra.database.transactions import optional_write
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.players.auth import token_of
from pegwise.server.players.codes import read_code
from pegwise.server.players.models import Player, Token
from pegwise.server.players.pupils import SESSION
from pegwise.server.players.receipts.services import Route
from pegwise.server.players.services import closed_to_pupils, digest, not_signed_in
from pegwise.server.rooms import queries
from pegwise.server.rooms.models import MODE
from pegwise.server.rounds.models import Entry

# So that most guesses cost no second write.
_PRECISION = timedelta(seconds=30)


def guard_pupils(route: Route) -> Route:
    """The API applies this to every route, so that a new one is closed to pupils by default."""
    openness = vars(route).get("pupils")

    @wraps(route)
    def guarded(request: HttpRequest, **values: Any) -> Any:
        player = getattr(request, "auth", None)
        if isinstance(player, Player) and player.is_pupil:
            session = request.META[SESSION] = _session(request)
            _admit(player, session, openness, values)
            if session.idle_at:
                _follow(player, session, values.get("code"), is_active=request.method != "GET")
        return route(request, **values)

    return guarded


def _session(request: HttpRequest) -> Token:
    session = statements.select_one(Token, "WHERE digest = %s", digest(token_of(request)))
    if session is None:
        raise not_signed_in()
    if session.idle_at and session.idle_at <= clock.now():
        raise _ended(session)
    return session


def _admit(pupil: Player, session: Token, openness: str | None, values: dict[str, Any]) -> None:
    is_outside = bool(session.lesson) and not (openness == "in lessons" and _is_of_lesson(session, values))
    if session.lesson:
        room, seat = queries.room_and_seat(_rooms_of(session.lesson)[-1], pupil)
        has_left = is_outside and not (room and room.is_open_lesson)
        is_freed = session.seat_only and not (seat and seat.presence == "in")
        if has_left or is_freed:
            raise _ended(session)
    if openness is None:
        raise closed_to_pupils()
    if session.seat_only and is_outside:
        detail = "a tap on a name opens only its lesson: use your card"
        raise ProblemError(403, "restricted", detail, rule="seat_only")


def _is_of_lesson(session: Token, values: dict[str, Any]) -> bool:
    """Whether the room or the game that a request names, if it names one, is the lesson's."""
    if "code" in values:
        return read_code(values["code"]) in _rooms_of(session.lesson)
    if isinstance(game := values.get("id"), UUID):
        return Entry.objects.filter(
            game=game, round__mode=MODE, round__code__in=_rooms_of(session.lesson)
        ).exists()
    return True


def _rooms_of(lesson: str) -> list[str]:
    """Its code first, since "Play again" goes on with the same lesson in a new room."""
    codes, room = [lesson], queries.room_and_seat(lesson, None)[0]
    while room := room and queries.successor_of(room):
        codes.append(room.code)
    return codes


def _follow(pupil: Player, session: Token, code: str | None, *, is_active: bool) -> None:
    """Notes a lesson that is opened. A change puts the session's end back; a read may be automatic."""
    changed = []
    if code and not session.seat_only and read_code(code) != session.lesson:
        room, seat = queries.room_and_seat(read_code(code), pupil)
        if room and seat and room.is_open_lesson:
            session.lesson = room.code
            changed.append("lesson")
    if is_active and session.idle_at and session.idle_at < clock.now() + IDLE - _PRECISION:
        session.idle_at = clock.now() + IDLE
        changed.append("idle_at")
    if changed:
        with optional_write():
            statements.update(session, changed)


def _ended(session: Token) -> ProblemError:
    with optional_write():
        session.delete()
    return not_signed_in()
