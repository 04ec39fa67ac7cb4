"""Duels over the HTTP API, for the players of `player.py`."""

from pegwise.server.players.handles import handle_of
from tests.support.player import body_of

# The creator sets the first for the joiner to crack, and the joiner the second.
CREATORS_SECRET, JOINERS_SECRET, MISS = "3456", "6521", "1111"


def invite(player, secret=CREATORS_SECRET, **body):
    return body_of(player.post("/duels", opponent="online", secret=secret, **body), 201)


def accept(player, code, secret=JOINERS_SECRET):
    return player.post(f"/invites/{code}/acceptance", secret=secret)


def handle(player):
    """As a leaderboard gives it, for a player in this process."""
    return handle_of(player.read("/me")["id"])


def challenge(player, handle, secret=CREATORS_SECRET, **body):
    return player.post("/duels", opponent="online", challenge=handle, secret=secret, **body)


def standing_with(player, handle):
    [known] = player.read("/players", handles=handle)["items"]
    return known


class Duellist:
    """One player in one duel, who has peeked at the secret to crack."""

    def __init__(self, player, duel, to_crack):
        self.player, self.to_crack, self.path = player, to_crack, f"/duels/{duel['id']}"
        self.game = duel["game"] or self.duel["game"]

    @property
    def duel(self):
        return self.player.read(self.path)

    def sees(self, *names):
        duel = self.duel
        return tuple(duel[name] for name in names)

    def play(self, *codes):
        for code in codes:
            self.game = self.player.guess(self.game, code)
        return self

    def miss(self, times=1):
        return self.play(*[MISS] * times)

    def crack(self, tries=None):
        """On that try, or on the next."""
        return self.miss(tries - 1 - len(self.game["rows"]) if tries else 0).play(self.to_crack)

    def give_up(self):
        self.game = self.player.resign(self.game)
        return self

    def rematch(self, secret=CREATORS_SECRET):
        return self.player.post(f"{self.path}/rematch", secret=secret)


def meet(creator, joiner, **body):
    """Both sides of a new online duel."""
    waiting = invite(creator, **body)
    joined = body_of(accept(joiner, waiting["invite"]), 201)
    return Duellist(creator, waiting, JOINERS_SECRET), Duellist(joiner, joined, CREATORS_SECRET)


def beat(winner, loser):
    """A whole duel, won on the first try: 238 points."""
    first, second = meet(winner, loser)
    return first.crack(), second.miss().give_up()


def listed(player, *names, **query):
    return [tuple(duel[name] for name in names) for duel in player.read("/duels", **query)["items"]]
