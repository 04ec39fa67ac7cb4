"""Who may keep a stream open: those whose token would still open it, as the same player."""

from collections.abc import Collection

from pegwise.server.infra.database import statements
from pegwise.server.infra.live.subscriptions import Subscription


def still_signed_in(subscriptions: Collection[Subscription]) -> set[Subscription]:
    found = statements.rows(
        "SELECT player_id, digest FROM players_token JOIN players_player ON players_player.id = player_id "
        f"WHERE sanctions NOT LIKE %s AND digest IN ({', '.join(['%s'] * len(subscriptions))})",
        ["%suspend%", *(subscription.key for subscription in subscriptions)],
    )
    return set(map(Subscription._make, found))
