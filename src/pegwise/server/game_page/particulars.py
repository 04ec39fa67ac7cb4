"""What a code adds to its card: no more than the API tells a stranger who has that code."""

from collections.abc import Callable
from dataclasses import replace

from django.db import DatabaseError
from django.http import HttpRequest
from django.utils.translation import npgettext, pgettext

from pegwise.rules import Rules
from pegwise.rules.board import is_bulls_and_cows
from pegwise.server import allowances
from pegwise.server.duels import invites
from pegwise.server.game_page.cards import Card
from pegwise.server.groups.models import Group
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.infra.limits.clients import address_of
from pegwise.server.infra.limits.services import counting_failures
from pegwise.server.players.codes import read_code
from pegwise.server.players.guessing import trying_a_code
from pegwise.server.players.schemas import face_of
from pegwise.server.rooms import access
from pegwise.server.rooms.models import Room


def with_particulars(card: Card, code: str, request: HttpRequest) -> Card:
    """The card stays as it is for a code that leads nowhere, and for every code once a limit is reached.

    A wrong code counts as it does in the API. Previews stop at a small part of that allowance, so that
    dead links in a school's chats can't use it up.
    """
    describe, wrong_code = _KINDS[card.kind]
    try:
        with (
            counting_failures(allowances.PREVIEW_WRONG_CODES, address_of(request), wrong_code),
            trying_a_code(request, None),
        ):
            return describe(card, code)
    except (ProblemError, DatabaseError):
        return card


def _duel(card: Card, code: str) -> Card:
    side = invites.look_at(code, None)
    if side.seat.player and (name := face_of(side.seat.player)["nickname"]):
        card = replace(card, title=pgettext("preview", "%(name)s invites you to a duel") % {"name": name})
    return _led_by(card, _board(side.duel.rules))


def _room(card: Card, code: str) -> Card:
    room = access.existing(Room.objects.filter(code=read_code(code)).first())
    if room.status == "finished" or room.host_id is None:
        return card
    rounds = npgettext("preview", "%(count)d round", "%(count)d rounds", room.rounds) % {"count": room.rounds}
    return _led_by(card, f"{rounds} · {_board(room.rules)}")


def _group(card: Card, code: str) -> Card:
    group = Group.objects.filter(code=read_code(code), hidden=False).first()
    if group is None:
        raise ProblemError(404, "unknown_group", "no group has this code")
    return replace(card, title=pgettext("preview", "Join “%(name)s”") % {"name": group.name})


def _board(rules: Rules) -> str:
    size = {"pegs": rules.pegs, "colours": rules.colours}
    if is_bulls_and_cows(rules.board):
        return pgettext("preview", "%(pegs)d different digits") % size
    return pgettext("preview", "%(pegs)d pegs · %(colours)d colours") % size


def _led_by(card: Card, facts: str) -> Card:
    return replace(card, text=f"{facts}. {card.text}")


_KINDS: dict[str, tuple[Callable[[Card, str], Card], str]] = {
    "duel": (_duel, "unknown_invite"),
    "room": (_room, "unknown_room"),
    "group": (_group, "unknown_group"),
}
