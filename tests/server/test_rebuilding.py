"""Whatever happens, what is stored equals what the results give."""

from contextlib import contextmanager
from uuid import uuid4

import pytest
from django.db import transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from pegwise.server.rankings import histogram
from pegwise.server.rankings.models import Standing
from tests.support.consistency import assert_derived_from_games
from tests.support.duels import meet
from tests.support.in_process import LocalPlayer, secret_of
from tests.support.player import PASSWORD, body_of
from tests.support.sweeping import sweep

pytestmark = pytest.mark.django_db

ACTIONS = ["win"] * 5 + [
    "miss",
    "miss",
    "lose",
    "wait",
    "wait",
    "offline",
    "profile",
    "merge",
    "merge",
    "delete",
    *["duel"] * 3,
    *["duel move"] * 9,
]
MODES = ["daily-challenge", "daily-challenge", "solo", "daily-code"]


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def account():
    player = LocalPlayer().become_guest()
    player.sign_up("Lucie")
    return player


def move(player, game, action):
    if game["status"] == "playing":
        moves = {"win": lambda game: player.guess(game, secret_of(game)), "miss": player.miss}
        moves.get(action, player.resign)(game)


def act(players, clock, draw):
    """Player 0 is an account, and the others are guests."""
    seat, action = draw.randrange(len(players)), draw.choice(ACTIONS)
    player = players[seat]
    if action in ("win", "miss", "lose"):
        game = player.start(draw.choice(MODES))
        clock.advance(seconds=draw.choice([0, 7]))
        move(player, game, action)
    elif action == "duel":
        rival = draw.choice(players)
        if rival is player:
            player.post("/duels", opponent="hard", secret="1234")
        else:
            meet(player, rival, rules={"pegs": 4, "colours": 6, "attempts": 2, "repeats": True})
    elif action == "duel move":
        for duel in player.read("/duels", status="open")["items"]:
            move(player, duel["game"], draw.choice(["win", "win", "miss", "lose"]))
    elif action == "wait":
        clock.advance(hours=draw.choice([12, 12.5, 24, 100]))
    elif action == "offline":
        game = {"id": str(uuid4()), "secret": "1234", "guesses": [draw.choice(["1234", "1111"])]}
        body_of(player.post("/me/offline-games", games=[game | {"finished_at": "2027-03-22T00:00:00Z"}]))
    elif action == "profile":
        nickname = draw.choice([None, f"Visitor {seat}"]) if seat else "Lucie"
        player.named(nickname, region=draw.choice([None, "FR", "BE"]))
    elif action == "merge":
        player.sign_in("Lucie")
        players[seat] = LocalPlayer().become_guest() if seat else player
    else:
        assert player.delete("/me", password=PASSWORD).status_code == 204
        players[seat] = LocalPlayer().become_guest() if seat else account()


@settings(max_examples=8, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(draw=st.randoms(use_true_random=True))
@pytest.mark.slow
def test_after_any_games_merges_and_deletions(clock, draw):
    clock.set("2027-03-26T11:00:00Z")
    with undone():
        players = [account(), LocalPlayer().become_guest(), LocalPlayer().become_guest()]
        for _ in range(50):
            act(players, clock, draw)
        sweep()
        assert_derived_from_games()


EDGES = st.builds(lambda power, step: max(0, 32**power + step), st.integers(0, 6), st.integers(-2, 2))


@settings(max_examples=30)
@given(st.lists(EDGES | st.integers(0, 70_000), min_size=1, max_size=25))
def test_the_histogram_counts_as_a_scan_would(scores):
    with undone():
        histogram.replace(
            [], [Standing(leaderboard="all", region="FR", score=one, listed=True) for one in scores]
        )
        assert histogram.count_all("all", "FR") == len(scores)
        for score in {0, *scores}:
            assert histogram.count_above("all", histogram.WORLD, score) == sum(one > score for one in scores)
