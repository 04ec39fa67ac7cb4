"""What becomes of seats whose games change hands or are deleted. The caller holds the games' player."""

from collections import Counter

from django.db.models import Exists, OuterRef, Subquery

from pegwise.server import clock
from pegwise.server.duels.clocks import follow_suspension
from pegwise.server.duels.models import ONLINE, Duel, Seat
from pegwise.server.duels.seating import RANKED_PER_DAY
from pegwise.server.games.models import StoredGame
from pegwise.server.players.models import Player
from pegwise.server.players.services import lock_players
from pegwise.server.standings.services import unrank


def reseat(guest: Player, account: Player, games: list[StoredGame]) -> None:
    Seat.objects.filter(game__in=games).update(player=account)
    if guest.is_under("suspend") or account.is_under("suspend"):
        follow_suspension(account.pk)


def unrank_surplus(guest: Player, account: Player, games: list[StoredGame]) -> None:
    """On these games' days, the account's ranked duels stay so, and the guest's fill what room is left."""
    days = {clock.day_of(stored.started_at) for stored in games}
    span = clock.start_of(min(days)), clock.start_of(max(days) + clock.ONE_DAY)
    ranked = Seat.objects.filter(
        # Naming both values of `finished` lets the index reach the date.
        finished__in=(False, True),
        dated_at__range=span,
        ranked=True,
        duel__opponent=ONLINE,
        duel__started_at__isnull=False,
    )
    # Those between the two are on their way out, and take no room.
    ours, theirs = (
        ranked.filter(~Exists(Seat.objects.filter(duel=OuterRef("duel"), player=other)), player=player)
        for player, other in ((account, guest), (guest, account))
    )
    taken, surplus = Counter(map(clock.day_of, ours.values_list("dated_at", flat=True))), []
    for game_id, started_at in theirs.order_by("dated_at", "pk").values_list("game", "dated_at"):
        taken[day := clock.day_of(started_at)] += 1
        if day in days and taken[day] > RANKED_PER_DAY:
            surplus.append(game_id)
    Seat.objects.filter(game__in=surplus).update(ranked=False)
    unrank(guest, surplus)


def vacate(player: Player, games: list[StoredGame]) -> None:
    """Each opponent keeps their duel, with the rows and without the name. A duel with nobody left goes."""
    duels = Duel.objects.filter(pk__in=[stored.duel for stored in games])
    # Two opponents may leave at once, and the second must see that the first has.
    ids = list(duels.order_by("pk").select_for_update(no_key=True).values_list("pk", flat=True))
    played = StoredGame.objects.filter(pk=OuterRef("game"))
    Seat.objects.filter(game__in=games).update(
        guesses=Subquery(played.values("guesses")),
        quit_at=Subquery(played.filter(resigned=True).values("finished_at")),
        timed_out=Subquery(played.values("timed_out")),
        player=None,
        game=None,
    )
    duels.exclude(Exists(Seat.objects.filter(duel=OuterRef("pk"), player__isnull=False))).delete()
    if player.is_under("suspend"):
        paused = Seat.objects.filter(duel__in=ids, seconds_left__isnull=False, player__isnull=False)
        follow_suspension(*lock_players(*paused.values_list("player", flat=True)))
