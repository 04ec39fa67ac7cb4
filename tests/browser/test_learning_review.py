import math
import re

import pytest
from playwright.sync_api import expect

from pegwise import solver
from pegwise.rules import Board
from tests.browser.known_secret import open_with_secret
from tests.browser.visitor import SMALL_PHONE

SECRET, GUESSES = "3625", ["1144", "1144", "2356", "3625"]


def address(guesses=GUESSES, palette="vivid", attempts=10):
    return f"/review#v1-{palette}-4-6-{attempts}-1-" + "-".join([SECRET, *guesses])


def cards(player):
    return player.find("list", "Row by row", "Ligne par ligne").locator("> li")


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_review_and_a_retry(visit, language):
    player = visit(address(), language=language, size=SMALL_PHONE)
    skill, luck = player.say(("Skill", "Luck"), ("Logique", "Chance"))
    for index, row in enumerate(solver.review(Board(), SECRET, GUESSES)):
        card = cards(player).nth(index)
        expect(card).to_contain_text(
            re.compile(rf"{skill}\s*{math.floor(row.skill)}{luck}\s*{math.floor(row.luck + 0.5)}")
        )
        expect(card).to_contain_text(f"→ {row.after}")
        expect(card.get_by_text(player.say("Better:", "Mieux"))).to_have_count(1 if row.best else 0)
    expect(cards(player).first).to_contain_text(player.say("No orange or red", "Pas d’orange, ni de rouge"))
    player.assert_accessible()

    player.link("Retry from here: row 3", re.compile(r"^Rejouer d’ici.+3$")).click()
    expect(player.rows).to_have_count(2)
    player.guess("2222")
    player.page.reload()
    expect(player.rows).to_have_count(3)
    player.assert_accessible()
    player.guess(SECRET)
    expect(player.page.get_by_text(player.say("Unscored", "Sans points"))).to_be_visible()
    player.button("Back to the review", "Retour à l’analyse").click()
    player.link("Retry from here: row 1", re.compile(r"^Rejouer d’ici.+1$")).click()
    expect(player.submit).to_be_visible()
    expect(player.rows).to_have_count(0)


@pytest.mark.parametrize(("mode", "fifth"), [("classic", "black"), ("solo", "blue")])
def test_an_end_screen_leads_to_a_review_in_its_palette_that_survives_a_reload(visit, mode, fifth):
    player = visit(f"/play/{mode}")
    player.guess("5511")
    player.give_up()
    player.link("Review").click()
    expect(player.find("heading", "Not cracked after 1 try")).to_be_visible()
    player.page.reload()
    expect(cards(player).first).to_contain_text("Skill")
    expect(cards(player).first).to_contain_text("360 →")
    expect(cards(player).get_by_role("img").first).to_have_accessible_name(
        f"{fifth}, {fifth}, orange, orange"
    )


def test_a_practice_review_counts_each_hint_from_the_row_at_which_it_was_taken(visit):
    player = open_with_secret(visit(), "practice", SECRET)
    player.guess("1144")
    for _ in range(3):
        player.button(re.compile("^Hint")).click()
    expect(player.button("4 codes left")).to_be_visible()
    player.guess("2")
    player.guess("5")
    player.link("Review").click()
    expect(cards(player).last).to_contain_text("Skill")
    expect(cards(player)).to_contain_text(["1,296 → 256", "4 → 3", "3 → 1"])
    expect(cards(player).filter(has_text="Known from hints")).to_contain_text(["4 → 3"])
    hints = [(2, 1), (2, 2), (2, 3)]
    hinted = solver.review(Board(), SECRET, ["1144", "3622"], hints)[1]
    expect(cards(player).nth(1)).to_contain_text(re.compile(rf"Skill\s*{math.floor(hinted.skill)}Luck"))


def test_a_review_names_its_player_and_tells_a_colour_that_must_be_there(visit):
    player = visit("/review#v1-vivid-4-4-10-1-3224-4412-1143&player=Zo%C3%A9")
    expect(player.page.get_by_text("Played by Zoé")).to_be_visible()
    expect(cards(player).nth(1)).to_contain_text("At least one yellow peg")


def test_a_game_longer_than_the_solver_takes(visit):
    player = visit(address(["1144"] * 31 + ["2356", SECRET], attempts=0))
    expect(cards(player).nth(29)).to_contain_text("Skill")
    expect(player.page.get_by_text("cover the first 30 rows")).to_be_visible()
    expect(cards(player)).to_have_count(33)
    left = len(solver.candidates(Board(), [("1144", 0, 0), ("2356", 0, 4)]))
    expect(cards(player).nth(31)).to_contain_text(f"256 → {left}")
    expect(cards(player).nth(31)).not_to_contain_text("Skill")


def test_without_the_server_the_counts_stay_and_a_busy_solver_is_asked_again(visit):
    player = visit()
    player.page.route("**/solver/reviews", lambda route: route.abort())
    player.go(address())
    expect(player.page.get_by_role("alert")).to_contain_text("The server can’t be reached")
    expect(cards(player).first).to_contain_text("1,296 → 256")

    player.page.unroute("**/solver/reviews")
    busy = {"status": 429, "code": "solver_busy", "detail": "busy"}
    player.page.route("**/solver/reviews", lambda route: route.fulfill(status=429, json=busy), times=1)
    player.button("Try again").click()
    expect(cards(player).first).to_contain_text("Skill")


def test_a_damaged_address_says_so(visit):
    player = visit(address()[:-2])
    expect(player.find("heading", "This review can’t be opened")).to_be_visible()
    player.go(address().replace("/review", "/review/5"))
    expect(player.find("heading", "This review can’t be opened")).to_be_visible()
