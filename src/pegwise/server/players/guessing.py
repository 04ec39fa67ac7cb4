"""Limits on routes that would tell a guesser whether a password or a code is right."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from django.http import HttpRequest

from pegwise.server import rate_limits
from pegwise.server.infra.limits.clients import address_of
from pegwise.server.infra.limits.services import IsTheirs, RateLimit, counting_failures, reserving, spend
from pegwise.server.names.checks import tidy
from pegwise.server.names.keys import keys_of
from pegwise.server.players.auth import PlayerRequest
from pegwise.server.players.models import Player
from pegwise.server.players.nicknames import find_player

P = ParamSpec("P")
R = TypeVar("R")

_WRONG_PASSWORD = ("wrong_credentials", "wrong_password", "wrong_recovery_code")
_WRONG_CODE = tuple(f"unknown_{kind}" for kind in ("card", "group", "invite", "link", "room", "voucher"))


@contextmanager
def trying_a_password(
    request: HttpRequest, nickname: str, limit: RateLimit = rate_limits.NICKNAME_SIGN_INS
) -> Iterator[None]:
    address = address_of(request)

    def signed_in() -> bool:
        """Such a sender confirms their own password, which the neighbours' failures say nothing about."""
        sender = getattr(request, "auth", None)
        return isinstance(sender, Player) and sender.has_account and sender.nickname == nickname

    with (
        counting_failures(rate_limits.SIGN_INS, address, *_WRONG_PASSWORD, unless=signed_in),
        reserving(limit, f"{address} {_target(nickname)}", *_WRONG_PASSWORD),
    ):
        spend(rate_limits.PASSWORDS, address)
        yield


def _target(nickname: str) -> str:
    """What failures are counted against. It includes the password's hash, so a new one ends every wait."""
    player = find_player(nickname)
    return f"{player.pk} {player.password_hash}" if player else keys_of(tidy(nickname)).spelling


@contextmanager
def trying_a_code(
    request: HttpRequest, player: Player | None, *, unless: IsTheirs | None = None
) -> Iterator[None]:
    """`unless` says whether the code is already the player's: that is no guess, so no limit refuses it."""
    with (
        counting_failures(rate_limits.WRONG_CODES, address_of(request), *_WRONG_CODE, unless=unless),
        counting_failures(rate_limits.PLAYER_WRONG_CODES, player.pk, *_WRONG_CODE, unless=unless)
        if player
        else nullcontext(),
    ):
        yield


def takes_a_code(
    route: Callable[Concatenate[PlayerRequest, P], R], *, unless: Callable[[Player, str], bool] | None = None
) -> Callable[..., R]:
    """Runs a whole route as `trying_a_code`. `unless` is given the sender and the route's `code`."""

    @wraps(route)
    def limited(request: PlayerRequest, /, *args: P.args, **kwargs: P.kwargs) -> R:
        def is_theirs() -> bool:
            return unless is not None and unless(request.auth, str(kwargs["code"]))

        with trying_a_code(request, request.auth, unless=is_theirs):
            return route(request, *args, **kwargs)

    return limited
