"""The `auth` of routes. It settles the sender's deadlines, before any transaction of the request."""

from django.http import HttpRequest

from pegwise.server.games.deadlines import settled_player_of
from pegwise.server.players.auth import Bearer
from pegwise.server.players.models import Player


def _sender(request: HttpRequest, token: str) -> Player | None:
    return settled_player_of(token)


signed_in = Bearer(_sender)
# For what a suspension leaves: reading why, appealing, and looking after one's account and data.
even_suspended = Bearer(_sender, admits_suspended=True)
