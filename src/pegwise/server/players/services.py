"""Tokens, the lock that puts one player's changes in order, and what moderators have closed to a player."""

import hashlib
import secrets
from typing import Literal

from pegwise.server.infra import clock
from pegwise.server.infra.database import statements
from pegwise.server.infra.database.transactions import hold
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.players.models import Player, Token

ID_BY_DIGEST = "(SELECT player_id FROM players_token WHERE digest = %s)"
BY_DIGEST = f"WHERE players_player.id = {ID_BY_DIGEST}"


def issue_token(player: Player, **limits: object) -> str:
    token = secrets.token_urlsafe(32)
    Token.objects.create(digest=digest(token), player=player, created_at=clock.now(), **limits)
    return token


def player_of(token: str) -> Player | None:
    return statements.select_one(Player, BY_DIGEST, digest(token))


def digest(random_text: str) -> str:
    """A fast hash is enough for text that is too random to guess."""
    return hashlib.sha256(random_text.encode()).hexdigest()


def lock_players(*ids: int) -> dict[int, Player]:
    """These players as they are now, locked until the transaction ends; any that are gone are left out.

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


Area = Literal["duels", "groups", "leaderboards"]


def refuse_suspended(player: Player) -> None:
    if player.is_suspended:
        raise ProblemError(403, "suspended", "a moderator has suspended you: GET /me/notices says why")


def closed_to_pupils() -> ProblemError:
    return ProblemError(403, "restricted", "a pupil plays alone or with their class", rule="pupil")


def refuse_restricted(player: Player, area: Area) -> None:
    if player.is_pupil:
        raise closed_to_pupils()
    if player.is_under(f"restrict_{area}"):
        closed = "online duels" if area == "duels" else area
        detail = f"a moderator has closed {closed} to you: GET /me/notices says why"
        raise ProblemError(403, "restricted", detail, rule=area)


def sql_not_under(*sanctions: str) -> str:
    """`not player.is_under(each)`, as a condition on a row of `players_player`."""
    return " AND ".join(f"replace(sanctions, '{each}', '') = sanctions" for each in sanctions)
