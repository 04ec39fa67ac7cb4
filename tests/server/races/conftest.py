import pytest

from tests.support.races import pair


@pytest.fixture(autouse=True)
def start_server(db, clock, always_running, monkeypatch):
    """A server that runs from now on. Call it for a new one: only the database then remembers the last."""
    # Its models can be imported only once Django has loaded, which may be after this file.
    from pegwise.server.races import uptime

    def start():
        monkeypatch.setattr(uptime, "_pulse", None)
        uptime.beat()

    monkeypatch.setattr(uptime, "_LEAST_BETWEEN_BEATS", 0)
    start()
    return start


@pytest.fixture
def race(new_guest, clock):
    """Two racers, at the instant that their race starts: new guests, or these two players."""

    def race(*players):
        racers = pair(*players or (new_guest(), new_guest()))
        clock.advance(seconds=3)
        return racers

    return race
