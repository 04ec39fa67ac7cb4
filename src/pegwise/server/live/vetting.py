"""Who may keep a stream open: those whose token would still open it, as the same player."""

from collections.abc import Collection

from pegwise.server.infra.live.subscriptions import Subscription
from pegwise.server.players.models import Token


def still_signed_in(subscriptions: Collection[Subscription]) -> set[Subscription]:
    tokens = Token.objects.filter(pk__in=[subscription.key for subscription in subscriptions])
    admitted = tokens.exclude(player__sanctions__contains="suspend")
    return {Subscription(*row) for row in admitted.values_list("player", "digest")}
