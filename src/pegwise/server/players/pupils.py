"""A route is closed to pupils unless it is marked with one of these. `classes.guard` enforces them."""

from django.http import HttpRequest

from pegwise.server.infra.http.routes import Route
from pegwise.server.players.models import Token

SESSION = "pegwise.pupil_session"


def open_to_pupils(route: Route) -> Route:
    """For a pupil who has signed in with their card."""
    vars(route)["pupils"] = "by card"
    return route


def open_in_lessons(route: Route) -> Route:
    """Also for one who only tapped their name. Its `code` must be their lesson's, and its game one of it."""
    vars(route)["pupils"] = "in lessons"
    return route


def pupil_session(request: HttpRequest) -> Token | None:
    """None unless the sender is a pupil."""
    return request.META.get(SESSION)


def has_only_a_seat(request: HttpRequest) -> bool:
    """Such a sender may be a classmate of the pupil, so they are shown nothing of the pupil's past."""
    session = pupil_session(request)
    return session is not None and session.seat_only
