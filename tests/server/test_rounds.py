"""A round needs no room: any owner can have several under way, each lasting as long as it likes."""

from datetime import timedelta

import pytest
from django.db import transaction

from pegwise.rules import MODES
from pegwise.server.players.models import Player
from pegwise.server.plugins import HOOKS
from pegwise.server.rounds import services
from pegwise.server.rounds.hooks import RoundHooks
from pegwise.server.rounds.policy import Policy


class OpenToTheEnd(Policy):
    def next_deadline(self, now, moved):
        return self.round.ends_at


@pytest.fixture
def start(monkeypatch, guest):
    monkeypatch.setitem(HOOKS, "room", RoundHooks("room", OpenToTheEnd))

    @transaction.atomic
    def start(number, secret, days):
        round = services.new_round(
            "room", "K7M4QX", number, MODES["room"].rules, secret, timedelta(days=days)
        )
        round.save()
        [entry] = services.deal(round, [Player.objects.get()])
        return guest.read(f"/games/{entry.pk}")

    return start


def test_one_owner_has_a_round_of_a_week_and_one_of_a_month_under_way(start, guest, clock):
    week, month = start(1, "1234", days=7), start(2, "4321", days=30)

    def shown(game):
        game = guest.read(f"/games/{game['id']}")
        return game["end_reason"], game["points"], game["secret"]

    clock.advance(days=20)
    guest.guess(guest.guess(month, "1111"), "4321")
    assert (shown(week), shown(month)) == (("out_of_time", 0, "1234"), ("cracked", 180, None))
    clock.advance(days=11)
    services.settle_rounds()
    assert (shown(month), services.next_deadline()) == (("cracked", 180, "4321"), None)
