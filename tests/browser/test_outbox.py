"""What a player did reaches the server from any screen, and what waits for them shows on any."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player_steps import device_of, todays_secret, wrong_guesses
from tests.browser.racing import secret_of
from tests.support.player import body_of
from tests.support.progress import play_carelessly
from tests.support.races import pair
from tests.support.rooms import MISS, open_room

API, GUESSES = "**/api/**", "**/guesses"


@pytest.fixture(scope="module")
def server(new_server):
    with new_server(PEGWISE_RATE_LIMITS="off") as running:
        running.set_clock("2027-03-10T11:00:00Z")
        yield running


def cut(visitor, routes=API):
    visitor.context.route(routes, lambda route: route.abort())


def mend(visitor, routes=API):
    visitor.context.unroute(routes)


def send_unanswered(visitor, code):
    visitor.place(code)
    visitor.submit.click()
    expect(visitor.page.get_by_text("will be sent by itself")).to_be_visible()


def test_a_winning_row_is_sent_from_the_home_screen_after_a_restart(visit, server):
    player, secret = server.guest(), todays_secret(server, "daily-challenge")
    visitor = device_of(visit, server, player, "/play/daily-challenge")
    visitor.guess(wrong_guesses(secret, 1)[0])
    cut(visitor)
    send_unanswered(visitor, secret)

    visitor.go("/")
    waiting = visitor.link("Daily challenge: a row waits to be sent")
    expect(waiting).to_have_attribute("href", "/play/daily-challenge")
    visitor.assert_accessible()
    mend(visitor)
    expect(visitor.find("region", "Daily challenge")).to_contain_text("Cracked in 2")
    expect(visitor.page.locator("header")).to_contain_text("1-day streak")
    expect(waiting).to_have_count(0)
    assert player.read("/me/stats")["wins"] == 1


@pytest.mark.parametrize("mode", ["solo", "custom"])
def test_a_row_is_sent_once_from_any_other_screen(visit, server, mode):
    player = server.guest()
    visitor = device_of(visit, server, player, f"/play/{mode}")
    page = visitor.page
    page.wait_for_function(
        "mode => Object.keys(localStorage).some(key => key.endsWith(`server.${mode}`))", arg=mode
    )
    cut(visitor, GUESSES)
    send_unanswered(visitor, "1111")
    visitor.go("/settings")
    expect(visitor.link(re.compile("a row waits"))).to_be_visible()
    mend(visitor, GUESSES)
    expect(page.get_by_text(re.compile("your row has been sent"))).to_be_visible()
    (game,) = player.read("/games", status="playing")["items"] + player.read("/games")["items"]
    assert [row["code"] for row in game["rows"]] == ["1111"]


def test_a_record_needs_no_board_and_its_time_stops_at_submit(visit, server):
    player, secret = server.guest(), todays_secret(server, "daily-code")
    visitor = device_of(visit, server, player, "/play/daily-code")
    page = visitor.page
    visitor.guess(wrong_guesses(secret, 1)[0])
    page.route(GUESSES, lambda route: (route.fetch(), route.abort()))
    send_unanswered(visitor, secret)
    at_submit = page.get_by_role("timer").text_content()
    page.wait_for_timeout(1600)
    expect(page.get_by_role("timer")).to_have_text(at_submit)
    page.unroute(GUESSES)
    cut(visitor)
    visitor.go("/")
    mend(visitor)
    expect(visitor.link(re.compile("^Code of the day Cracked"))).to_contain_text(
        f"Cracked in 2 · {at_submit}"
    )
    page.wait_for_function("() => localStorage['pegwise.records']")
    expect(visitor.go("/records").find("region", "Code of the day")).to_contain_text(f"2 tries · {at_submit}")


def test_with_no_server_a_daily_says_what_is_true_with_its_date(visit, server):
    player, secret = server.guest(), todays_secret(server, "daily-challenge")
    visitor = device_of(visit, server, player, "about:blank")
    page = visitor.page
    page.clock.install(time="2027-03-10T11:30:00Z")
    visitor.go("/play/daily-code").guess(wrong_guesses(todays_secret(server, "daily-code"), 1)[0])
    # The win is then known from its own answer alone.
    page.wait_for_function("() => localStorage['pegwise.today']")
    cut(visitor, "**/api/v1/me/today*")
    visitor.go("/play/daily-challenge").guess(secret)
    cut(visitor)
    challenge = visitor.find("region", "Daily challenge")
    visitor.go("/")
    expect(challenge).to_contain_text("Cracked in 1")
    visitor.link("Result").click()
    expect(visitor.won).to_be_visible()

    page.clock.set_system_time("2027-03-12T11:30:00Z")
    visitor.go("/")
    expect(challenge).to_contain_text("10 Mar, cracked in 1")
    visitor.link(re.compile("^Code of the day")).click()
    expect(page.get_by_text("This game was for 10 March 2027, and has closed.")).to_be_visible()
    expect(visitor.submit).to_have_count(0)


def test_a_race_and_then_its_result_are_known_after_a_restart(visit, server):
    mine, rival = pair(server.guest(), server.guest())
    server.advance_clock(seconds=3)
    secret = secret_of(server, mine.code)
    visitor = device_of(visit, server, mine.player, f"/race/{mine.code}")
    visitor.guess(wrong_guesses(secret, 1)[0])
    expect(visitor.go("/").link("Back to the race")).to_have_attribute("href", f"/race/{mine.code}")
    rival.play(secret)
    visitor.go("/me/games").link("See the result").click()
    expect(visitor.find("heading", "Race result")).to_be_visible()
    expect(visitor.go("/me/games").find("list", "History")).to_contain_text("Race lost")
    expect(visitor.link("See the result")).to_have_count(0)


def test_an_open_round_is_known_and_an_old_row_stays_off_the_next_board(visit, server):
    host = open_room(server.guest(), seconds=None)
    pupil = host.admit(server.guest(), "Emma")
    host.start()
    server.advance_clock(seconds=3)
    visitor = device_of(visit, server, pupil.player, f"/room/{host.code}")
    expect(visitor.submit).to_be_visible()
    visitor.go("/").link("Back to the room").click()
    expect(visitor.submit).to_be_visible()
    cut(visitor)
    send_unanswered(visitor, MISS)
    visitor.page.goto("about:blank")
    host.end()
    host.start(2)
    server.advance_clock(seconds=3)
    mend(visitor)
    visitor.go(f"/room/{host.code}")
    expect(visitor.page.get_by_text("Round 1 has ended. This is round 2.")).to_be_visible()
    expect(visitor.slots.first).to_have_accessible_name("Slot 1, empty")
    assert pupil.game["rows"] == []


def test_a_missed_win_that_is_solved_stays_on_screen_and_reaches_the_server(visit, server):
    player = server.guest()
    while not player.read("/me/missed-wins")["count"]:
        game = play_carelessly(player)
        body_of(player.get(f"/games/{game['id']}/summary"))
    visitor = device_of(visit, server, player, "/puzzles/missed")
    expect(visitor.submit).to_be_visible()
    cut(visitor, "**/answer")
    visitor.place(game["secret"])
    visitor.submit.click()
    visitor.page.reload()
    expect(visitor.find("heading", "Solved!")).to_be_visible()
    visitor.page.get_by_text("How to find it").click()
    expect(visitor.find("list", "How to find it")).to_be_visible()
    with visitor.page.expect_response("**/answer"):
        mend(visitor, "**/answer")
    assert player.read("/me/missed-wins")["count"] == 0
