"""From a tap on the offer to the notification, and from that to its screen.

The browser reaches no push service: it subscribes at a stand-in, and is handed what that one got.
"""

import json
import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.duelling import send_invite
from tests.browser.player_steps import device_of, field
from tests.browser.taps import double_tap
from tests.browser.visitor import HOME_NETWORK
from tests.support.chromium import launch
from tests.support.database import sql_of
from tests.support.duels import accept
from tests.support.player import body_of
from tests.support.push import PushService

STAND_IN = """(given => {
    const held = () => localStorage.serverKey ? {
        endpoint: given.endpoint,
        options: {applicationServerKey: Uint8Array.from(JSON.parse(localStorage.serverKey)).buffer},
        toJSON: () => given,
        unsubscribe: async () => delete localStorage.serverKey,
    } : null;
    PushManager.prototype.getSubscription = async () => held();
    PushManager.prototype.subscribe = async ({applicationServerKey}) => {
        localStorage.serverKey = JSON.stringify([...applicationServerKey]);
        return held();
    };
    const ask = Notification.requestPermission;
    Notification.requestPermission = () => { window.asked = (window.asked ?? 0) + 1; return ask(); };
})(%s)"""
SHOWN = "registration.getNotifications().then(all => all.map(({title, body, lang}) => [title, body, lang]))"
# Chromium forgets a notification if the list is read while it is being shown, so the test waits for that.
WATCH = """() => {
    self.hasShown = false;
    registration.showNotification = async (...given) => {
        await ServiceWorkerRegistration.prototype.showNotification.apply(registration, given);
        self.hasShown = true;
    };
}"""
# A tap on a notification can't be made, and a browser lets only a real one open a window.
TAP = """async () => {
    const [notification] = await registration.getNotifications();
    const event = new NotificationEvent("notificationclick", {notification});
    let opened = null, work;
    clients.openWindow = async (path) => { opened = path };
    WindowClient.prototype.focus = async () => {};
    event.waitUntil = (promise) => { work = promise };
    dispatchEvent(event);
    await work;
    return opened;
}"""


@pytest.fixture(scope="module")
def browser(playwright):
    """The headless shell has no notifications."""
    whole = launch(playwright, HOME_NETWORK, whole=True)
    yield whole
    whole.close()


@pytest.fixture(scope="module")
def service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module")
def server(new_server, service):
    with new_server(PEGWISE_PUSH_SERVICES=service.url) as running:
        yield running


def eventually(read):
    patience = time.monotonic() + 30
    while not (found := read()) and time.monotonic() < patience:
        time.sleep(0.05)
    return found


def hand_over(visitor, server, message):
    inspector, registered = visitor.context.new_cdp_session(visitor.page), []
    inspector.on(
        "ServiceWorker.workerRegistrationUpdated", lambda news: registered.extend(news["registrations"])
    )
    inspector.send("ServiceWorker.enable")
    [registration, *_] = eventually(lambda: visitor.page.evaluate("1") and registered)
    push = {
        "origin": server.url,
        "registrationId": registration["registrationId"],
        "data": json.dumps(message),
    }
    inspector.send("ServiceWorker.deliverPushMessage", push)


