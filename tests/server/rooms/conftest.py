import pytest

from tests.support.rooms import open_room


@pytest.fixture
def gather(new_guest):
    """A room's host, then its players: `host, ada, bo = gather("Ada", "Bo", rounds=1)`."""

    def gather(*names, **settings):
        host = open_room(new_guest(), **settings)
        return host, *(host.admit(new_guest(), name) for name in names)

    return gather


@pytest.fixture
def under_way(gather, clock):
    """The same, at the instant that the first round starts."""

    def under_way(*names, **settings):
        host, *players = gather(*names, **settings)
        host.start()
        clock.advance(seconds=3)
        return host, *players

    return under_way
