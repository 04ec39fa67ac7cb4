"""Benchmarks write their rows straight into the tables, so a change of schema could break them unseen."""

import pytest
from django.db import connection

from benchmarks import leaderboards, open_pages, progress, race_history
from pegwise.server.players.models import Player
from pegwise.server.players.services import issue_token
from tests.support.in_process import LocalPlayer

pytestmark = [
    pytest.mark.django_db,
    pytest.mark.skipif(connection.vendor != "sqlite", reason="their ANALYZE would change other tests' plans"),
]


def first_player():
    return LocalPlayer(issue_token(Player.objects.earliest("pk")))


def test_stored_duels_are_in_play():
    duels = [LocalPlayer(token).read(f"/duels/{duel}") for token, duel, _ in open_pages.store_duels(1)]
    assert [duel["status"] for duel in duels] == ["playing", "playing"]


def test_stored_games_show_in_progress(guest):
    progress.store_games(Player.objects.get().pk, 3, summarised=True)
    assert len(guest.read("/me/progress")["games"]) == 3


def test_stored_races_show_in_the_rating():
    race_history.write_history([[1, 2]] * 3)
    assert first_player().read("/me/rating")["races"] == 3


def test_a_population_fills_each_leaderboard():
    population = leaderboards.Population("")
    population.grow(5)
    paths = [f"/leaderboards/{query}&day={population.day}" for query in population.boards]
    assert [first_player().read(path)["players"] for path in paths] == [5] * 4
