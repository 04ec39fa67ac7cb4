"""Races as their players live them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player_steps import agree, device_of, open_tab, play, send_form, wrong_guesses
from tests.browser.racing import code_of_race, secret_of
from tests.browser.taps import double_tap
from tests.browser.test_rooms import LISTEN, heading, skip
from tests.browser.visitor import DESKTOP, SMALL_PHONE
from tests.support.player import body_of

QUEUE = "**/api/v1/races/queue"
TILE = re.compile("^Race someone")
SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture(scope="module")
def running(new_server):
    with new_server(PEGWISE_RATE_LIMITS="off") as server:
        yield server


@pytest.fixture
def server(running):
    """With nobody left in its queue."""
    running.advance_clock(minutes=1)
    return running


def player_at(server, visitor):
    return server.player(visitor.context.cookies()[0]["value"].partition(".")[0])


def text(visitor):
    return visitor.page.locator("main")


def rival(visitor):
    return visitor.find("region", "Your rival")


def wait_in_queue(visitor):
    expect(visitor.find("timer", "Time so far")).to_be_visible()


def start(server, *visitors):
    """Skips the count of three of the race that they share, and gives its secret."""
    (code,) = {code_of_race(visitor) for visitor in visitors}
    skip(server, 3, *visitors)
    for visitor in visitors:
        expect(visitor.submit).to_be_visible()
    return secret_of(server, code)


def someone_waits(server):
    """Whether a newcomer, who leaves at once, finds a rival."""
    newcomer = server.guest()
    room = body_of(newcomer.post("/races/queue"))["room"]
    newcomer.delete("/races/queue")
    return room is not None


def test_two_strangers_race_see_the_result_and_race_again(visit, server):
    named = server.guest().named("Margot")
    margot = device_of(visit, server, named, "/", size=DESKTOP)
    guest = visit("/together", server=server, size=SMALL_PHONE)
    double_tap(guest.link(TILE))
    wait_in_queue(guest)
    guest.page.evaluate(LISTEN)
    open_tab(margot, "Together")
    margot.link(TILE).click()

    # The count lasts for as long as the server's clock is behind.
    code_of_race(guest)
    skip(server, -60, guest)
    expect(guest.page.locator("html")).to_have_attribute("data-heard", re.compile("Your rival: Margot"))
    server.advance_clock(seconds=60)
    secret = start(server, guest, margot)
    address, misses = guest.page.url, wrong_guesses(secret, 3)
    play(margot, *misses, secret)
    expect(text(margot)).to_contain_text("Guest has sent no row. If none comes in time, the race is called")
    expect(rival(guest)).to_have_text("Margot 1,500, provisional Their clues show once you have sent a row.")
    play(guest, misses[0])
    expect(rival(guest).get_by_role("listitem")).to_have_count(4)
    expect(rival(margot).get_by_role("listitem")).to_have_count(1)
    expect(text(margot)).to_contain_text("You win unless Guest cracks it within 3 tries.")
    expect(text(guest)).to_contain_text("Margot cracked it in 4 tries. To win, crack it by row 3.")
    guest.assert_accessible()

    # The one who has finished goes elsewhere, and is told of the result.
    margot.button("Back").click()
    guest.place(secret)
    double_tap(guest.submit)
    margot.link("See the result").click()
    won, lost = (each.read("/me/rating")["rating"] for each in (player_at(server, guest), named))
    assert lost < 1500 < won
    for visitor, outcome, tries, rating in [
        (guest, "You win!", "2 tries to 4.", won),
        (margot, "You lose", "4 tries to 2.", lost),
    ]:
        expect(heading(visitor, outcome)).to_be_visible()
        expect(text(visitor)).to_contain_text(tries)
        expect(visitor.figure("provisional rating")).to_have_text(f"{rating:,}")
        expect(visitor.figure("change")).to_contain_text(str(abs(rating - 1500)))
    expect(guest.page.locator("html")).to_have_attribute(
        "data-heard", re.compile(r"Your rival: Margot.*The race has begun.*To win.*You win! 2 tries to 4\.")
    )
    expect(guest.rows).to_have_count(2)
    expect(guest.find("list", "Rows played by Margot").get_by_role("listitem")).to_have_count(4)
    guest.rows.last.scroll_into_view_if_needed()
    expect(guest.rows.first).to_be_in_viewport(ratio=0.9)
    expect(rival(guest)).to_contain_text("You lead")
    expect(guest.link("Challenge to a duel")).to_be_visible()
    guest.assert_accessible()
    send_form(guest, "Save", {"Nickname": "Timeo"})

    guest.link("Review").click()
    expect(guest.page).to_have_url(re.compile("/review"))
    guest.page.go_back()
    expect(heading(guest, "You win!")).to_be_visible()
    guest.go(address.replace("/race/", "/room/"))
    expect(guest.page).to_have_url(address)

    # Someone else who waits meanwhile is not put between the two.
    double_tap(guest.link("Race again"))
    expect(heading(guest, "Asking your rival…")).to_be_visible()
    assert not someone_waits(server)
    expect(text(margot)).to_contain_text("Timeo wants to race again.")
    margot.link("Race again").click()
    secret = start(server, guest, margot)
    assert guest.page.url != address
    expect(rival(margot)).to_contain_text(f"Timeo {won:,}, provisional")
    play(guest, wrong_guesses(secret, 1)[0])
    guest.give_up()
    expect(text(margot)).to_contain_text("Their clues show once you have sent a row.")
    margot.page.keyboard.type(f"{secret}\n")
    expect(text(margot)).to_contain_text("You cracked it in 1 try")
    expect(rival(margot)).to_contain_text("1\u2060–\u20601")

    margot.button("Report Timeo").click()
    with margot.page.expect_response("**/api/v1/reports") as report:
        agree(margot, "Send")
    assert report.value.ok
    margot.button("Block Timeo").click()
    agree(margot, "Block")
    expect(margot.button("Unblock Timeo")).to_be_visible()
    open_tab(margot, "Me")
    expect(margot.find("region", "Race rating")).to_contain_text(f"{named.read('/me/rating')['rating']:,}")


def test_someone_alone_races_the_computer_and_waits_after_a_call_off(visit, server):
    alone = visit("/together", server=server)
    alone.link(TILE).click()
    wait_in_queue(alone)
    expect(alone.button("Race the computer")).to_have_count(0)
    skip(server, 10, alone)
    expect(alone.link("Race a friend")).to_be_visible()
    alone.assert_accessible()
    double_tap(alone.button("Race the computer"))
    secret = start(server, alone)
    assert not someone_waits(server)
    expect(rival(alone)).to_contain_text("computer Unrated")
    play(alone, wrong_guesses(secret, 1)[0])
    alone.page.reload()
    expect(alone.rows).to_have_count(1)
    skip(server, 240, alone)
    expect(text(alone)).to_contain_text("A race against the computer is unrated.")
    expect(
        alone.find("list", re.compile("^Rows played by .* computer")).get_by_role("listitem")
    ).not_to_have_count(0)
    assert player_at(server, alone).read("/me/rating")["races"] == 0

    finished = alone.page.url
    alone.link("Race again").click()
    expect(alone.page).not_to_have_url(finished)
    start(server, alone)
    skip(server, 25, alone)
    expect(text(alone)).to_contain_text("Send a row, or the race is called off")
    skip(server, 20, alone)
    expect(text(alone)).to_contain_text("You sent no row in 45 seconds")
    alone.link("Race someone").click()
    expect(alone.page.get_by_role("alert")).to_contain_text("so you wait a minute")
    skip(server, 61, alone)
    wait_in_queue(alone)


def test_only_an_open_and_visible_page_waits_and_a_lost_answer_loses_no_race(visit, server):
    def left_the_queue():
        return visitor.page.expect_response(lambda answer: answer.request.method == "DELETE")

    player = server.guest()
    visitor = device_of(visit, server, player, "/together")
    visitor.link(TILE).click()
    wait_in_queue(visitor)
    with left_the_queue():
        visitor.page.evaluate(SET_HIDDEN, True)
    assert not someone_waits(server)
    with visitor.page.expect_response(QUEUE):
        visitor.page.evaluate(SET_HIDDEN, False)
    with left_the_queue():
        visitor.button("Cancel").click()
    assert not someone_waits(server)

    # Forward and a reload ask for nothing.
    for come_back in (visitor.page.go_forward, visitor.page.reload):
        come_back()
        expect(visitor.button("Find a rival")).to_be_visible()
        assert not someone_waits(server)
    visitor.button("Find a rival").click()
    wait_in_queue(visitor)
    tab, visitor.page = visitor.page, visitor.context.new_page()
    tab.close(run_before_unload=True)
    visitor.go("/race")
    assert not someone_waits(server)

    def lose(request):
        assert request.fetch().json()["room"]
        request.abort()

    other = server.guest()
    body_of(other.post("/races/queue"))
    visitor.page.route(QUEUE, lambda request: request.abort())
    visitor.button("Find a rival").click()
    expect(visitor.page.get_by_role("alert")).to_contain_text("A race needs the server")
    visitor.page.unroute(QUEUE)
    visitor.page.route(QUEUE, lose, times=1)
    assert code_of_race(visitor) == body_of(other.post("/races/queue"))["room"]
