"""One owner for each nickname, and for all that look like it."""

import secrets
from contextlib import suppress
from itertools import count

from django.db import IntegrityError, transaction
from django.db.models import Q

from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.names.checks import SHAPES, Name, check_name, tidy
from pegwise.server.names.keys import keys_of, resembles_removed
from pegwise.server.players.models import Player, RetiredNickname

_NEUTRAL = "Player"


def find_player(nickname: str) -> Player | None:
    """The player with exactly this nickname; else with it in other capitals; else with a look-alike."""
    if not (text := tidy(nickname)):
        return None
    keys = keys_of(text)
    ways = (Q(nickname=text), Q(name_key=keys.spelling), Q(look_key=keys.look), Q(retirednickname__in=keys))
    return next(filter(None, (Player.objects.filter(way).first() for way in ways)), None)


def claim_nickname(player: Player, typed: str) -> None:
    """Save this nickname for a locked player; the unique key decides between two claims."""
    # A word that the host has listed since must not keep a player from saving the nickname that they have.
    if player.nickname and tidy(typed) == player.nickname:
        return
    name = check_name(typed, "nickname")
    if any(resembles_removed(name.text, retired.key) for retired in player.retirednickname_set.all()):
        raise _refusal("removed", "is too like a nickname that a moderator has changed", name, _NEUTRAL)
    _claim(player, name)
    name.note_doubt(player.pk)


def impose_nickname(player: Player, typed: str) -> None:
    """A moderator's choice, which may give back a nickname that was retired."""
    _replace(player, check_name(typed, "nickname"))


def restore_nickname(player: Player, text: str, *, wear: bool) -> bool:
    """End a nickname's retirement, whatever the check thinks of it. True if the player bears it again."""
    name = Name("nickname", text, doubtful=False)
    RetiredNickname.objects.filter(player=player, key=keys_of(text).spelling).delete()
    if wear and find_player(text) in (None, player):
        _replace(player, name)
    return player.nickname == text


def _replace(player: Player, name: Name) -> None:
    """The old nickname is retired, so that the player who has not heard can still sign in."""
    old_key, keys = keys_of(player.nickname).spelling, keys_of(name.text)
    RetiredNickname.objects.filter(player=player, key__in=keys).delete()
    _claim(player, name)
    if old_key and old_key != keys.spelling:
        RetiredNickname.objects.update_or_create(key=old_key, defaults={"player": player})


def _claim(player: Player, name: Name) -> None:
    spelling, look = keys = keys_of(name.text)
    if RetiredNickname.objects.filter(key__in=keys).exists():
        raise _taken(name)
    try:
        with transaction.atomic():
            Player.objects.filter(pk=player.pk).update(nickname=name.text, name_key=spelling, look_key=look)
    except IntegrityError:
        raise _taken(name) from None
    player.nickname, player.name_key, player.look_key = name.text, spelling, look


def _taken(name: Name) -> ProblemError:
    spelling, look = keys_of(name.text)
    owner = Player.objects.filter(Q(name_key=spelling) | Q(look_key=look)).first()
    # Nothing like a nickname that a moderator has retired or hidden is offered.
    stem = name.text if owner and not owner.is_under("hide_nickname") else _NEUTRAL
    if owner and owner.nickname.casefold() != name.text.casefold():
        return _refusal("too_alike", "is too like a nickname that is taken", name, stem)
    return _refusal("taken", "is taken", name, stem)


def _refusal(rule: str, reason: str, name: Name, stem: str) -> ProblemError:
    free = _free_nickname_like(stem)
    detail = f"{name.text} {reason}; {free} is free"
    return ProblemError(409, "nickname_taken", detail, field="nickname", rule=rule, suggestion=free)


def _free_nickname_like(text: str) -> str:
    for attempt in count():
        # Small numbers first. A stem that no number suits gives way to a neutral one.
        number = str(attempt + 2 if attempt < 8 else secrets.randbelow(10 ** min(attempt // 4, 6)))
        stem = text if attempt < 40 else _NEUTRAL
        with suppress(ProblemError):
            candidate = check_name(stem[: SHAPES["nickname"].longest - len(number)] + number, "nickname")
            if find_player(candidate.text) is None:
                break
    return candidate.text
