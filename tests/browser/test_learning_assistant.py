import json
import re

import pytest
from playwright.sync_api import expect

from pegwise import solver
from pegwise.rules import COLOUR_NAMES, Board
from tests.browser.known_secret import saved_secret
from tests.browser.player_steps import wrong_guesses
from tests.browser.taps import double_tap
from tests.browser.visitor import SMALL_PHONE


def choose(player, group, value):
    player.find("group", *group).get_by_role("radio", name=str(value)).check()


def give_clue(player, exact, misplaced):
    choose(player, ("Exact", "Bien placés"), exact)
    choose(player, ("Misplaced", "Mal placés"), misplaced)


def enter(player, code, exact, misplaced):
    player.place(code)
    give_clue(player, exact, misplaced)
    player.button("Add the row", "Ajouter la ligne").click()


def entered(player):
    return player.find("list", "Rows entered", "Lignes saisies").get_by_role("listitem")


def left(player, codes):
    return player.find("heading", f"{codes} codes left", f"{codes} codes possibles")


@pytest.mark.parametrize("language", ["en", "fr"])
def test_correcting_a_row_keeps_the_next(visit, language):
    player = visit("/play", language=language, size=SMALL_PHONE)
    player.link(re.compile("^Assistant")).click()
    enter(player, "1122", 0, 0)
    enter(player, "1344", 0, 1)
    expect(left(player, 54)).to_be_visible()

    player.button("Edit row 1", "Modifier la ligne 1").click()
    give_clue(player, 1, 0)
    player.assert_accessible()
    player.button("Save the row", "Enregistrer la ligne").click()
    expect(left(player, 44)).to_be_visible()
    player.page.reload()
    expect(entered(player)).to_have_count(2)

    best = solver.advise(Board(), [("1122", 1, 0), ("1344", 0, 1)]).next
    names = [COLOUR_NAMES["vivid", language][int(peg) - 1] for peg in best]
    expect(player.find("region", "Advice", "Conseil").get_by_role("img")).to_have_accessible_name(
        ", ".join(names)
    )
    player.button("Use it", "Le jouer").click()
    for slot, name in zip(player.slots.all(), names, strict=True):
        expect(slot).to_have_accessible_name(re.compile(f"{name}$"))


def test_rows_in_conflict_are_marked_and_can_be_removed(visit):
    player = visit("/assistant")
    for row in (("1111", 0, 0), ("3456", 0, 1), ("1122", 3, 0)):
        enter(player, *row)
    expect(player.page.get_by_text("Rows 1 and 3 contradict each other")).to_be_visible()
    expect(entered(player)).to_have_class(["row marked", "row", "row marked"])
    player.assert_accessible()
    player.button("Remove row 1").click()
    expect(left(player, len(solver.candidates(Board(), [("3456", 0, 1), ("1122", 3, 0)])))).to_be_visible()
    player.button("Clear").click()
    player.button("Remove them").click()
    expect(left(player, "1,296")).to_be_visible()


def test_each_refusal_names_its_cause_and_the_rows_stay(visit):
    player = visit("/assistant")
    rows = [{"code": "1166", "exact": 1, "misplaced": 0}] * 29
    saved = {"format": 1, "value": {"board": {"pegs": 4, "colours": 6, "repeats": True}, "rows": rows}}
    player.page.evaluate("text => localStorage.setItem('pegwise.assistant', text)", json.dumps(saved))
    player.page.reload()
    alert, add = player.page.get_by_role("alert"), player.button("Add the row")

    enter(player, "1234", 3, 1)
    expect(alert).to_contain_text("the last peg has no other place to go")
    give_clue(player, 3, 2)
    add.click()
    expect(alert).to_contain_text("it counts 5 pegs, and a row has only 4")
    give_clue(player, 1, 1)
    add.click()
    enter(player, "1235", 1, 1)
    expect(alert).to_contain_text("at most 30 rows")

    player.page.locator("summary").click()
    choose(player, ("Pegs",), 5)
    expect(player.page.get_by_text("don’t fit a board of 5 pegs and 6 colours")).to_be_visible()
    choose(player, ("Number of colours",), 4)
    player.find("switch", re.compile("^Repeats")).click()
    expect(player.page.get_by_text("5 pegs from 4 colours is impossible without repeats")).to_be_visible()
    expect(entered(player)).to_have_count(30)


