"""Games played against one clock, with nothing shown until it stops, take hooks and no change to `games`."""

from datetime import timedelta

import pytest

from pegwise.server.games.hooks import Hooks
from pegwise.server.plugins import HOOKS
from tests.support.in_process import secret_of

ROUND = timedelta(minutes=4)


@pytest.fixture(autouse=True)
def timed_round(monkeypatch, clock):
    ends_at = clock.now() + ROUND

    class RoundHooks(Hooks):
        def deal(self, *arguments):
            stored = super().deal(*arguments)
            stored.deadline = ends_at
            return stored

        def withholds(self, ended):
            return clock.now() < ends_at

    monkeypatch.setitem(HOOKS, "single", RoundHooks())


def test_a_game_that_ends_early_is_withheld(guest, clock):
    def shown():
        return (
            guest.read(f"/games/{game['id']}")["secret"],
            len(guest.read("/games")["items"]),
            len(guest.read("/me/export")["games"]),
        )

    game = guest.lose()
    assert (game["ending"], game["secret"], shown()) == ("given_up", None, (None, 0, 0))
    clock.advance(seconds=ROUND.seconds)
    assert shown() == (secret_of(game), 1, 1)


def test_a_game_that_goes_on_times_out_as_of_its_deadline(guest, clock):
    game = guest.miss(guest.start())
    clock.advance(hours=1)
    [ended] = guest.read("/games")["items"]
    assert (ended["ending"], ended["finished_at"]) == ("out_of_time", game["deadline"])
