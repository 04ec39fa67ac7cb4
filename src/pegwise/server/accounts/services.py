"""Each password is checked or hashed first; a short transaction then confirms that nothing has changed."""

import hmac

from pegwise.server.accounts import holdings
from pegwise.server.database.transactions import transactional
from pegwise.server.moderation.sanctions import refresh
from pegwise.server.players.codes import in_fours, new_code, read_code
from pegwise.server.players.models import Player, Token
from pegwise.server.players.names import check_name, tidy
from pegwise.server.players.nicknames import claim_nickname, find_player
from pegwise.server.players.passwords import hash_new_password, password_fits
from pegwise.server.players.services import digest, issue_token, lock_player, lock_players
from pegwise.server.web.problems import ProblemError


def sign_up(guest: Player, nickname: str, password: str) -> str:
    """Make the guest an account, and give its recovery code."""
    if not guest.nickname or tidy(nickname) != guest.nickname:
        check_name(nickname, "nickname")
    password_hash = hash_new_password(password, tidy(nickname), "password")

    @transactional
    def save() -> str:
        player = lock_player(guest)
        if player.has_account:
            raise ProblemError(409, "already_an_account", "you already have an account")
        claim_nickname(player, nickname)
        player.password_hash = password_hash
        player.save(update_fields=["password_hash"])
        refresh(player)
        return _renew_recovery_code(player)

    return save()


def sign_in(nickname: str, password: str, sender: Player | None) -> tuple[str, bool]:
    """A token, and whether `sender` was a guest and has been merged."""
    refusal = ProblemError(401, "wrong_credentials", "the nickname or the password is wrong")
    found = find_player(nickname)
    if not password_fits(found, password) or found is None:
        raise refusal

    @transactional
    def save() -> tuple[str, bool]:
        players = lock_players(found.pk, (sender or found).pk)
        account, guest = players.get(found.pk), players.get((sender or found).pk)
        if account is None or account.password_hash != found.password_hash:
            raise refusal
        if guest is None or guest.has_account:
            return issue_token(account), False
        holdings.merge(guest, account)
        return issue_token(account), True

    return save()


@transactional
def sign_out(player: Player, token: str | None) -> None:
    """End one session, or with None all of them."""
    tokens = Token.objects.filter(player=lock_player(player))
    (tokens if token is None else tokens.filter(pk=digest(token))).delete()


def change_password(player: Player, password: str, new_password: str) -> str:
    _confirm(player, password)
    password_hash = hash_new_password(new_password, player.nickname, "new_password")
    return transactional(lambda: issue_token(_set_password(_lock_confirmed(player), password_hash)))()


def replace_recovery_code(player: Player, password: str) -> str:
    _confirm(player, password)
    return transactional(lambda: _renew_recovery_code(_lock_confirmed(player)))()


def recover(nickname: str, recovery_code: str, new_password: str) -> tuple[str, str]:
    """A token, and the recovery code that replaces the one just used."""

    def holder(player: Player | None) -> Player:
        if player and hmac.compare_digest(player.recovery_digest, digest(read_code(recovery_code))):
            return player
        raise ProblemError(401, "wrong_recovery_code", "the nickname or the recovery code is wrong")

    found = holder(find_player(nickname))
    password_hash = hash_new_password(new_password, found.nickname, "new_password")

    @transactional
    def save() -> tuple[str, str]:
        player = _set_password(holder(lock_players(found.pk).get(found.pk)), password_hash)
        return issue_token(player), _renew_recovery_code(player)

    return save()


def reset_password(account: Player) -> str:
    """The host's way in for a player who has lost both password and recovery code."""
    password = in_fours(new_code(16)).lower()
    password_hash = hash_new_password(password, "", "password")
    transactional(lambda: _set_password(lock_player(account), password_hash))()
    return password


def delete(player: Player, password: str | None) -> None:
    if player.has_account:
        if password is None:
            raise ProblemError(422, "password_required", "give the account's password", field="password")
        _confirm(player, password)
    transactional(lambda: holdings.forget(_lock_confirmed(player)))()


def _confirm(player: Player, password: str) -> None:
    if not player.has_account:
        raise ProblemError(409, "not_an_account", "a guest has no password")
    if not password_fits(player, password):
        raise _wrong_password()


def _lock_confirmed(player: Player) -> Player:
    current = lock_player(player)
    if current.password_hash != player.password_hash:
        raise _wrong_password()
    return current


def _wrong_password() -> ProblemError:
    return ProblemError(403, "wrong_password", "the password is wrong", field="password")


def _set_password(player: Player, password_hash: str) -> Player:
    player.password_hash = password_hash
    player.save(update_fields=["password_hash"])
    Token.objects.filter(player=player).delete()
    return player


def _renew_recovery_code(player: Player) -> str:
    code = new_code(20)
    player.recovery_digest = digest(code)
    player.save(update_fields=["recovery_digest"])
    return in_fours(code)
