"""Which devices are accepted, and for how long."""

import pytest

from pegwise.server.infra.config import StartError, read_config
from pegwise.server.notifications.push.models import Subscription
from pegwise.server.notifications.push.services import MOST_DEVICES, service_of
from tests.support.duels import meet
from tests.support.in_process import LocalPlayer
from tests.support.player import PASSWORD, body_of, problem_of
from tests.support.push import Device, PushService, encoded


def put(player, device, **changes):
    return player.request("PUT", "/me/push", device.subscription | changes)


@pytest.mark.parametrize(
    ("endpoint", "accepted"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b_c-d", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", True),
        ("https://web.push.apple.com/a", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2b", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://fcm.googleapis.com.example/a", False),
        ("https://fcm.googleapis.com@push.example/a", False),
        ("https://push.example\\.push.apple.com/a", False),
        ("https://push.example/.push.apple.com/a", False),
        ("https://push.example#.push.apple.com/a", False),
        ("https://fcm.googleapis.com/a\r\nHost: push.example", False),
        ("", False),
    ],
)
def test_the_usual_list_holds_browsers_services_alone(configure, endpoint, accepted):
    configure(push_services=read_config({}).push_services)
    assert (service_of(endpoint) is not None) == accepted


def test_the_host_can_change_the_list_or_turn_push_off():
    listed = {"PEGWISE_PUSH_SERVICES": "*.Push.example, http://ntfy.example:8080/"}
    assert read_config(listed).push_services == ("https://*.push.example", "http://ntfy.example:8080")
    assert read_config(listed | {"PEGWISE_PUSH": "Off"}).push_services == ()
    with pytest.raises(StartError, match="PEGWISE_PUSH_SERVICES must list hosts"):
        read_config({"PEGWISE_PUSH_SERVICES": "*"})


def test_another_host_is_refused_with_no_connection(ada, bob, deliver):
    with PushService() as unlisted:
        assert problem_of(put(ada, unlisted.device(None))) == (422, "unknown_push_service")
        meet(ada, bob)
        deliver()
    assert (unlisted.connections, Subscription.objects.count()) == (0, 0)


def test_bad_wishes_are_refused_and_leave_the_earlier_ones(ada, device):
    phone = device(ada, reminder_hour=7)
    keys = phone.subscription["keys"]
    for changes, field in [
        ({"keys": keys | {"p256dh": encoded(b"\4" + bytes(64))}}, "keys"),
        ({"keys": keys | {"auth": "short"}}, "keys"),
        ({"keys": keys | {"auth": "é" * 22}}, "keys"),
        ({"time_zone": "Europe"}, "time_zone"),
        ({"reminder_hour": 24}, "reminder_hour"),
        ({"endpoint": phone.endpoint + "a" * 2000}, "endpoint"),
    ]:
        refusal = put(ada, phone, **changes)
        assert (refusal.status_code, refusal.json()["field"]) == (422, field)
    assert ada.read("/me/export")["push"] == [
        {
            "service": "127.0.0.1",
            "language": "en",
            "duels": True,
            "reminder_hour": 7,
            "time_zone": "Europe/Paris",
        }
    ]


def test_with_push_off_there_is_no_key_and_no_subscription(ada, configure, service):
    configure(push_services=())
    assert ada.read("/push-key") == {"key": None}
    assert problem_of(put(ada, service.device(None))) == (409, "push_off")


@pytest.mark.parametrize("how", ["signs out", "turns it off", "hands the device over"])
def test_a_shared_device_gets_no_more_and_the_players_own_still_does(ada, bob, device, deliver, how):
    ada.sign_up("Ada")
    at_school = LocalPlayer().sign_in("Ada")
    own, shared = device(ada), device(at_school)
    meet(ada, bob)
    if how == "hands the device over":
        shared.subscribe(LocalPlayer().become_guest())
    else:
        at_school.delete("/sessions/current" if how == "signs out" else "/me/push")
    deliver()
    assert (shared.requests, own.take()) == ([], ["Bob accepted your duel"])


@pytest.mark.parametrize("how", ["everywhere", "password", "deletion", "merge"])
def test_whatever_ends_a_session_ends_its_subscription(ada, bob, device, how):
    device(ada)
    meet(ada, bob)
    if how == "merge":
        bob.sign_up("Bob")
        ada.sign_in("Bob")
    else:
        ada.sign_up("Ada")
        assert Subscription.objects.exists()
        if how == "password":
            body_of(ada.post("/me/password", password=PASSWORD, new_password="nine quiet harbours"))
        else:
            ada.delete("/sessions") if how == "everywhere" else ada.delete("/me", password=PASSWORD)
    assert not Subscription.objects.exists()


def test_a_session_has_one_device_and_a_player_keeps_their_newest(ada, service):
    ada.sign_up("Ada")
    for number in range(MOST_DEVICES + 1):
        session = LocalPlayer().sign_in("Ada")
        for address in ("old", "new"):
            Device(f"{service.url}/{address}{number}").subscribe(session)
    kept = set(Subscription.objects.values_list("endpoint", flat=True))
    assert kept == {f"{service.url}/new{number}" for number in range(1, MOST_DEVICES + 1)}
