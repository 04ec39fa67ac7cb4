"""A pupil signs in with their card, or takes a seat in a lesson by tapping their name."""

from datetime import timedelta

from pegwise.server.classes import services
from pegwise.server.classes.models import Classroom, Pupil
from pegwise.server.infra import clock
from pegwise.server.infra.database import batches
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.infra.limits.services import spend
from pegwise.server.players.codes import read_code
from pegwise.server.players.models import Player, Token
from pegwise.server.players.receipts.models import Receipt
from pegwise.server.players.receipts.services import Change
from pegwise.server.players.services import digest, issue_token, lock_player, lock_players
from pegwise.server.rate_limits import CHANGES
from pegwise.server.rooms import access, seats
from pegwise.server.rooms.models import Room

IDLE = timedelta(minutes=30)


@transactional
def sign_in(card: str, *, own_device: bool) -> str:
    found = Pupil.objects.filter(card=read_code(card), classroom__expires_at__gt=clock.now())
    lock_players(*found.values_list("player", flat=True))
    # Read again, since the teacher may have replaced the card before the lock was had.
    pupil = found.select_related("player", "classroom").first()
    if pupil is None:
        raise ProblemError(404, "unknown_card", "no card has this code", field="card")
    spend(CHANGES, pupil.pk)
    services.note_use(pupil.classroom)
    _end_taps(pupil.player)
    return issue_token(pupil.player, idle_at=None if own_device else clock.now() + IDLE)


def refusal_of_taps(room: Room) -> ProblemError | None:
    """Why this room's names can't be listed or tapped, if they can't."""
    if not (room.lesson_of and room.is_open_lesson):
        return ProblemError(409, "room_finished", "this is no lesson that is open")
    if room.locked:
        return ProblemError(409, "room_locked", "the teacher has locked this lesson")
    if Classroom.objects.filter(pk=room.lesson_of, cards_only=True).exists():
        return ProblemError(409, "card_required", "the teacher asks for cards")
    return None


def tap_name(code: str, seat_id: int, change: Change) -> str:
    """Takes the seat, and gives a token that is good for it alone."""

    @transactional
    def act() -> str:
        seen = access.existing(access.look_up(None, code)[0])
        if refusal := refusal_of_taps(seen):
            raise refusal
        named = seen.seats.filter(pk=seat_id).exclude(player__pupil_name="").select_related("player").first()
        if named is None:
            raise ProblemError(404, "unknown_player", "this lesson has no pupil with this id")
        room, seat = access.lock(named.player, code)
        if seat and seat.presence == "in":
            raise ProblemError(409, "name_taken", "someone has taken this name: ask the teacher to free it")
        seats.join(room, named.player, seat, "")
        _end_taps(named.player)
        token = _seat_token(named.player, room.code)
        change.record(named.player, digest(token))
        return token

    @transactional
    def repeat(receipt: Receipt) -> str:
        pupil = lock_player(Player(pk=receipt.player_id))
        # The receipt names the token whose answer was lost. If that has ended, someone else has the seat.
        if not Token.objects.filter(pk=receipt.answer).exists():
            raise ProblemError(409, "name_taken", "this name has been freed since: tap it again")
        return _seat_token(pupil, read_code(code))

    return change.once(act, repeat)


def end_if_a_pupils(token: str) -> None:
    """For the session that a device had before the next pupil signed in on it."""
    Token.objects.filter(pk=digest(token)).exclude(player__pupil_name="").delete()


def end_idle_sessions() -> bool:
    return batches.delete_some(Token.objects.filter(idle_at__lte=clock.now()))


def _seat_token(pupil: Player, code: str) -> str:
    return issue_token(pupil, idle_at=clock.now() + IDLE, lesson=code, seat_only=True)


def _end_taps(pupil: Player) -> None:
    """Whoever tapped this name before may have been a classmate."""
    Token.objects.filter(player=pupil, seat_only=True).delete()
