"""The refusals that several of the rooms' services share."""

from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.rooms.models import Seat


def absent(seat: Seat | None) -> ProblemError:
    if seat is None or seat.presence in ("left", "absent"):
        return ProblemError(404, "not_in_room", "you are not in this room: join it first")
    return ProblemError(404, "removed_from_room", "you were removed from this room", rule=seat.presence)


def finished() -> ProblemError:
    return ProblemError(409, "room_finished", "this room has played its last round")


def round_under_way() -> ProblemError:
    return ProblemError(409, "round_under_way", "a round is under way: end it first")


def not_in_class() -> ProblemError:
    return ProblemError(404, "not_in_class", "this lesson is for the pupils of one class")