@pytest.mark.slow
def test_a_player_asks_is_told_in_their_language_and_signs_out(visit, server, service):
    ada, bob = server.guest(), server.guest().named("Bob")
    ada.sign_up("Ada")
    phone = service.device(ada.read("/push-key")["key"])
    visitor = device_of(
        visit, server, ada, "about:blank", service_workers="allow", permissions=["notifications"]
    )
    visitor.context.add_init_script(STAND_IN % json.dumps(phone.subscription))
    page, link = visitor.page, send_invite(visitor)
    offer = visitor.button("Notify me when they answer")
    expect(offer).to_be_visible()
    assert page.evaluate("window.asked") is None
    double_tap(offer)
    expect(page.get_by_text("You will get a notification.")).to_be_visible()
    assert page.evaluate("window.asked") == 1

    visitor.go("/settings")
    expect(visitor.find("switch", re.compile("^My duels"))).to_be_checked()
    visitor.find("switch", re.compile("^Daily reminder")).click()
    expect(field(visitor, "Remind me at")).to_have_value("18:00")
    assert eventually(lambda: ada.read("/me/export")["push"][0]["reminder_hour"]) == 18
    visitor.assert_accessible()
    with page.expect_response(lambda answer: answer.request.method == "PUT"):
        visitor.find("radio", "Français").click()

    duel = body_of(accept(bob, link[-6:]))
    server.advance_clock(seconds=5)
    [message] = eventually(lambda: phone.messages)
    [worker] = visitor.context.service_workers
    for elsewhere, opened in [("/settings", f"/duels/{duel['id']}"), ("/", None)]:
        worker.evaluate(WATCH)
        hand_over(visitor.go(elsewhere), server, message)
        assert eventually(lambda: worker.evaluate("hasShown"))
        assert worker.evaluate(SHOWN) == [["Bob a accepté votre duel", "À vous de trouver le code.", "fr"]]
        assert worker.evaluate(TAP) == opened
        assert eventually(lambda: worker.evaluate(SHOWN) == [])
    expect(page).to_have_url(f"/duels/{duel['id']}")

    visitor.language = "fr"
    visitor.go("/me/account").button("Se déconnecter").click()
    page.wait_for_function("() => !localStorage.serverKey")
    assert server.player().sign_in("Ada").read("/me/export")["push"] == []


@pytest.mark.parametrize(
    ("browser_is", "why"),
    [
        ("", "need an https address"),
        ("delete window.PushManager", "can’t get notifications"),
        ("delete window.PushManager; navigator.standalone = false", "only the installed app"),
        ("Object.defineProperty(Notification, 'permission', {value: 'denied'})", "blocks notifications"),
    ],
)
def test_where_the_browser_cannot_the_page_says_why(visit, server, browser_is, why):
    visitor = visit(server=server)
    visitor.context.add_init_script(browser_is)
    visitor.go("/settings" if browser_is else f"http://home.test:{server.port}/settings")
    expect(visitor.page.get_by_text(why)).to_be_visible()
    expect(visitor.find("switch", re.compile("^My duels"))).to_have_count(0)


def test_the_last_hour_is_saved_and_a_new_address_keeps_it(visit, server, service):
    ada = server.guest()
    phone, moved = (service.device(ada.read("/push-key")["key"]) for _ in range(2))
    visitor = device_of(
        visit, server, ada, "about:blank", service_workers="allow", permissions=["notifications"]
    )
    visitor.context.add_init_script(STAND_IN % json.dumps(phone.subscription))
    page = visitor.go("/settings").page
    with page.expect_response("**/me/push"):
        visitor.find("switch", re.compile("^Daily reminder")).click()
    page.get_by_role("combobox").evaluate(
        """hour => [19, 20, 21].forEach(index => {
            hour.selectedIndex = index;
            hour.dispatchEvent(new Event("change"));
        })"""
    )

    def stored():
        with sql_of(server) as sql:
            found = sql("SELECT endpoint, reminder_hour FROM push_subscription")
        return {row["endpoint"]: row["reminder_hour"] for row in found}

    assert eventually(lambda: page.evaluate("1") and stored().get(phone.subscription["endpoint"]) == 21)
    (worker,) = visitor.context.service_workers
    worker.evaluate(
        """async given => {
            const event = Object.assign(new Event("pushsubscriptionchange"), {
                newSubscription: {toJSON: () => given},
                waitUntil(work) { this.work = work; },
            });
            dispatchEvent(event);
            await event.work;
        }""",
        moved.subscription,
    )
    assert (stored().get(phone.subscription["endpoint"]), stored()[moved.subscription["endpoint"]]) == (
        None,
        21,
    )

    worker.evaluate(WATCH)
    hand_over(visitor, server, {"title": "Today", "body": "", "path": "/", "lang": "en", "unseen": None})
    assert eventually(lambda: worker.evaluate("hasShown"))
    assert worker.evaluate("registration.getNotifications().then(([shown]) => shown.renotify)")
