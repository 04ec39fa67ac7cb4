"""What becomes of seats whose games change hands or are deleted. The caller has locked the games' player."""

from collections import Counter
from datetime import date
from uuid import UUID

from django.db.models import Exists, OuterRef, Subquery

from pegwise.server.duels.clocks import follow_suspension
from pegwise.server.duels.events import tell_of_duels
from pegwise.server.duels.models import ONLINE, ONLINE_MODE, Duel, Meeting, Seat
from pegwise.server.duels.services import RANKED_PER_DAY
from pegwise.server.games.models import PLAYED_OUT, StoredGame
from pegwise.server.infra import clock
from pegwise.server.players.models import Player
from pegwise.server.players.services import lock_players


def reseat(guest: Player, account: Player, games: list[StoredGame]) -> None:
    Seat.objects.filter(game__in=games).update(player=account)
    duels = [stored.duel for stored in games if stored.duel]
    for role in ("creator", "taker"):
        Meeting.objects.filter(duel__in=duels, **{role: guest}).update(**{role: account})
    tell_of_duels(duels)
    if guest.is_suspended or account.is_suspended:
        follow_suspension(account.pk)


def unrank_surplus(guest: Player, account: Player, games: list[StoredGame]) -> list[UUID]:
    """A merge may exceed a day's limit of ranked duels. Unrank the guest's extra ones, and give their ids."""
    days = {clock.day_of(stored.started_at) for stored in games if stored.mode == ONLINE_MODE}
    if not days:
        return []
    ours, theirs = (_online_seats(player, days) for player in (account, guest))
    # Those between the two are on their way out, and take no room.
    between = {seat.duel_id for seat in ours} & {seat.duel_id for seat in theirs}
    taken: Counter[date] = Counter()
    surplus = []
    for seat in [*ours, *theirs]:
        if seat.ranked and seat.game_id and seat.duel_id not in between:
            taken[day := clock.day_of(seat.dated_at)] += 1
            if taken[day] > RANKED_PER_DAY and seat.player_id == guest.pk:
                surplus.append(seat.game_id)
    Seat.objects.filter(game__in=surplus).update(ranked=False)
    return surplus


def vacate(player: Player, games: list[StoredGame]) -> None:
    """Each opponent keeps the duel and its rows, without the player's name. A duel with nobody left goes."""
    duels = Duel.objects.filter(pk__in=[stored.duel for stored in games])
    # Two opponents may leave at once, and the second must see that the first has.
    ids = list(duels.order_by("pk").select_for_update(no_key=True).values_list("pk", flat=True))
    Meeting.objects.filter(duel__in=ids).delete()
    played = StoredGame.objects.filter(pk=OuterRef("game"))
    Seat.objects.filter(game__in=games).update(
        guesses=Subquery(played.values("guesses")),
        quit_at=Subquery(played.exclude(end_reason__in=PLAYED_OUT).values("finished_at")),
        timed_out=Exists(played.filter(end_reason="out_of_time")),
        player=None,
        game=None,
    )
    duels.exclude(Exists(Seat.objects.filter(duel=OuterRef("pk"), player__isnull=False))).delete()
    tell_of_duels(ids)
    if player.is_suspended:
        paused = Seat.objects.filter(duel__in=ids, seconds_left__isnull=False, player__isnull=False)
        follow_suspension(*lock_players(*paused.values_list("player", flat=True)))


def _online_seats(player: Player, days: set[date]) -> list[Seat]:
    span = clock.start_of(min(days)), clock.start_of(max(days) + clock.ONE_DAY)
    # The index has `finished` before the date, so the query must name both of its values.
    seats = Seat.objects.filter(player=player, finished__in=(False, True), dated_at__range=span)
    online = seats.filter(duel__opponent=ONLINE).order_by("dated_at", "pk")
    return [seat for seat in online if clock.day_of(seat.dated_at) in days]
