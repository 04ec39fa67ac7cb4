from concurrent.futures import wait

import pytest

from tests.support.push import PushService


@pytest.fixture(autouse=True)
def service(configure):
    """The only one that the server may send to."""
    with PushService() as running:
        configure(push_services=(running.url,))
        yield running


@pytest.fixture
def device(service):
    """Each of a player's devices after the first has a session of its own."""
    from pegwise.server.players.models import Player
    from pegwise.server.players.services import issue_token

    def device(player, **wishes):
        if player.token in taken:
            player = type(player)(issue_token(Player(pk=player.read("/me")["id"])))
        taken.add(player.token)
        return service.device(player.read("/push-key")["key"]).subscribe(player, **wishes)

    taken = set()
    return device


@pytest.fixture
def deliver(clock):
    """Let some time pass, and do what a worker does between requests until nothing is under way."""
    from pegwise.server.notifications.push.sending import PushSender
    from tests.support.sweeping import sweep

    def deliver(**span):
        clock.advance(**span or {"seconds": 5})
        sweep()
        courier = PushSender()
        courier.step()
        while courier.under_way:
            wait([delivery.answer for delivery in courier.under_way])
            courier.step()

    return deliver


@pytest.fixture
def ada(named):
    return named("Ada")


@pytest.fixture
def bob(named):
    return named("Bob")
