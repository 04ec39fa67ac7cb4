"""Races under way, and the queue. The rest of a race follows its game, in `games`."""

from collections.abc import Iterator
from typing import Any

from django.db.models import Exists, OuterRef, Q

from pegwise.server.infra.database import batches
from pegwise.server.players.models import Player
from pegwise.server.races import invites, playing, queries
from pegwise.server.races.models import MODE, Invite, Racer, Waiter
from pegwise.server.rounds import services as rounds
from pegwise.server.rounds.models import Entry, Round


def export(player: Player) -> dict[str, Any]:
    return {
        "race_rooms": _exported(player),
        "race_invites": list(invites.of(player).values("code", "expires_at")),
    }


def merge(guest: Player, account: Player) -> None:
    """The guest's race goes on as the account's, unless it is against the account, or that is racing too."""
    # The account may be about to have a race, which would make its place a second one.
    Waiter.objects.filter(player__in=(guest, account)).delete()
    # A link that the guest has sent or taken goes on as the account's, unless that has one already.
    if not Invite.objects.filter(Q(sender=account) | Q(taker=account)).exists():
        Invite.objects.filter(sender=guest).update(sender=account)
        Invite.objects.filter(taker=guest).update(taker=account)
    shared = rounds.shared_by(guest, account).filter(mode=MODE)
    for round in _lock_under_way(guest):
        if shared.filter(pk=round.pk).exists():
            playing.call_off(round, guest.pk)
        elif queries.open_race(account.pk):
            playing.give_up(round, guest.pk)
    rounds.plan_merge(shared, guest, account).carry_out(guest, account)


def forget(player: Player) -> bool:
    """They give up. A race that this leaves undecided has no second side to rate, and is called off."""
    for round in _lock_under_way(player):
        playing.give_up(round, player.pk)
        playing.call_off(round, player.pk)
    # A race stays for as long as one of its players does.
    rival = Entry.objects.filter(round=OuterRef("pk")).exclude(player=player)
    return batches.delete_some(Round.objects.filter(~Exists(rival), mode=MODE, entries__player=player))


def _lock_under_way(player: Player) -> list[Round]:
    under_way = Round.objects.filter(mode=MODE, ended_at=None, entries__player=player).order_by("pk")
    return [round for round in map(rounds.lock, under_way.values_list("pk", flat=True)) if round]


def _exported(player: Player) -> Iterator[dict[str, Any]]:
    ended = Racer.objects.filter(entry__player=player).exclude(entry__round__ended_at=None)
    for racer in ended.select_related("entry__game", "entry__round").order_by("entry__round"):
        round, moved_at = racer.entry.round, racer.game.last_move_at
        yield {
            "game": racer.pk,
            "code": round.code,
            "milliseconds": moved_at and round.elapsed(moved_at),
            "rating": racer.rating,
            "outcome": racer.outcome or None,
            "called_off": racer.called_off or None,
        }
