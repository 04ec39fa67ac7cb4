import json
import re

import pytest
from playwright.sync_api import expect

from pegwise import solver
from pegwise.rules import Board, score
from tests.browser.known_secret import open_with_secret
from tests.browser.visitor import DESKTOP, SMALL_PHONE


def secret_of(player, mode):
    expect(player.submit).to_be_visible()
    saved = player.page.evaluate("key => localStorage.getItem(key)", f"pegwise.game.{mode}")
    return json.loads(saved)["value"]["game"]["secret"]


def count_of(player):
    return player.page.locator("main").get_by_role("button", name=re.compile(r"codes? (left|possibles?)$"))


def expect_count(player, codes):
    digits = r"\D?".join(str(codes))
    expect(count_of(player)).to_have_text(re.compile(rf"^{digits} code"))


def switch_coach(player):
    player.button("Menu").click()
    player.page.get_by_role("dialog").get_by_role("switch", name=re.compile("^Coach")).click()
    player.page.keyboard.press("Escape")


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_coach_counts_lists_and_warns_but_never_blocks(visit, language):
    player = visit("/play/practice", language=language, size=SMALL_PHONE)
    secret = secret_of(player, "practice")
    expect_count(player, 1296)
    first = "1123" if secret != "1123" else "1124"
    row = (first, *player.guess(first))
    left = solver.candidates(Board(), [row])
    expect_count(player, len(left))
    expect(player.status).to_have_count(1)
    expect(player.status).not_to_contain_text("code")

    probe = next(code for code in Board().codes() if code not in (*left, first))
    would = score(probe, first)
    player.place(probe)
    said = player.say(
        rf"row 1 would have scored {would.exact} exact, {would.misplaced} misplaced, not {row[1]} and ",
        rf"ligne 1 aurait obtenu {would.exact} bien \S+, {would.misplaced} mal \S+, et non {row[1]} et ",
    ) + str(row[2])
    expect(player.page.get_by_text(re.compile(said))).to_be_in_viewport(ratio=1)
    expect(player.rows.first).to_have_class("row marked")
    expect(player.submit).to_be_in_viewport(ratio=1)
    player.assert_accessible()
    player.submit.click()
    expect(player.rows).to_have_count(2)

    left = solver.candidates(Board(), [row, (probe, *score(secret, probe))])
    count_of(player).click()
    codes = player.page.get_by_role("dialog").get_by_role("group").get_by_role("button")
    expect(codes).to_have_count(min(len(left), 24))
    player.assert_accessible()
    codes.first.click()
    expect(player.page.locator(".row.marked")).to_have_count(0)
    player.submit.click()
    expect(player.rows.last.locator(".peg")).to_have_class([re.compile(f"colour-{peg}") for peg in left[0]])


def test_hints_count_as_known(visit):
    player = visit("/play/practice")
    secret = secret_of(player, "practice")
    player.button(re.compile("^Hint")).click()
    expect_count(player, 216)
    player.slots.first.click()
    player.place(f"{int(secret[0]) % 6 + 1}111")
    expect(player.page.get_by_text("a hint gave another colour for slot 1")).to_be_visible()


def test_with_one_code_left_no_guess_is_called_a_probe(visit):
    player = open_with_secret(visit(), "practice", "2211")
    player.guess("1122")
    expect_count(player, 1)
    player.place("3456")
    expect(player.page.get_by_text("This can’t be the code")).to_contain_text("Only one code is left.")
    expect(player.page.get_by_text("probe")).to_have_count(0)


def test_on_a_wide_screen_it_sits_beside_the_board_and_pages_through_32768_codes(visit):
    player = visit("/play/expert", size=DESKTOP)
    player.find("switch", "Repeats").click()
    switch_coach(player)
    aside = player.page.get_by_role("complementary")
    expect(aside.get_by_text("32,768 codes left")).to_be_visible()
    player.button("Show the codes").click()
    player.button("Previous codes").click()
    expect(aside.get_by_text("32,761–32,768 of 32,768")).to_be_visible()
    player.assert_accessible()
    aside.get_by_role("button", name="brown, brown, brown, brown, brown").click()
    expect(aside.get_by_text("This row fits every clue so far.")).to_be_visible()


def test_a_game_that_was_ever_coached_sets_no_record_and_the_next_does(visit):
    player = visit("/settings")
    player.find("switch", re.compile("^Coach")).click()
    secret = secret_of(player.go("/play/classic"), "classic")
    expect_count(player, 360)
    player.guess("1122")
    switch_coach(player)
    expect(count_of(player)).to_have_count(0)
    player.page.reload()
    player.guess(secret)
    expect(player.page.get_by_text("Coached: no record")).to_be_visible()
    assert player.page.evaluate("Object.keys(localStorage).filter(key => key.includes('record'))") == []

    player.button("Play again").click()
    player.guess(secret_of(player, "classic"))
    expect(player.page.get_by_text("new record")).to_be_visible()
