"""Guests, their tokens, and the lock that puts one player's changes in order."""

import hashlib
import secrets

from pegwise.server.infra import clock
from pegwise.server.infra.database.transactions import hold
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.players import queries
from pegwise.server.players.models import Player, Token


def issue_token(player: Player) -> str:
    token = secrets.token_urlsafe(32)
    Token.objects.create(digest=digest(token), player=player, created_at=clock.now())
    return token


def player_of(token: str) -> Player | None:
    return queries.player(digest(token))


def digest(random_text: str) -> str:
    """A fast hash is enough for text that is too random to guess."""
    return hashlib.sha256(random_text.encode()).hexdigest()


def lock_players(*ids: int) -> dict[int, Player]:
    """These players as they are now, held until the transaction ends; any that are gone are left out.

    Every transaction that changes what a player owns starts here, naming all its players at once.
    """
    return {player.pk: player for player in hold(Player, set(ids))}


def lock_player(player: Player) -> Player:
    if (current := lock_players(player.pk).get(player.pk)) and not current.left_at:
        return current
    raise not_signed_in()


def not_signed_in(*, ended: bool = True) -> ProblemError:
    if ended:
        return ProblemError(401, "not_signed_in", "this token is unknown or has ended: sign in", rule="ended")
    return ProblemError(401, "not_signed_in", "send a token: POST /guests gives one")
