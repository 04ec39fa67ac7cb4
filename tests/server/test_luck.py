from functools import partial
from random import Random

import numpy as np
import pytest
from django.db import connection, transaction

from benchmarks.luck import computer, quitter
from pegwise.rules import Game, Rules
from pegwise.server.moderation import luck
from pegwise.server.moderation.luck_flags import check_luck_of_new_results, next_batch
from pegwise.server.moderation.models import Luck, Report
from pegwise.server.rankings.models import Result
from tests.support.in_process import at_once
from tests.support.sweeping import sweep


def win_challenges(player, clock, days):
    for _ in range(days):
        player.win("daily-challenge")
        clock.advance(days=1)
        sweep()


@pytest.mark.parametrize(("days", "flags"), [(1, 0), (2, 0), (5, 1), (9, 1)])
def test_first_try_wins_are_flagged_and_never_punished(guest, clock, moderator, days, flags):
    guest.patch("/me", nickname="Lucky")
    win_challenges(guest, clock, days)
    assert len(moderator.queue()) == Report.objects.count() == flags
    assert ("1 in 1296" in moderator.page()) == bool(flags)
    assert guest.read("/leaderboards/points")["items"][0]["nickname"] == "Lucky"
    assert guest.read("/me/notices")["items"] == []


def test_a_closed_flag_comes_back_only_on_new_evidence(guest, clock, moderator):
    win_challenges(guest, clock, 3)
    moderator.decide(moderator.queue()[0], "close")
    win_challenges(guest, clock, 1)
    assert moderator.queue() == []
    win_challenges(guest, clock, 2)
    assert len(moderator.queue()) == 1


def test_each_game_is_weighed_once_and_offline_games_never(guest):
    guest.win(tries=5)
    offline = {"id": "0" * 32, "secret": "1234", "guesses": ["1234"], "finished_at": "2027-03-01T00:00:00Z"}
    assert guest.post("/me/offline-games", games=[offline]).status_code == 200
    sweep()
    sweep()
    assert Luck.objects.get().games == 1


def games_weighed():
    while check_luck_of_new_results():
        pass
    return sum(Luck.objects.values_list("games", flat=True))


def test_results_that_appear_behind_the_cursor_are_weighed_once(guest):
    for _ in range(5):
        guest.win(tries=5)
    late = list(Result.objects.order_by("pk"))[1:4]
    Result.objects.filter(pk__in=[result.pk for result in late]).delete()
    counts = [games_weighed()]
    for result in (late[1], late[2], late[0]):
        result.save()
        counts.append(games_weighed())
    assert [*counts, games_weighed()] == [2, 3, 4, 5, 5]


def test_a_result_that_commits_after_a_later_one_is_weighed(transactional_db, new_guest):
    if connection.vendor != "postgresql":
        pytest.skip("SQLite has one writer at a time")
    slow, quick = new_guest(), new_guest()
    game = slow.win(tries=5)
    result = Result.objects.values().get()
    Result.objects.all().delete()
    with transaction.atomic():
        Result.objects.create(**result | {"id": None})
        assert at_once(lambda: quick.win(tries=5) and games_weighed()) == [1]
    assert str(Result.objects.earliest("pk").game_id) == game["id"]
    assert (games_weighed(), games_weighed()) == (2, 2)


def test_two_processes_never_weigh_one_batch_twice(guest, monkeypatch):
    guest.win(tries=5)
    read_by_both = next_batch(1)
    monkeypatch.setattr("pegwise.server.moderation.luck_flags.next_batch", lambda source: read_by_both)
    assert games_weighed() == 1


def test_five_first_tries_are_flagged_even_after_a_long_career():
    odds, paid = luck.NO_ODDS, luck.payouts(Game(Rules(4, 6, 8, True), "1234", ("1234",)))
    for game in range(100_000, 100_005):
        odds = luck.odds_after(odds, game, paid)
    assert sum(odds) > luck.FLAG_AT


@pytest.mark.parametrize("style", [partial(computer, "perfect"), partial(computer, "medium"), quitter])
def test_the_bet_is_fair_whatever_the_style_of_play(style):
    """The bound on false flags rests on this: over all secrets, a game multiplies the odds by exactly 1."""
    rules = Rules(4, 4, 8, True)
    games = [Game(rules, secret, tuple(style(rules, secret, Random(1)))) for secret in rules.board.secrets()]
    assert np.mean([luck.payouts(game) for game in games], axis=0) == pytest.approx([1] * len(luck.STAKES))


def test_the_opening_bets_add_up_to_no_more_than_one():
    assert 0.99 < len(luck.STAKES) * sum(map(luck.opening_bet, range(100_000))) < 1
