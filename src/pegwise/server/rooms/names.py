"""A name belongs to its room, where it needs only to differ from the others."""

import unicodedata
from contextlib import suppress
from itertools import count

from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.players.name_keys import brings_back
from pegwise.server.players.names import SHAPES, Name, check_name
from pegwise.server.rooms.models import Room, Seat

_NEUTRAL = "Player"


def key_of(name: str) -> str:
    """Only case, spaces and invisible characters are ignored: Hùng and Hưng are two pupils."""
    folded = unicodedata.normalize("NFKC", name.casefold())
    return "".join(each for each in folded if unicodedata.category(each) not in ("Zs", "Cf"))[:200]


def give_name(room: Room, seat: Seat, typed: str) -> None:
    """Save the seat under this name. The caller holds the room."""
    name = check_name(typed, "seat")
    if any(brings_back(name.text, removed) for removed in seat.removed_names):
        detail = "this is too like a name that a moderator has removed"
        raise ProblemError(422, "invalid_name", detail, field="name", rule="removed")
    others = room.seats.filter(presence="in").exclude(player=seat.player_id)
    if others.filter(name_key=key_of(name.text)).exists():
        free = _free_name_like(name, set(others.values_list("name_key", flat=True)))
        detail = f"someone here is already called {name.text}: add a letter, or take {free}"
        raise ProblemError(409, "name_taken", detail, field="name", suggestion=free)
    seat.name, seat.name_key = name.text, key_of(name.text)
    seat.save()
    name.taken_by(seat.pk)


def _free_name_like(name: Name, taken: set[str]) -> str:
    for number in count(2):
        # A name that no number suits gives way to a neutral one.
        stem, ending = name.text if number < len(taken) + 10 else _NEUTRAL, f" {number}"
        candidate = stem[: SHAPES[name.kind].longest - len(ending)].rstrip() + ending
        if key_of(candidate) not in taken:
            with suppress(ProblemError):
                check_name(candidate, name.kind)
                break
    return candidate
