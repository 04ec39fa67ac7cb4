"""A link that makes another device the same player, with no password."""

from datetime import timedelta

from pydantic import JsonValue

from pegwise.server.infra import clock
from pegwise.server.infra.database import batches
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.players.codes import new_code, read_code
from pegwise.server.players.models import DeviceLink, Player, Token
from pegwise.server.players.receipts.models import Receipt
from pegwise.server.players.receipts.services import Change
from pegwise.server.players.services import digest, issue_token, lock_player, lock_players, not_signed_in

CODE_LENGTH = 8
LIFETIME = timedelta(minutes=5)


@transactional
def create_link(player: Player, token: str, storage: dict[str, JsonValue]) -> tuple[str, DeviceLink]:
    """It takes the place of the player's earlier one. Only the code's digest is kept."""
    if not Token.objects.filter(pk=digest(token), player=lock_player(player)).exists():
        raise not_signed_in()
    delete_links(player)
    code = new_code(CODE_LENGTH)
    link = DeviceLink(
        digest=digest(code), token_id=digest(token), storage=storage, expires_at=clock.now() + LIFETIME
    )
    link.save(force_insert=True)
    return code, link


def delete_links(player: Player) -> None:
    DeviceLink.objects.filter(token__player=player).delete()


def find_link(code: str) -> DeviceLink:
    links = DeviceLink.objects.filter(pk=digest(read_code(code)), expires_at__gt=clock.now())
    if link := links.select_related("token__player").first():
        return link
    raise _unknown()


def use_link(code: str, change: Change) -> str:
    """Gives the new device's token."""

    @transactional
    def act() -> str:
        lock_players(find_link(code).token.player_id)
        # Read again, since another device may have used it before the lock was had.
        link = find_link(code)
        player = link.token.player
        link.delete()
        change.record(player)
        return issue_token(player)

    @transactional
    def repeat(receipt: Receipt) -> str:
        player = lock_player(Player(pk=receipt.player_id))
        # A new password, or signing out everywhere, ends every older session, and must end this one too.
        if not player.token_set.filter(created_at__lte=receipt.created_at).exists():
            raise _unknown()
        return issue_token(player)

    return change.once(act, repeat)


def delete_expired_links() -> bool:
    return batches.delete_some(DeviceLink.objects.filter(expires_at__lte=clock.now()))


def _unknown() -> ProblemError:
    return ProblemError(404, "unknown_link", "no link has this code: one works once, and for 5 minutes")
