"""Live events through a network that misbehaves. web/src/shared/live/ tests each state and its timing."""

import re
import time
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.duelling import listed, rival_rows
from tests.browser.player_steps import device_of, entries, open_tab, show, sign_in
from tests.browser.proxy import Proxy
from tests.browser.visitor import DESKTOP
from tests.support.duels import JOINERS_SECRET, accept, invite, meet
from tests.support.player import body_of
from tests.support.rooms import MISS, SECRET, open_room


@pytest.fixture
def proxy(shared_server):
    with Proxy(shared_server) as running:
        yield running


def behind(proxy, visit, player):
    """A device of that player's, whose clock the test can run."""
    visitor = device_of(visit, proxy, player, "about:blank", size=DESKTOP)
    visitor.context.clock.install()
    return visitor


def until(visitor, condition, *, hurry=0):
    """For what the page doesn't show. `hurry` runs its clock so many milliseconds at each look."""
    # Patience for a busy machine.
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        if hurry:
            visitor.page.clock.run_for(hurry)
        visitor.page.wait_for_timeout(20)


def reads_during(visitor, proxy, milliseconds):
    """What the page asks for in that much of its own time. One more request then flushes the way."""
    before = len(proxy.reads)
    visitor.page.clock.run_for(milliseconds)
    visitor.page.evaluate("fetch('/healthz').then(() => {})")
    # Alerts have a slow pace of their own.
    return [path for path in proxy.reads[before:] if path != "/me/alerts"]


def expect_polling_to_stop(visitor, proxy):
    until(visitor, lambda: not reads_during(visitor, proxy, 2000) and len(proxy.streams) == 1)


def test_a_duel_keeps_up_whatever_becomes_of_the_stream(visit, shared_server, proxy):
    mine, theirs = meet(shared_server.guest(), shared_server.guest())
    mine.miss(8)
    visitor = behind(proxy, visit, mine.player).go(mine.path)
    rows = rival_rows(visitor)
    expect(visitor.rows).to_have_count(8)
    expect_polling_to_stop(visitor, proxy)
    theirs.miss()
    expect(rows).to_have_count(1)
    assert reads_during(visitor, proxy, 2000) == []

    # The opponent's move is lost with the stream.
    proxy.silence_streams()
    theirs.miss()
    proxy.drop_streams()
    expect(rows).to_have_count(2)
    expect_polling_to_stop(visitor, proxy)

    # Wi-Fi gives way to mobile data, and nobody tells the page.
    proxy.silence_streams()
    theirs.miss()
    assert mine.path in reads_during(visitor, proxy, 20_000)
    expect(rows).to_have_count(3)
    expect_polling_to_stop(visitor, proxy)

    # The phone is locked for a minute.
    proxy.silence_streams()
    show(visitor.page, visible=False)
    until(visitor, lambda: not proxy.streams)
    theirs.miss()
    assert reads_during(visitor, proxy, 60_000) == []
    show(visitor.page, visible=True)
    expect(rows).to_have_count(4)

    for treatment in ("buffered", "forbidden"):
        proxy.new_streams = treatment
        proxy.drop_streams()
        asked = len(proxy.reads)
        until(visitor, lambda asked=asked: proxy.reads[asked:].count("/events") >= 2, hurry=1000)
        theirs.miss()
        until(visitor, lambda: rows.count() == len(theirs.game["rows"]), hurry=500)
    proxy.new_streams = "passed"
    expect_polling_to_stop(visitor, proxy)
    theirs.crack()
    expect(visitor.page.get_by_text("Guest wins in 7 tries.")).to_be_visible()


def expect_the_rooms_time(visitor, host):
    """To within the time that it takes to look."""

    def left():
        now, ends_at = map(datetime.fromisoformat, host.sees("now", "ends_at"))
        return (ends_at - now).total_seconds()

    most, shown, least = left(), visitor.find("timer", "Time left").text_content(), left()
    minutes, seconds = map(int, shown.split(":"))
    assert least - 5 < 60 * minutes + seconds < most + 5


