"""The second tap of a double tap never lands on what replaced the button."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.known_secret import open_with_secret
from tests.browser.taps import double_enter, double_tap
from tests.browser.visitor import DESKTOP, PHONE

by_finger_and_mouse = pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["finger", "mouse"])


def expect_filled(player, slots):
    expect(player.button(re.compile(r"^Slot \d, (?!empty)"))).to_have_count(slots)


@by_finger_and_mouse
def test_a_result_and_a_dialog_outlast_a_double_tap_and_a_colour_counts_twice(visit, size):
    player = open_with_secret(visit(size=size), "classic", "3344")
    double_tap(player.colours.nth(2), gap=0.12)
    double_tap(player.colours.nth(3), gap=0.22)
    double_tap(player.button("Remove the last peg"))
    expect_filled(player, 2)
    player.place("44")
    double_tap(player.submit, gap=0.22)
    expect(player.won).to_be_focused()

    player.button("Play again").click()
    player.guess("1111")
    double_tap(player.button("Menu"))
    double_tap(player.page.get_by_role("dialog").get_by_role("button", name="Give up"))
    expect(player.button("Cancel")).to_be_focused()
    double_tap(player.button("Give up"), gap=0.12)
    expect(player.lost).to_be_focused()


def test_a_phone_too_slow_to_handle_the_second_tap_in_time_still_knows_it(visit):
    player = open_with_secret(visit(), "classic", "1234")
    player.place("1234")

    def stall():
        expect(player.won).to_be_visible()
        expect(player.page.locator(".tap-shield")).to_have_count(0)

    double_tap(player.submit, between=stall)
    expect(player.won).to_be_focused()


def test_a_game_that_ends_between_two_taps_on_a_colour_takes_no_click(visit):
    player = open_with_secret(visit(), "classic", "1234")
    player.place("123")

    def end():
        expect(player.submit).to_be_enabled()
        player.submit.dispatch_event("click")
        expect(player.won).to_be_visible()
        player.page.evaluate("window.clicks = 0; document.addEventListener('click', () => clicks++)")

    double_tap(player.colours.nth(3), between=end)
    assert player.page.evaluate("clicks") == 0


def test_a_program_that_clicks_at_once_on_the_same_spot_loses_no_click(visit):
    player = open_with_secret(visit(), "classic", "1234")
    player.place("1234")
    player.submit.click()
    player.button("Play again").click()
    expect(player.rows).to_have_count(0)
    player.give_up()
    player.button("Play again").click()
    expect(player.submit).to_be_visible()


def test_the_bin_takes_one_row_even_where_the_next_is_the_same(visit):
    player = visit("/assistant")
    for _ in range(5):
        player.place("1122")
        player.button("Add the row").click()
    rows, first_bin = (
        player.find("list", "Rows entered").get_by_role("listitem"),
        re.compile("^(Remove|Delete) row 1"),
    )
    double_tap(player.button(first_bin))
    expect(rows).to_have_count(4)
    for held, left in ((False, 3), (True, 2)):
        player.page.keyboard.press("Shift")
        player.button(first_bin).focus()
        double_enter(player.page, held=held)
        expect(rows).to_have_count(left)


def test_check_leaves_a_lessons_explanation_to_be_read(visit):
    player = visit("/learn")
    player.link("Start").click()
    for group in ("Exact", "Misplaced"):
        player.find("group", group).get_by_role("radio", name="1").check()
    double_tap(player.button("Check"))
    expect(player.find("heading", "That’s it")).to_be_focused()


def test_taking_the_device_puts_no_peg_in_the_secret(visit):
    player = visit("/duels")
    player.link(re.compile("^Pass and play")).click()
    player.button("Play").click()
    double_tap(player.button(re.compile("^I am ")))
    expect(player.slots).to_have_count(4)
    expect_filled(player, 0)
