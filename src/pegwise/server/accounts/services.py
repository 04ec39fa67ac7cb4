"""Signing up, signing in, and changing credentials.

A password is checked or hashed first, outside any transaction; a short one then confirms that nothing has
changed. Receipts store no credentials, so a retry proves that it knows the password and gets new ones.
"""

import hmac
from collections.abc import Callable

from pegwise.server.accounts import merge_or_delete
from pegwise.server.infra import clock
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.moderation.sanctions import refresh
from pegwise.server.names.checks import check_name, tidy
from pegwise.server.players.codes import in_fours, new_code, read_code
from pegwise.server.players.models import Player, Token
from pegwise.server.players.nicknames import claim_nickname, find_player
from pegwise.server.players.passwords import hash_new_password, password_fits
from pegwise.server.players.receipts.models import Receipt
from pegwise.server.players.receipts.services import Change
from pegwise.server.players.services import digest, issue_token, lock_player, lock_players, not_signed_in


def create_guest(change: Change) -> str:
    @transactional
    def act() -> str:
        guest = Player.objects.create(created_at=clock.now())
        change.record(guest)
        return issue_token(guest)

    @transactional
    def repeat(receipt: Receipt) -> str:
        guest = lock_player(Player(pk=receipt.player_id))
        if guest.has_account:
            raise _already_an_account()
        return issue_token(guest)

    return change.once(act, repeat)


def sign_up(guest: Player, nickname: str, password: str, change: Change) -> str:
    """Make the guest an account, and give its recovery code."""

    def act() -> str:
        if not guest.nickname or tidy(nickname) != guest.nickname:
            check_name(nickname, "nickname")
        return save(hash_new_password(password, tidy(nickname), "password"))

    @transactional
    def save(password_hash: str) -> str:
        player = lock_player(guest)
        if player.has_account:
            raise _already_an_account()
        claim_nickname(player, nickname)
        player.password_hash = password_hash
        player.save(update_fields=["password_hash"])
        refresh(player)
        change.record(player)
        return _renew_recovery_code(player)

    def repeat(receipt: Receipt) -> str:
        # Once only: this route has no limit on wrong passwords.
        if not password_fits(receipt.player, password):
            receipt.delete()
            raise _already_an_account()
        return transactional(lambda: _renew_recovery_code(lock_player(guest)))()

    return change.once(act, repeat)


def sign_in(nickname: str, password: str, sender: Player | None, change: Change) -> tuple[str, bool]:
    """Gives a token, and whether `sender` was a guest who has now been merged into the account."""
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
        token = issue_token(account)
        if merged := _begin_merge(guest, account) or change.receipt() is not None:
            change.record_with_token(account, token)
        return token, merged

    token, merged = save()
    if merged and sender:
        merge_or_delete.finish(sender)
    return token, merged


def merge(guest: Player | None, account: Player) -> bool:
    """True if there was a guest, and it had something to bring."""
    if guest is None or guest == account:
        return False

    @transactional
    def begin() -> bool:
        players = lock_players(guest.pk, account.pk)
        if account.pk not in players:
            raise not_signed_in()
        return _begin_merge(players.get(guest.pk), players[account.pk])

    if merged := begin():
        merge_or_delete.finish(guest)
    return merged


@transactional
def sign_out(player: Player, token: str | None, record_receipt: Callable[[], None]) -> None:
    """End one session, or with None all of them."""
    tokens = Token.objects.filter(player=lock_player(player))
    (tokens if token is None else tokens.filter(pk=digest(token))).delete()
    record_receipt()


def change_password(player: Player, password: str, new_password: str, change: Change) -> str:
    def act() -> str:
        _confirm(player, password)
        password_hash = hash_new_password(new_password, player.nickname, "new_password")
        return transactional(lambda: next_token(_set_password(_lock_confirmed(player), password_hash)))()

    def repeat(receipt: Receipt) -> str:
        changed = _confirm(receipt.player, new_password)
        return transactional(lambda: next_token(_lock_confirmed(changed)))()

    def next_token(account: Player) -> str:
        token = issue_token(account)
        change.record_with_token(account, token)
        return token

    return change.once(act, repeat)


def replace_recovery_code(player: Player, password: str) -> str:
    _confirm(player, password)
    return transactional(lambda: _renew_recovery_code(_lock_confirmed(player)))()


def recover(nickname: str, recovery_code: str, new_password: str, change: Change) -> tuple[str, str]:
    """A token, and the recovery code that replaces the one just used."""
    refusal = ProblemError(401, "wrong_recovery_code", "the nickname or the recovery code is wrong")

    def holder(player: Player | None) -> Player:
        if player and hmac.compare_digest(player.recovery_digest, digest(read_code(recovery_code))):
            return player
        raise refusal

    def act() -> tuple[str, str]:
        found = holder(find_player(nickname))
        return save(found, hash_new_password(new_password, found.nickname, "new_password"))

    @transactional
    def save(found: Player, password_hash: str) -> tuple[str, str]:
        player = _set_password(holder(lock_players(found.pk).get(found.pk)), password_hash)
        change.record(player)
        return _new_credentials(player)

    def repeat(receipt: Receipt) -> tuple[str, str]:
        account = receipt.player
        if not password_fits(account, new_password) or account is None:
            raise refusal
        return transactional(lambda: _new_credentials(_lock_confirmed(account)))()

    return change.once(act, repeat)


def reset_password(account: Player) -> str:
    """The host's way in for a player who has lost both password and recovery code."""
    password = in_fours(new_code(16)).lower()
    password_hash = hash_new_password(password, "", "password")
    transactional(lambda: _set_password(lock_player(account), password_hash))()
    return password


def delete(player: Player, password: str | None, record_receipt: Callable[[], None]) -> None:
    if player.has_account:
        if password is None:
            raise ProblemError(422, "password_required", "give the account's password", field="password")
        _confirm(player, password)

    @transactional
    def begin() -> None:
        merge_or_delete.begin_deletion(_lock_confirmed(player))
        record_receipt()

    begin()
    merge_or_delete.finish(player)


def _begin_merge(guest: Player | None, account: Player) -> bool:
    return guest is not None and guest.is_guest and merge_or_delete.begin_merge(guest, account)


def _require_account(player: Player | None) -> Player:
    if player is None or not player.has_account:
        raise ProblemError(409, "not_an_account", "this needs an account, and you are a guest")
    return player


def _already_an_account() -> ProblemError:
    return ProblemError(409, "already_an_account", "you already have an account")


def _confirm(player: Player | None, password: str) -> Player:
    account = _require_account(player)
    if not password_fits(account, password):
        raise _wrong_password()
    return account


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


def _new_credentials(player: Player) -> tuple[str, str]:
    return issue_token(player), _renew_recovery_code(player)


def _renew_recovery_code(player: Player) -> str:
    code = new_code(20)
    player.recovery_digest = digest(code)
    player.save(update_fields=["recovery_digest"])
    return in_fours(code)