def test_a_round_starts_unheard_on_a_wrong_clock_and_outlasts_a_crash(visit, server):
    host = open_room(server.guest(), seconds=600)
    emma, noah = host.admit(server.guest(), "Emma"), host.admit(server.guest(), "Noah")
    with Proxy(server) as proxy:
        visitor = behind(proxy, visit, emma.player)
        page = visitor.page
        page.clock.set_system_time(datetime.now(UTC) + timedelta(minutes=5))
        expect(visitor.go(f"/room/{host.code}").page.get_by_text("Waiting for the host")).to_be_visible()
        expect_polling_to_stop(visitor, proxy)

        proxy.silence_streams()
        host.start()
        server.advance_clock(seconds=3)
        proxy.drop_streams()
        expect(visitor.submit).to_be_visible()
        expect_the_rooms_time(visitor, host)
        page.clock.set_system_time(datetime.now(UTC) - timedelta(minutes=5))
        visitor.guess(MISS, keyboard=True)
        page.clock.run_for(1000)
        expect_the_rooms_time(visitor, host)
        noah.crack()

        server.kill()
        expect(page.get_by_role("alert")).to_contain_text("No connection to the room")
        page.keyboard.type("1122")
        page.keyboard.press("Enter")
        expect(page.get_by_text("Not sent")).to_be_visible()
        server.start()
        until(visitor, lambda: len(emma.game["rows"]) == 2, hurry=1000)
        expect_polling_to_stop(visitor, proxy)
        expect(page.get_by_role("alert")).to_have_count(0)
        visitor.place(SECRET)
        visitor.submit.click()
        expect(entries(visitor, "Standings")).to_contain_text(["Noah", "Emma"])
        assert [row["code"] for row in emma.game["rows"]] == [MISS, "1122", SECRET]
        assert dict(host.lists("name", "rank")) == {"Noah": 1, "Emma": 2}


def test_eight_windows_on_plain_http_share_one_stream(visit, shared_server, proxy):
    mine, theirs = meet(shared_server.guest(), shared_server.guest())
    mine.miss(2)
    visitor = behind(proxy, visit, mine.player)
    pages = [visitor.page, *(visitor.context.new_page() for _ in range(7))]
    for visitor.page in pages:
        expect(visitor.go(mine.path).rows).to_have_count(2)
    assert visitor.page.evaluate("[isSecureContext, document.hidden]") == [False, False]

    for played in (1, 2):
        expect_polling_to_stop(visitor, proxy)
        theirs.miss()
        for visitor.page in pages:
            expect(rival_rows(visitor)).to_have_count(played)
        # The last to open holds the stream.
        pages.pop().goto("about:blank")
        visitor.page = pages[0]
    visitor.guess(JOINERS_SECRET, keyboard=True)


def test_the_stream_follows_the_player_and_bypasses_the_service_worker(visit, shared_server):
    account = shared_server.guest()
    account.sign_up("Streamer")
    visitor = visit(service_workers="allow")
    page, streams = visitor.page, []
    page.on("response", lambda response: response.url.endswith("/events") and streams.append(response))
    visitor.go("/")
    until(visitor, lambda: page.evaluate("navigator.serviceWorker.controller !== null"))
    assert (streams, visitor.context.cookies()) == ([], [])

    visitor.go("/me/sign-in")
    sign_in(visitor, "Streamer")
    open_tab(visitor, "Today")
    until(visitor, lambda: streams)
    assert [(stream.status, stream.from_service_worker) for stream in streams] == [(200, False)]
    # Without the stream, the home screen would take 30 seconds.
    body_of(accept(shared_server.guest(), invite(account)["invite"]))
    expect(listed(visitor, "Waiting for you")).to_have_count(1)
    expect(visitor.link(re.compile("1 waiting for you$"))).to_be_visible()

    open_tab(visitor, "Me")
    visitor.link(re.compile("^Account")).click()
    visitor.button("Sign out").click()
    expect(visitor.find("heading", "Guest")).to_be_visible()
    until(visitor, lambda: all(stream.request.failure for stream in streams if stream.ok))
    expect(visitor.link(re.compile("waiting for you$"))).to_have_count(0)
    assert visitor.context.cookies() == []
