"""The running score between two players: their duels and races, by each one's own outcome."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from uuid import UUID

from django.db.models import Count

from pegwise.server.duels.models import Meeting
from pegwise.server.duels.sides import Side
from pegwise.server.infra.database import statements
from pegwise.server.infra.http.routes import Output
from pegwise.server.players.handles import Identity
from pegwise.server.players.models import Player
from pegwise.server.rankings.ratings.models import Side as RaceSide


class Score(Output):
    won: int
    lost: int
    drawn: int


def record_meeting(side: Side, newly_fixed: Mapping[UUID, str]) -> None:
    """`newly_fixed` has, by game, the outcomes that are not saved yet."""
    creator = side if side.seat.is_creator else side.rival
    mine, theirs = creator.seat.game, creator.rival.seat.game
    if mine is None or theirs is None:
        return
    own, other = (newly_fixed.get(stored.pk, stored.outcome) for stored in (mine, theirs))
    meeting = Meeting(
        duel_id=creator.duel.pk,
        creator_id=mine.player_id,
        taker_id=theirs.player_id,
        room=creator.duel.room,
        creator_outcome=own,
        taker_outcome=other,
    )
    statements.insert(meeting, replacing=("duel",))


def scores_of(player: Player, rivals: Collection[Identity]) -> dict[Identity, Score]:
    """Only games played under that name count, so that a score can't link a name in a room to a nickname."""
    ids = {who.player_id for who in rivals}
    counts: defaultdict[Identity, Counter[str]] = defaultdict(Counter)
    for own, other in (("creator", "taker"), ("taker", "creator")):
        meetings = Meeting.objects.filter(**{own: player, f"{other}__in": ids})
        for rival, room, outcome, count in meetings.values_list(other, "room", f"{own}_outcome").annotate(
            Count("pk")
        ):
            counts[Identity(rival, room)][outcome] += count
    raced = RaceSide.objects.filter(player=player, rival__in=ids, race__removed=False)
    for rival, outcome, count in raced.values_list("rival", "outcome").annotate(count=Count("*")):
        counts[Identity(rival)][outcome] += count
    return {
        who: Score(won=counts[who]["won"], lost=counts[who]["lost"], drawn=counts[who]["draw"])
        for who in rivals
    }
