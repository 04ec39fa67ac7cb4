"""What raises an alert, and what takes it away."""

from contextlib import contextmanager
from uuid import uuid4

import pytest

from pegwise.server.notifications import services
from pegwise.server.notifications.models import Alert
from pegwise.server.players.handles import handle_of
from tests.support.duels import accept, beat, invite, meet
from tests.support.events import announced
from tests.support.player import PASSWORD, body_of, problem_of
from tests.support.sweeping import sweep


def alerts(player, *names):
    items = player.read("/me/alerts")["items"]
    return [tuple(alert[name] for name in names) if names else alert["kind"] for alert in items]


def see(player, sender=None):
    ids = [id for (id,) in alerts(player, "id")]
    assert (sender or player).post("/me/alerts/seen", ids=ids).status_code == 204


@contextmanager
def alerting(*players):
    """These players get the `alert` event, and nobody else."""
    with announced() as heard:
        yield
    hearers = {id for name, _, ids in heard if name == "alert" for id in ids}
    assert hearers == {int(player.read("/me")["id"]) for player in players}


def challenge(sender, receiver):
    body = {"opponent": "online", "challenge": handle_of(int(receiver.read("/me")["id"])), "secret": "3456"}
    return body_of(sender.post("/duels", **body), 201)


def test_each_alert_of_a_duel_and_its_rematch_lasts_until_it_is_seen(ada, bob, moderator):
    assert ada.read("/me/alerts") == {"items": [], "sets": [], "expecting": False}
    with alerting(ada):
        first, second = meet(ada, bob)
    assert (alerts(ada), alerts(bob), ada.read("/me/alerts")["expecting"]) == (["turn"], [], True)
    [(turn,)] = alerts(ada, "id")
    first.miss()
    assert alerts(ada) == []
    first.crack()

    # Bob's own row settles it, so he has watched it arrive.
    second.miss(2)
    ada.post("/me/alerts/seen", ids=[turn])
    assert (alerts(ada, "kind", "outcome", "tries"), alerts(bob)) == ([("result", "won", None)], [])
    second.crack()
    bob.named("Bobby")
    [result] = ada.read("/me/alerts")["items"]
    assert (result["duel"], result["opponent"]["nickname"]) == (first.duel["id"], "Bobby")
    assert result["tries"] == {"mine": 2, "theirs": 3}
    moderator.act(bob, "hide_nickname")
    see(ada, sender=bob)
    assert [opponent["nickname"] for (opponent,) in alerts(ada, "opponent")] == [None]
    with alerting(ada):
        see(ada)
    assert ada.read("/me/alerts") == {"items": [], "sets": [], "expecting": False}

    with alerting(bob):
        offer = body_of(first.rematch())
    assert alerts(bob, "kind", "duel", "deadline") == [("rematch", offer["id"], offer["deadline"])]
    with alerting(ada, bob):
        second.rematch()
    assert (alerts(ada), alerts(bob)) == (["turn"], [])


def test_a_time_out_alerts_both_and_the_computer_nobody(ada, bob, clock):
    ada.resign(body_of(ada.post("/duels", opponent="easy", secret="1234"))["game"])
    assert alerts(ada) == []
    meet(ada, bob)[0].crack()
    clock.advance(days=7, seconds=1)
    with alerting(ada, bob):
        sweep()
    assert (alerts(ada, "outcome"), alerts(bob, "outcome")) == ([("won",)], [("lost",)])
    clock.advance(days=30)
    sweep()
    assert not Alert.objects.exists()


@pytest.mark.parametrize("end", ["withdrawn", "declined", "expired", "blocked", "restricted", "deleted"])
def test_a_challenge_takes_its_alert_with_it(ada, bob, clock, moderator, end):
    path = f"/duels/{challenge(ada, bob)['id']}"
    assert (alerts(ada), alerts(bob)) == ([], ["challenge"])
    {
        "withdrawn": lambda: ada.delete(path),
        "declined": lambda: bob.delete(path),
        "expired": lambda: clock.advance(days=7),
        "blocked": lambda: bob.post(f"{path}/block"),
        "restricted": lambda: moderator.act(ada, "restrict_duels"),
        "deleted": lambda: ada.delete("/me"),
    }[end]()
    assert alerts(bob) == []


def test_alerts_follow_a_merge_are_exported_and_go_with_their_player(ada, bob, guest):
    ada.sign_up("Lucie")
    meet(guest, bob)
    meet(guest, bob)[0].crack()
    meet(guest, ada)
    beat(ada, guest)
    guest.sign_in("Lucie")
    assert alerts(ada) == ["turn"]
    bob.delete("/me")
    [(duel, *result)] = alerts(ada, "duel", "kind", "opponent")
    assert result == ["result", None]
    assert duel in [alert["subject"] for alert in ada.read("/me/export")["alerts"]]
    assert ada.delete("/me", password=PASSWORD).status_code == 204
    assert not Alert.objects.exists()


def test_only_the_newest_are_kept(ada, bob, clock, monkeypatch):
    too_many = [str(uuid4()) for _ in range(services.MOST + 1)]
    assert problem_of(ada.post("/me/alerts/seen", ids=too_many)) == (422, "invalid_input")
    monkeypatch.setattr(services, "MOST", 2)
    duels = []
    for _ in range(3):
        clock.advance(seconds=1)
        duels.append(body_of(accept(bob, invite(ada)["invite"]))["id"])
    assert alerts(ada, "duel") == [(duels[2],), (duels[1],)]
