"""What the server does with each answer of a push service, or with none."""

import socket
import time
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor, wait

import pytest
import time_machine

from pegwise.server.infra.config import read_config
from pegwise.server.notifications.push import sending
from pegwise.server.notifications.push.encryption import authorization
from pegwise.server.notifications.push.models import Message, Subscription
from pegwise.server.notifications.push.reminders import queue_reminders
from pegwise.server.notifications.push.sending import PushSender
from pegwise.server.notifications.push.services import service_of, silence_all
from tests.support.duels import challenge, handle, meet
from tests.support.in_process import at_once
from tests.support.player import body_of
from tests.support.push import PushService


@pytest.fixture
def phone(ada, bob, device):
    """With a message on its way."""
    phone = device(ada)
    body_of(challenge(bob, handle(ada)))
    return phone


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_the_service_has_lost_is_dropped(phone, deliver, status):
    phone.answers = [status]
    deliver()
    assert (len(phone.requests), Subscription.objects.count(), Message.objects.count()) == (1, 0, 0)


@pytest.mark.parametrize(
    ("answer", "seconds"),
    [(429, 60), (406, 60), (500, 60), ("hang", 60), ((429, {"Retry-After": "900"}), 900)],
)
def test_a_busy_service_is_tried_again_later(phone, deliver, monkeypatch, answer, seconds):
    phone.answers = [answer]
    with monkeypatch.context() as impatient:
        if answer == "hang":
            impatient.setattr(sending, "PATIENCE_SECONDS", 0.5)
        deliver()
    deliver(seconds=seconds - 1)
    assert phone.take() == []
    deliver(seconds=1)
    deliver(hours=1)
    assert phone.take() == ["Bob challenges you"]


def test_tries_grow_rarer_and_end_with_the_message(phone, deliver, caplog):
    phone.answers = [503] * 50
    for _ in range(20):
        deliver(hours=3)
    assert (len(phone.requests), Message.objects.count(), Subscription.objects.count()) == (11, 0, 1)
    assert "answered 503" in caplog.text
    assert phone.endpoint not in caplog.text


def test_a_refusal_ends_the_message_and_a_redirect_is_not_followed(phone, deliver):
    with PushService() as elsewhere:
        phone.answers = [(307, {"Location": elsewhere.url})]
        deliver()
        deliver(hours=1)
    assert (len(phone.requests), elsewhere.connections, Subscription.objects.count()) == (1, 0, 1)


def test_a_service_that_the_host_has_taken_off_the_list_gets_nothing(phone, deliver, configure, service):
    with PushService() as other:
        configure(push_services=(other.url,))
        deliver()
    assert service.connections == 0


def test_a_service_that_hangs_holds_up_no_guess_and_no_other_service(
    ada, bob, device, configure, service, clock, monkeypatch
):
    monkeypatch.setattr("pegwise.server.notifications.push.sending.AT_ONCE_PER_SERVICE", 2)
    monkeypatch.setattr("pegwise.server.notifications.push.sending._AT_ONCE", 3)
    monkeypatch.setattr(sending, "PATIENCE_SECONDS", 600)
    stuck, courier = device(ada), PushSender()
    stuck.answers = ["hang"] * 4
    for _ in range(4):
        mine, theirs = meet(ada, bob)
    clock.advance(seconds=5)
    with PushService() as other:
        configure(push_services=(service.url, other.url))
        working = other.device(stuck.server_key).subscribe(bob)
        courier.step()
        theirs.crack()
        mine.miss()
        clock.advance(seconds=5)
        courier.step()
        wait([courier.under_way[-1].answer], timeout=30)
    assert working.take() == ["You won your duel with Ada"]
    assert [delivery.answer.done() for delivery in courier.under_way] == [False, False, True]


def test_servers_that_look_at_one_instant_send_each_message_once(transactional_db, named, device, clock):
    ada, bob = named("Ada"), named("Bob")
    phone = device(ada, reminder_hour=12)
    for _ in range(5):
        meet(bob, ada)
    clock.advance(days=6)
    Subscription.objects.update(remind_at=clock.now())

    def serve():
        queue_reminders(100)
        courier = PushSender()
        courier.step()
        wait([delivery.answer for delivery in courier.under_way])

    at_once(serve, serve, serve)
    assert sorted(phone.take()) == ["Last day of your duel with Bob"] * 5 + ["Today’s code is waiting"]


@pytest.mark.slow
def test_a_running_server_sends_apart_from_any_request_with_the_key_that_it_had(new_server, service):
    settings = {"PEGWISE_PUSH_SERVICES": service.url, "PEGWISE_CONTACT_EMAIL": "host@example.org"}
    with new_server(workers=2, **settings) as server:
        ada, bob = server.guest(), server.guest().named("Bob")
        phone = service.device(ada.read("/push-key")["key"]).subscribe(ada)
        server.restart()
        meet(ada, bob)
        server.advance_clock(seconds=5)
        patience = time.monotonic() + 60
        while not phone.messages and time.monotonic() < patience:
            time.sleep(0.05)
    assert phone.take() == ["Bob accepted your duel"]
    assert phone.requests[0]["claims"]["sub"] == "mailto:host@example.org"


@pytest.mark.parametrize(
    ("email", "address", "contact"),
    [
        (None, None, "https://example.org"),
        ("me@localhost", "https://192.168.1.20", "https://example.org"),
        (None, "https://laptop.local:8443", "https://example.org"),
        (None, "https://play.example.com", "https://play.example.com"),
    ],
)
def test_the_contact_is_one_that_apple_takes(phone, deliver, configure, email, address, contact):
    configure(contact_email=email, public_url=address)
    deliver()
    assert phone.requests[0]["claims"]["sub"] == contact


def test_one_signature_serves_for_hours(service):
    with time_machine.travel("2027-03-22T11:00:00Z") as machine:
        first = authorization(service.url)
        machine.shift(5 * 3600)
        assert authorization(service.url) == first
        machine.shift(2 * 3600)
        assert authorization(service.url) != first


def test_a_restored_copy_is_silent_until_the_device_subscribes_again(ada, bob, phone, deliver):
    silence_all()
    deliver()
    assert phone.requests == []
    phone.subscribe(ada)
    meet(ada, bob)
    deliver()
    assert phone.take() == ["Bob accepted your duel"]


def test_unbranded_chromiums_service_is_on_the_list(configure):
    configure(push_services=read_config({}).push_services)
    assert service_of("https://jmt17.google.com/fcm/send/1") == "https://jmt17.google.com"


def test_the_hosts_proxy_is_asked_for_a_tunnel(monkeypatch):
    """The stand-in proxy refuses, so nothing goes further than it."""
    with socket.create_server(("127.0.0.1", 0)) as proxy, ThreadPoolExecutor(1) as thread:
        port = proxy.getsockname()[1]
        monkeypatch.setenv("https_proxy", f"http://ada:p%40ss@127.0.0.1:{port}")
        monkeypatch.setenv("no_proxy", "")
        answer = thread.submit(sending.post, f"https://127.0.0.1:{port}/push", {}, b"")
        proxy.settimeout(30)
        with proxy.accept()[0] as client, client.makefile("rb") as lines:
            asked = b"".join(iter(lines.readline, b"\r\n"))
            client.sendall(b"HTTP/1.1 403 Forbidden\r\n\r\n")
    assert asked.startswith(b"CONNECT 127.0.0.1:%d " % port)
    assert b64encode(b"ada:p@ss") in asked
    assert answer.result().status == 0
