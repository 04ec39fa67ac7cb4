"""Whatever has happened, what is stored must equal what the games give."""

from collections import Counter

from pegwise.server.dailies.models import Tally
from pegwise.server.duels.models import Duel, Seat
from pegwise.server.games.models import StoredGame
from pegwise.server.players.models import Player
from pegwise.server.rankings.models import Bucket, Result, Standing, Statistics
from pegwise.server.rankings.services import rebuild

UNSCORED = ("daily-code", "room", "race")


def assert_derived_from_games():
    stored = _derived()
    for model in (Statistics, Standing, Bucket):
        model.objects.all().delete()
    for player in Player.objects.all():
        rebuild(player)
    assert _derived() == stored

    ended = StoredGame.objects.exclude(status="playing")
    alone = ended.filter(duel=None).exclude(mode__in=UNSCORED).values_list("id", "player", "status", "points")
    duels = StoredGame.objects.exclude(outcome="").values_list("id", "player", "outcome", "points")
    assert set(Result.objects.values_list("game_id", "player", "outcome", "points")) == {*alone, *duels}
    endings = Counter(
        (game.mode, game.day, game.tries * (game.status == "won")) for game in ended if game.day
    )
    assert Counter({(one.mode, one.day, one.tries): one.count for one in Tally.objects.all()}) == endings

    seated = Seat.objects.filter(player__isnull=False)
    assert set(seated.values_list("duel", flat=True)) == set(Duel.objects.values_list("pk", flat=True))
    assert set(seated.exclude(duel__started_at=None).values_list("game", "player", "duel")) == set(
        StoredGame.objects.exclude(duel=None).values_list("id", "player", "duel")
    )


def _derived():
    return (
        list(Statistics.objects.order_by("pk").values()),
        set(Standing.objects.values_list("player", "leaderboard", "score", "points", "region", "listed")),
        set(Bucket.objects.exclude(count=0).values_list("leaderboard", "region", "node", "count")),
    )
