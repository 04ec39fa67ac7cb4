"""One owner for each nickname, and for all that look like it."""

import secrets
from contextlib import suppress
from itertools import count

from django.db import IntegrityError, transaction

from pegwise.server.players.models import Player, RetiredNickname
from pegwise.server.players.names import MAX_LENGTH, Name, check_name, look_alike_key, tidy
from pegwise.server.web.problems import ProblemError


def find_player(nickname: str) -> Player | None:
    key = look_alike_key(nickname)
    return Player.objects.filter(name_key=key).first() or Player.objects.filter(retirednickname=key).first()


def claim_nickname(player: Player, typed: str) -> None:
    """Save this nickname for a locked player; the unique key decides between two claims."""
    # A word that the host has listed since must not keep a player from saving the nickname that they have.
    if player.nickname and tidy(typed) == player.nickname:
        return
    name = check_name(typed, "nickname")
    if RetiredNickname.objects.filter(key=name.key).exists():
        raise _taken(name)
    try:
        with transaction.atomic():
            Player.objects.filter(pk=player.pk).update(nickname=name.text, name_key=name.key)
    except IntegrityError:
        raise _taken(name) from None
    player.nickname, player.name_key = name.text, name.key


def impose_nickname(player: Player, typed: str) -> None:
    """A moderator's choice, which may give back a nickname that was retired."""
    old_key, new_key = player.name_key, check_name(typed, "nickname").key
    RetiredNickname.objects.filter(player=player, key=new_key).delete()
    claim_nickname(player, typed)
    if old_key and old_key != new_key:
        RetiredNickname.objects.update_or_create(key=old_key, defaults={"player": player})


def _taken(name: Name) -> ProblemError:
    owner = Player.objects.filter(name_key=name.key).first()
    # With no owner it is one that a moderator has retired, so nothing like it is offered.
    suggestion = _free_nickname_like(name.text if owner else "Player")
    alike = owner is not None and owner.nickname.casefold() != name.text.casefold()
    return ProblemError(
        409,
        "nickname_taken",
        f"{name.text} is {'too like a nickname that is ' if alike else ''}taken; {suggestion} is free",
        field="nickname",
        rule="too_alike" if alike else "taken",
        suggestion=suggestion,
    )


def _free_nickname_like(text: str) -> str:
    for attempt in count():
        # Small numbers first. A stem that no number suits gives way to a neutral one.
        number = str(attempt + 2 if attempt < 8 else secrets.randbelow(10 ** min(attempt // 4, 6)))
        stem = text if attempt < 40 else "Player"
        with suppress(ProblemError):
            candidate = check_name(stem[: MAX_LENGTH["nickname"] - len(number)] + number, "nickname")
            if find_player(candidate.text) is None:
                break
    return candidate.text
