"""Who meets whom. A waiter's own request does the pairing, and locks only the two players concerned.

A place is committed before its player looks at the others, so of two who come at once, one sees the other.
"""

from datetime import datetime

from pegwise.rules import MODES
from pegwise.rules.race import reach
from pegwise.server.infra import clock
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.players.services import lock_players
from pegwise.server.races import queries, starting
from pegwise.server.races.models import MODE, Waiter
from pegwise.server.rooms.models import Room


def find_race(seeker: Waiter) -> Room | None:
    now = clock.now()
    for other in queries.nearest(seeker, now):
        # Another request may have paired either of them meanwhile.
        if _suit(seeker, other, now) and (
            room := _pair(seeker.player_id, other.player_id) or queries.open_race(seeker.player_id)
        ):
            return room
    return None


def _suit(one: Waiter, other: Waiter, now: datetime) -> bool:
    if one.after and one.after == other.after:
        return True
    if one.wants_only_rival(now) or other.wants_only_rival(now):
        return False
    return abs(one.rating - other.rating) <= reach((now - min(one.since, other.since)).total_seconds())


@transactional
def _pair(one_id: int, other_id: int) -> Room | None:
    players, now = lock_players(one_id, other_id), clock.now()
    one, other = queries.allowed_waiter(other_id, one_id, now), queries.allowed_waiter(one_id, other_id, now)
    if one and other and _suit(one, other, now):
        return starting.start([players[other_id], players[one_id]], MODES[MODE].rules.board.random_secret())
    return None
