"""The running score between two players: their duels and races, the same from either side."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from uuid import UUID

from django.db.models import Count

from pegwise.server.duels.models import Meeting
from pegwise.server.duels.sides import Side
from pegwise.server.infra.http.bodies import Output
from pegwise.server.players.handles import Identity
from pegwise.server.players.models import Player
from pegwise.server.ratings.models import Side as RaceSide

_FOR_TAKER = {"won": "lost", "lost": "won", "draw": "draw"}


class Score(Output):
    won: int
    lost: int
    drawn: int


def record_meeting(side: Side, newly_fixed: Mapping[UUID, str]) -> None:
    """Once both players' outcomes are fixed; `newly_fixed` has, by game, those that are not saved yet."""
    creator = side if side.seat.is_creator else side.rival
    mine, theirs = creator.seat.game, creator.rival.seat.game
    if mine is None or theirs is None:
        return
    own, other = (newly_fixed.get(stored.pk, stored.outcome) for stored in (mine, theirs))
    if own and other:
        Meeting.objects.create(
            duel=creator.duel,
            creator_id=mine.player_id,
            taker_id=theirs.player_id,
            room=creator.duel.room,
            outcome="won" if own == "won" else "lost" if other == "won" else "draw",
        )


def scores_of(player: Player, rivals: Collection[Identity]) -> dict[Identity, Score]:
    """Only what was played under that name counts, so that no score ties a name in a room to a nickname."""
    ids = {who.player_id for who in rivals}
    counts: defaultdict[Identity, Counter[str]] = defaultdict(Counter)
    created = Meeting.objects.filter(creator=player, taker__in=ids).values_list("taker", "room", "outcome")
    for rival, room, outcome, count in created.annotate(count=Count("*")):
        counts[Identity(rival, room)][outcome] += count
    taken = Meeting.objects.filter(taker=player, creator__in=ids).values_list("creator", "room", "outcome")
    for rival, room, outcome, count in taken.annotate(count=Count("*")):
        counts[Identity(rival, room)][_FOR_TAKER[outcome]] += count
    raced = RaceSide.objects.filter(player=player, rival__in=ids, race__removed=False)
    for rival, outcome, count in raced.values_list("rival", "outcome").annotate(count=Count("*")):
        counts[Identity(rival)][outcome] += count
    return {
        who: Score(won=counts[who]["won"], lost=counts[who]["lost"], drawn=counts[who]["draw"])
        for who in rivals
    }