def test_a_typed_clue_a_half_built_row_and_a_removed_row_are_not_lost(visit):
    player = visit("/assistant")
    player.place("1122")
    player.find("group", "Exact").get_by_role("radio", checked=True).focus()
    player.page.keyboard.type("2\n")
    expect(entered(player)).to_contain_text(["2 exact, 0 misplaced"])
    enter(player, "3456", 0, 1)
    enter(player, "1155", 1, 0)

    player.button("Edit row 3").click()
    player.slots.last.click()
    give_clue(player, 1, 1)
    player.page.reload()
    double_tap(player.button("Remove row 1"))
    expect(entered(player)).to_have_count(2)
    player.button("Remove row 1").click()
    expect(player.find("heading", "Editing row 1")).to_be_visible()
    player.assert_accessible()
    player.button("Undo").click()
    player.button("Undo").click()
    expect(player.button("Undo")).to_have_count(0)
    player.place("6")
    player.button("Save the row").click()
    expect(entered(player)).to_contain_text(["2 exact, 0 mis", "0 exact, 1 mis", "1 exact, 1 mis"])
    expect(entered(player).last.get_by_role("img")).to_have_accessible_name("orange, orange, blue, lilac")


# Counts every state of the page, however short, in which it tells anything about two rows or more.
WATCH_FOR_ADVICE = """() => {
    window.timesAdvised = 0;
    new MutationObserver(() => {
        const told = /codes? left|Show the codes|No code fits/.test(document.body.textContent);
        if (told && document.querySelectorAll(".entered-rows li").length > 1) window.timesAdvised++;
    }).observe(document.body, { childList: true, characterData: true, subtree: true });
}"""


def test_it_tells_nothing_about_an_open_game_even_for_a_moment_or_offline(visit):
    player = visit("/play/solo")
    first, _, third = [(code, *player.guess(code)) for code in ("1122", "3344", "5566")]
    declined = player.page.get_by_role("alert").filter(has_text="a game that you are still playing")
    player.page.route("**/solver/advice", lambda route: route.abort())
    player.go("/assistant").page.evaluate(WATCH_FOR_ADVICE)
    enter(player, *third)
    expect(player.find("region", "Advice")).to_contain_text("codes left")
    enter(player, *first)
    expect(declined).to_be_visible()

    player.page.unroute("**/solver/advice")
    with player.page.expect_response("**/solver/advice") as answer:
        enter(player, *first)
    assert answer.value.status == 409
    expect(declined).to_be_visible()
    assert player.page.evaluate("timesAdvised") == 0

    player.go("/play/solo").give_up()
    expect(player.lost).to_be_visible()
    player.page.route("**/solver/advice", lambda route: route.abort(), times=1)
    player.go("/assistant")
    player.button("Try again").click()
    expect(player.find("region", "Advice")).to_contain_text(re.compile("codes? left"))


def test_a_change_to_found_in_all_asks_about_the_earlier_rows(visit):
    player = visit("/assistant")
    expect(player.slots).to_have_count(4)
    player.page.keyboard.type("1234")
    player.find("group", "Exact").get_by_role("radio", name="0").press("1")
    player.find("group", "Misplaced").get_by_role("radio", name="0").press("2")
    player.page.keyboard.press("Enter")
    player.page.keyboard.type("5")
    expect(player.slots.first).to_have_accessible_name("Slot 1, blue")

    player.page.locator("summary").click()
    choose(player, ("Its clues",), "Exact and found in all")
    player.page.get_by_role("dialog").get_by_role("button", name="Exact and found in all").click()
    expect(entered(player)).to_contain_text(["1 exact 2 found"])
    expect(left(player, len(solver.candidates(Board(), [("1234", 1, 1)])))).to_be_visible()
    player.assert_accessible()


@pytest.mark.parametrize("network", ["up", "down"])
def test_an_unranked_solo_is_declined_whatever_its_colours_are_called(visit, network):
    player = visit()
    player.page.route("**/api/**", lambda route: route.abort())
    secret = saved_secret(player.go("/play/solo"), "solo-unranked")
    rows = {code: player.guess(code) for code in wrong_guesses(secret, 2)}
    if network == "up":
        player.page.unroute("**/api/**")
    player.go("/assistant")
    for code, clue in rows.items():
        enter(player, code.translate(str.maketrans("123456", "345612")), *clue)
    expect(player.page.get_by_text("rows of a game that you are still playing")).to_be_visible()
    expect(player.find("region", "Advice")).to_have_count(0)
