"""Games that change hands or are deleted, with their results. The caller holds the players, and recounts."""

from collections import defaultdict
from collections.abc import Iterable

from pegwise.server.games.hooks import Hooks, hooks_of
from pegwise.server.games.models import StoredGame
from pegwise.server.games.moves import set_deadlines
from pegwise.server.players.models import Player
from pegwise.server.results import services as results


def hand_over(guest: Player, account: Player, games: Iterable[StoredGame]) -> None:
    for hooks, coming in _by_kind(games):
        after, ids = hooks.merging(guest, account, coming), [stored.pk for stored in coming]
        set_deadlines(after.deadlines)
        results.unrank(guest, after.unranked)
        StoredGame.objects.filter(pk__in=ids).update(player=account)
        results.hand_over(guest, account, ids)


def discard(player: Player, games: Iterable[StoredGame]) -> None:
    for hooks, going in _by_kind(games):
        ids = [stored.pk for stored in going]
        set_deadlines(hooks.discarding(player, going))
        results.withdraw(player, ids)
        StoredGame.objects.filter(pk__in=ids).delete()


def _by_kind(games: Iterable[StoredGame]) -> Iterable[tuple[Hooks, list[StoredGame]]]:
    alike = defaultdict(list)
    for stored in games:
        alike[hooks_of(stored.mode)].append(stored)
    return alike.items()
