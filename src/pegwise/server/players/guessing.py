"""Limits on routes that would tell a guesser whether a password or a code is right."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from django.http import HttpRequest

from pegwise.server.limits import allowances
from pegwise.server.limits.clients import address_of
from pegwise.server.limits.services import counting_failures, holding, spend
from pegwise.server.players.auth import PlayerRequest
from pegwise.server.players.models import Player
from pegwise.server.players.names import look_alike_key

P = ParamSpec("P")
R = TypeVar("R")

_WRONG_PASSWORD = ("wrong_credentials", "wrong_password", "wrong_recovery_code")
_WRONG_CODE = ("unknown_group", "unknown_invite", "unknown_voucher")


@contextmanager
def trying_a_password(
    request: HttpRequest, nickname: str, allowance: allowances.Allowance = allowances.NICKNAME_SIGN_INS
) -> Iterator[None]:
    address = address_of(request)
    with (
        counting_failures(allowances.SIGN_INS, address, *_WRONG_PASSWORD),
        holding(allowance, look_alike_key(nickname), *_WRONG_PASSWORD),
    ):
        spend(allowances.PASSWORDS, address)
        yield


@contextmanager
def trying_a_code(request: HttpRequest, player: Player | None) -> Iterator[None]:
    with (
        counting_failures(allowances.WRONG_CODES, address_of(request), *_WRONG_CODE),
        counting_failures(allowances.PLAYER_WRONG_CODES, player.pk, *_WRONG_CODE)
        if player
        else nullcontext(),
    ):
        yield


def takes_a_code(route: Callable[Concatenate[PlayerRequest, P], R]) -> Callable[..., R]:
    """Runs a whole route as `trying_a_code`."""

    @wraps(route)
    def limited(request: PlayerRequest, /, *args: P.args, **kwargs: P.kwargs) -> R:
        with trying_a_code(request, request.auth):
            return route(request, *args, **kwargs)

    return limited
