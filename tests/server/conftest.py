import math
from dataclasses import replace
from datetime import UTC, datetime
from importlib import import_module

import pytest

from tests.support.in_process import Clock, LocalPlayer
from tests.support.moderator import Moderator
from tests.support.races import called_off_race
from tests.support.rooms import rooms_of_every_kind


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """The server's clock: noon in Paris on Monday 22 March 2027."""
    clock = Clock()
    monkeypatch.setattr("pegwise.server.infra.clock.now", clock.now)
    return clock


@pytest.fixture(autouse=True)
def quick_hashes(settings):
    """Live servers still use Argon2."""
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]


@pytest.fixture
def configure(settings):
    """Change what the host has set: `configure(pass_required=True)`."""

    def change(**values):
        settings.CONFIG = replace(settings.CONFIG, **values)

    return change


@pytest.fixture
def nobody(db):
    return LocalPlayer()


@pytest.fixture
def new_guest(db):
    return lambda: LocalPlayer().become_guest()


@pytest.fixture
def guest(new_guest):
    return new_guest()


@pytest.fixture
def moderator(db):
    return Moderator()


@pytest.fixture
def world(moderator, clock):
    # Its models can be imported only once Django has loaded, which is after this file.
    from tests.support.world import build_world

    world = build_world(moderator, clock)
    world.names |= rooms_of_every_kind(world.owner) | {"race": called_off_race(world.owner)}
    return world


@pytest.fixture
def named(new_guest):
    def make(nickname, tries=None):
        player = new_guest().named(nickname)
        if tries:
            player.win(tries=tries)
        return player

    return make


@pytest.fixture(autouse=True)
def always_running(monkeypatch):
    """There is no heartbeat in this process, and with none a room's clock would stand still."""
    from pegwise.server.races import uptime

    monkeypatch.setattr(uptime, "_pulse", uptime._Pulse(datetime(2000, 1, 1, tzinfo=UTC), math.inf))


@pytest.fixture(autouse=True, scope="session")
def addresses():
    """They are read from the bundle once, which must not be during a test that has replaced it."""
    import_module("pegwise.server.pages.addresses")
