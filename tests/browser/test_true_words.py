"""Screens that must say what happened, and controls that must do what they say."""

import re

from playwright.sync_api import expect

from tests.browser.known_secret import open_with_secret, saved_secret
from tests.browser.player_steps import device_of, shared_text, wrong_guesses
from tests.browser.racing import secret_of
from tests.support.races import pair


def test_a_race_is_not_promised_while_the_rival_has_no_row(visit, new_server):
    with new_server() as server:
        mine, _rival = pair(server.guest(), server.guest())
        server.advance_clock(seconds=3)
        secret = secret_of(server, mine.code)
        mine.play(*wrong_guesses(secret, 2), secret)
        visitor = device_of(visit, server, mine.player, f"/race/{mine.code}")
        expect(visitor.page.get_by_text("If none comes in time, the race is called off.")).to_be_visible()
        server.advance_clock(seconds=46)
        expect(visitor.go(f"/race/{mine.code}").find("heading", "Called off")).to_be_visible()
        mine.player.resign(mine.player.start())
        history = visitor.go("/me/games").find("list", "History").get_by_role("listitem")
        expect(history).to_contain_text(["Given up", "Called off"])


def test_a_viewer_with_no_nickname_and_the_best_result_is_listed_first(visit, new_server):
    with new_server() as server:
        named, nameless = server.guest().named("Margot"), server.guest()
        named.solve(named.start())
        for _ in range(3):
            nameless.solve(nameless.start())
        rows = (
            device_of(visit, server, nameless, "/ranks").find("list", "Leaderboard").get_by_role("listitem")
        )
        expect(rows).to_contain_text(["Guest", "Margot"])


def test_an_offline_win_stops_promising_once_it_is_sent(visit):
    visitor = visit()
    visitor.page.route("**/api/**", lambda route: route.abort())
    visitor.guess(saved_secret(visitor.go("/play/solo"), "solo-unranked"))
    expect(visitor.page.get_by_text("once it is sent")).to_be_visible()
    visitor.page.unroute("**/api/**")
    expect(visitor.page.get_by_text("Unranked: it counts for statistics and level.")).to_be_visible()


def test_a_run_says_its_day_and_shares_the_run_that_is_named(visit):
    visitor = visit("/puzzles/streak")
    visitor.button("Today’s run").click()
    expect(visitor.page.locator("header")).to_contain_text(re.compile(r"Run of \d+ \w+"))
    visitor.button("Stop, and show the answer").click()
    visitor.button("New run").click()
    visitor.button("Stop, and show the answer").click()
    expect(visitor.find("heading", "Streak over: 0 solved")).to_be_visible()
    expect(visitor.page.get_by_text("Today’s run:")).to_have_count(0)
    assert shared_text(visitor, visitor.button("Share")).startswith("Pegwise · Puzzle streak · 0 solved")
    expect(visitor.go("/play").link(re.compile("^Puzzle streak"))).to_be_visible()
    visitor.link(re.compile("^Puzzle streak")).click()
    expect(visitor.page.get_by_text("Today’s run: 0 solved")).to_be_visible()
    assert re.match(r"Pegwise · Puzzle streak · \d+ \w+ · 0", shared_text(visitor, visitor.button("Share")))


def test_labels_say_what_they_do(visit, shared_server):
    expect(visit("/play/practice", language="fr").button("", "Révéler un pion, encore 3")).to_have_text(
        "Révéler"
    )
    expect(visit("/me").page.get_by_text("records, lessons and puzzle bests stay here")).to_be_visible()
    player = shared_server.guest()
    duel = player.post("/duels", opponent="online", secret="1234").json()
    visitor = device_of(visit, shared_server, player, f"/duels/{duel['id']}")
    visitor.button("Cancel the invite").click()
    expect(visitor.page.locator("dialog .buttons button")).to_have_text(["Keep it", "Cancel the invite"])


def test_keys_act_on_the_row_where_its_ring_is(visit):
    visitor = open_with_secret(visit(), "practice", "6543", attempts=None)
    keys, slots = visitor.page.keyboard, visitor.slots
    expect(visitor.submit).to_be_visible()
    for key in ["ArrowUp", "ArrowRight"] * 3 + ["ArrowUp", "Enter"]:
        keys.press(key)
    expect(visitor.rows).to_have_count(1)
    keys.press("ArrowUp")
    expect(slots.first).to_have_accessible_name("Slot 1, orange")

    keys.type("x23")
    expect(visitor.button(re.compile("^Notes"))).to_have_attribute("aria-pressed", "false")
    expect(visitor.colours.nth(1)).to_have_accessible_name(re.compile("crossed"))
    expect(slots.first).to_have_accessible_name("Slot 1, green")

    visitor.button("Hint, 3 left").press("Enter")
    keys.press("c")
    keys.press("Enter")
    expect(visitor.find("dialog", "Play this row again?")).to_be_visible()
    keys.press("Escape")
    expect(visitor.button("Hint, 2 left")).to_be_visible()


def test_custom_has_no_dead_button_and_back_leaves_its_board(visit):
    visitor = visit("/play")
    visitor.link(re.compile("^Custom")).click()
    visitor.button("Play").click()
    visitor.guess("1111")
    visitor.choose_from_menu("Change the rules")
    visitor.find("group", "Pegs").get_by_role("radio", name="5").check()
    visitor.button("Play").click()
    give_up = visitor.button("Give it up and start")
    expect(give_up).to_be_enabled()
    visitor.find("group", "Number of colours").get_by_role("radio", name="4").check()
    repeats = visitor.find("switch", re.compile("^Repeats"))
    repeats.uncheck()
    expect(give_up).to_be_disabled()
    repeats.check()
    give_up.click()
    expect(visitor.slots).to_have_count(5)
    visitor.page.go_back()
    expect(visitor.find("heading", "Play")).to_be_visible()
