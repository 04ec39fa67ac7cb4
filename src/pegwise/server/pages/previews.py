"""The tags from which a chat draws a link's preview."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from django.conf import settings
from django.db import DatabaseError
from django.http import HttpRequest
from django.utils import translation
from django.utils.html import format_html_join
from django.utils.translation import npgettext, pgettext

from pegwise.rules import Rules
from pegwise.rules.board import is_bulls_and_cows
from pegwise.server import rate_limits
from pegwise.server.duels import invites
from pegwise.server.groups.models import Group
from pegwise.server.infra.http.languages import SOURCE_LANGUAGE, language_of
from pegwise.server.infra.http.links import shared_link
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.infra.limits.clients import address_of
from pegwise.server.infra.limits.services import counting_failures
from pegwise.server.pages.cards import DEFAULT, IMAGE_SIZE, Card, card_at
from pegwise.server.players.codes import read_code
from pegwise.server.players.guessing import trying_a_code
from pegwise.server.players.profiles import public_profile_of
from pegwise.server.rooms import access
from pegwise.server.rooms.models import Room

_STATIC = Path(__file__).parent / "static"
# As `sharedAddress` writes it. Unlike `lang`, the page ignores it, so the reader keeps their own language.
_SENDERS_LANGUAGE = "in"


def preview_tags(request: HttpRequest) -> str:
    """A browser waits for no look-up, and downloads tags only at an address that has a card of its own."""
    language = language_of(request, request.GET.get(_SENDERS_LANGUAGE, ""))
    with translation.override(language):
        card, code = card_at(request.path)
        if _is_a_browser(request):
            if card.kind == DEFAULT.kind:
                return ""
        elif code:
            card = with_details(card, code, request)
        return _tags(card, shared_link(request, _image(card, language)))


def _is_a_browser(request: HttpRequest) -> bool:
    """Browsers send the first over https, and the second over http too. Some chats drive one, and say so."""
    headers = request.headers
    browses = "Sec-Fetch-Site" in headers or "Upgrade-Insecure-Requests" in headers
    return browses and not any(sign in headers.get("User-Agent", "").lower() for sign in ("bot", "preview"))


def _image(card: Card, language: str) -> str:
    drawn_in = language if (_STATIC / "previews" / language).is_dir() else SOURCE_LANGUAGE
    return f"{settings.STATIC_URL}previews/{drawn_in}/{card.kind}.png"


def _tags(card: Card, image: str) -> str:
    width, height = IMAGE_SIZE
    tags = {
        "type": "website",
        "site_name": "Pegwise",
        "title": card.title,
        "description": card.text,
        "image": image,
        "image:width": width,
        "image:height": height,
        "image:alt": pgettext("preview", "Pegwise, a game of coloured pegs and black and white clues"),
    }
    open_graph = format_html_join("", '<meta property="og:{}" content="{}">', tags.items())
    return f'{open_graph}<meta name="twitter:card" content="summary_large_image">'


def with_details(card: Card, code: str, request: HttpRequest) -> Card:
    """The card stays as it is for a code that leads nowhere, and for every code once a limit is reached.

    A wrong code counts as it does in the API. Previews stop at a small part of that allowance, so that
    dead links in a school's chats can't use it up.
    """
    describe, wrong_code = _KINDS[card.kind]
    try:
        with (
            counting_failures(rate_limits.PREVIEW_WRONG_CODES, address_of(request), wrong_code),
            trying_a_code(request, None),
        ):
            return describe(card, code)
    except (ProblemError, DatabaseError):
        return card


def _duel(card: Card, code: str) -> Card:
    side = invites.look_at(code, None)
    if side.seat.player and (name := public_profile_of(side.seat.player)["nickname"]):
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
