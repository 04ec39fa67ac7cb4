"""The presets, Bulls and Cows, digits on the pegs, and a real box in the Assistant."""

import re

import pytest
from playwright.sync_api import expect

from pegwise.rules import PRESETS, Row
from pegwise.solver import advise
from tests.browser.known_secret import open_with_secret
from tests.browser.visitor import SMALL_PHONE

NAMES = {
    "children": "Children",
    "standard": "Standard",
    "blanks": "With blanks",
    "super": "Super",
    "super-blanks": "Super with blanks",
    "giant": "Giant",
    "bulls-and-cows": "Bulls and Cows",
}
BULLS = {"colours": 10, "repeats": False, "guesses": "distinct"}
LINK_TO_0123, LINK_TO_090817 = "/try/whcdskqtnngjqc", "/try/wgkdgdchhbdlkg"


def pick(player, group, option):
    player.find("group", group).get_by_role("radio", name=option, exact=True).check()


def win(player, board, *, keyboard):
    rows = []
    while not rows or rows[-1].exact < board.pegs:
        guess = advise(board, rows).next
        rows.append(Row(guess, *player.guess(guess, keyboard=keyboard or bool(rows))))
    expect(player.won).to_be_visible()


@pytest.mark.parametrize("preset", NAMES)
def test_each_preset_is_won_on_the_smallest_phone(visit, preset):
    player, board = visit("/custom", size=SMALL_PHONE), PRESETS[preset]
    pick(player, "Well-known boards", NAMES[preset])
    player.button("Play").click()
    expect(player.colours).to_have_count(board.colours)
    expect(player.slots).to_have_count(board.pegs)
    for control in (*player.colours.all(), *player.slots.all(), player.submit):
        expect(control).to_be_in_viewport(ratio=1)
    win(player, board, keyboard=False)
    player.page.reload()
    expect(player.won).to_be_visible()


def test_every_peg_has_its_own_symbol_and_name_and_keys_9_and_0_place_the_last_two(visit):
    player = visit(LINK_TO_090817, size=SMALL_PHONE)
    expect(player.colours).to_have_count(10)
    assert len({path.get_attribute("d") for path in player.colours.locator("path").all()}) == 10
    expect(player.colours.nth(8)).to_have_accessible_name("grey, heart")
    expect(player.colours.nth(9)).to_have_accessible_name("plum, moon")
    assert player.guess("009999", keyboard=True) == (1, 2)
    player.page.keyboard.type("09")
    player.page.reload()
    expect(player.slots.nth(0)).to_have_accessible_name("Slot 1, plum")
    player.assert_accessible()


@pytest.mark.parametrize("language", ["en", "fr"])
def test_bulls_and_cows_is_a_tap_from_home_and_says_why_a_repeat_cannot_be_sent(visit, language):
    player = open_with_secret(visit(language=language, size=SMALL_PHONE), "bulls-and-cows", "0123", **BULLS)
    player.go("/play").link(re.compile("^(Bulls and Cows|Taureaux et vaches)")).click()
    expect(player.colours).to_have_text(list("1234567890"))
    expect(player.page.get_by_role("main")).not_to_contain_text(re.compile("colour|couleur", re.I))
    player.place("0110")
    expect(player.page.get_by_role("alert")).to_contain_text(
        player.say("can’t repeat a digit: 1 is", "ne répète aucun chiffre")
    )
    expect(player.submit).to_be_disabled()
    player.page.keyboard.press("Enter")
    player.assert_accessible()
    expect(player.rows).to_have_count(0)
    for _ in range(2):
        player.button("Remove the last peg", "Retirer le dernier pion").click()
    assert player.guess("32") == (2, 2)
    expect(player.page.get_by_role("main")).to_contain_text(
        player.say("2 bulls, 2 cows", "2 taureaux, 2 vaches")
    )
    expect(player.status).to_have_text(player.say("2 exact, 2 misplaced", "2 bien placés, 2 mal placés"))
    player.page.reload()
    player.guess("0123")
    expect(player.page.get_by_text(re.compile("new record|nouveau record")).first).to_be_visible()
    player.link("Review", "Analyse").click()
    expect(player.find("img", "0, 1, 2, 3").first).to_be_visible()
    expect(
        player.page.get_by_text("5,040 →" if language == "en" else re.compile(r"5\s040 →"))
    ).to_be_visible()


def test_a_link_keeps_its_leading_zero(visit):
    player = visit(LINK_TO_0123)
    assert player.guess("0123", keyboard=True) == (4, 0)


def test_the_coach_and_the_review_count_a_million_codes(visit):
    player = visit(LINK_TO_090817)
    player.button("Menu").click()
    player.find("switch", re.compile("^Coach")).check()
    player.page.keyboard.press("Escape")
    expect(player.button("1,000,000 codes left")).to_be_visible()
    rows = [Row("112345", *player.guess("112345"))]
    left = advise(PRESETS["giant"], rows).remaining
    expect(player.button(f"{left:,} codes left")).to_be_visible()
    player.guess("090817", keyboard=True)
    player.link("Review").click()
    expect(player.page.get_by_text(f"Codes left: from 1,000,000 to {left:,}")).to_be_attached()
    expect(player.page.get_by_text("compared with a shortlist")).to_be_visible()


def test_a_setting_puts_digits_on_every_board(visit):
    player = visit("/settings")
    player.find("switch", re.compile("^Digits on the pegs")).check()
    player.go("/play/classic")
    expect(player.colours).to_have_text(list("123456"))
    player.guess("1624")
    expect(player.rows.first.get_by_role("img")).to_have_accessible_name("1, 6, 2, 4")


def test_the_assistant_takes_a_box_with_a_blank_and_clues_that_count_all_found(visit):
    player = visit("/assistant", size=SMALL_PHONE)
    player.page.get_by_text("4 pegs").click()
    pick(player, "Well-known boards", "With blanks")
    player.find("combobox", "Colour 1").select_option("black")
    pick(player, "Its clues", "Exact and found in all")
    player.assert_accessible()
    player.place("1257")
    pick(player, "Exact", "2")
    pick(player, "Found in all", "1")
    player.button("Add the row").click()
    expect(player.page.get_by_role("alert")).to_contain_text("the 1 found in all must include the 2 exact")
    pick(player, "Exact", "1")
    pick(player, "Found in all", "3")
    player.button("Add the row").click()
    player.page.reload()
    row = player.find("list", "Rows entered").get_by_role("listitem")
    expect(row).to_contain_text(re.compile(r"1 exact\W*3 found"))
    expect(row.get_by_role("img")).to_have_accessible_name("black, blue, red, blank")
    left = advise(PRESETS["blanks"], [("1257", 1, 2)]).remaining
    expect(player.find("heading", f"{left} codes left")).to_be_visible()
    player.button("Edit row 1").click()
    expect(player.find("group", "Found in all").get_by_role("radio", name="3")).to_be_checked()
