import re

import pytest
from playwright.sync_api import expect

from tests.browser.duelling import rival_rows, rival_strip, secrets_shown, set_secret

OUTCOME = re.compile("^(You win|You lose|A draw)")


@pytest.mark.parametrize("level", ["Easy", "Medium", "Hard", "Perfect"])
def test_each_level_is_played_to_the_end(visit, level):
    visitor = visit("/duels/computer")
    visitor.find("radio", level).check()
    set_secret(visitor, "3456", "Start the duel")
    mine = len(visitor.solve(keyboard=True))
    heading = visitor.find("heading", OUTCOME)
    expect(heading).to_be_visible()
    expect(visitor.find("heading", f"{level} computer")).to_have_count(2)
    cracked = "4 exact" in rival_rows(visitor).last.text_content()
    theirs = rival_rows(visitor).count() if cracked else 11
    expect(heading).to_contain_text(
        "A draw" if mine == theirs else "You win" if mine < theirs else "You lose"
    )
    assert secrets_shown(visitor)[1] == "green, red, blue, lilac"


def test_its_rows_keep_pace_and_a_second_duel_leads_to_the_first(visit):
    visitor = visit("/duels/computer")
    visitor.find("radio", "Easy").check()
    visitor.assert_accessible()
    set_secret(visitor, "3456", "Start the duel")
    expect(rival_strip(visitor, "Easy computer")).to_contain_text("No row to show yet")

    set_secret(visitor.go("/duels/computer"), "1234", "Start the duel")
    expect(visitor.page.get_by_role("alert")).to_contain_text("You have a duel under way")
    visitor.link("Open that duel").click()
    # One secret in 1,296 ends the duel here, for either side.
    if visitor.guess("1122") != (4, 0):
        expect(rival_strip(visitor, "Easy computer")).to_contain_text(re.compile("Row 1|Cracked in 1"))
        rival_strip(visitor, "Easy computer").click()
        expect(rival_rows(visitor)).to_have_count(1)
        visitor.page.keyboard.press("Escape")
        visitor.give_up()
        expect(visitor.find("heading", "You lose")).to_be_visible()
    visitor.link("Rematch").click()
    set_secret(visitor, "1234", "Start the duel")
    expect(rival_strip(visitor, "Easy computer")).to_contain_text("No row to show yet")
