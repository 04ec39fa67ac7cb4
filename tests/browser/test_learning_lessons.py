import re

import pytest
from playwright.sync_api import expect

from pegwise import solver
from pegwise.rules import COLOUR_NAMES, Board
from tests.browser.player_steps import open_tile
from tests.browser.visitor import CLUE, SMALL_PHONE

# For each lesson's steps: a clue to give, a row to play, or a button to press.
ANSWERS = [
    [(1, 1), (1, 1), (0, 3)],
    ["1234", "3456", ["16"]],
    [["3"], ["2"], "4321"],
    ["1235", ["red", "rouge"], ["lilac", "lilas"]],
    [["Row 2", "Ligne 2"], "3526", "2516"],
]


def answer(player, given):
    if isinstance(given, list):
        player.button(*given).click()
    elif isinstance(given, str):
        expect(player.submit).to_be_visible()
        player.page.keyboard.type(given + "\n")
    else:
        for group, value in zip((("Exact", "Bien placés"), ("Misplaced", "Mal placés")), given, strict=True):
            player.find("group", *group).get_by_role("radio", name=str(value)).check()
        player.button("Check", "Vérifier").click()


def go_on(player):
    expect(player.find("heading", "That’s it", "C’est ça")).to_be_focused()
    player.page.locator(".verdict").get_by_role("button").click()


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_five_lessons_with_progress_kept(visit, language):
    player = visit(language=language, size=SMALL_PHONE)
    open_tile(player, "Lessons", "Leçons")
    expect(player.link("Start", "Commencer")).to_be_visible()
    player.assert_accessible()
    player.link("Start", "Commencer").click()
    answer(player, (2, 1))
    expect(player.page.get_by_role("alert")).to_contain_text(player.say("Count the exact", "Recomptez"))
    player.assert_accessible()
    for lesson, steps in enumerate(ANSWERS, 1):
        for step, given in enumerate(steps, 1):
            if (lesson, step) == (2, 2):
                player.page.reload()
            expect(
                player.page.get_by_text(re.compile(rf"(Lesson|Leçon) {lesson} · \S+ {step} "))
            ).to_be_visible()
            if (lesson, step) == (4, 2):
                player.assert_accessible()
            answer(player, given)
            if (lesson, step) == (5, 1):
                player.assert_accessible()
            go_on(player)
    expect(player.find("heading", "Easy puzzle", "Énigme facile")).to_be_visible()
    player.go("/learn")
    expect(player.find("img", "Done", "Terminée")).to_have_count(5)


def test_a_reload_keeps_the_step_and_its_half_built_row_even_in_a_lesson_played_again(visit):
    player = visit("/learn/lessons/cover")
    for given in ANSWERS[1]:
        answer(player, given)
        go_on(player)
    player.go("/learn/lessons/cover")
    expect(player.slots.first).to_have_accessible_name("Slot 1, empty")
    answer(player, "1234")
    go_on(player)
    player.place("34")
    player.page.reload()
    expect(player.page.get_by_text("step 2 of 3")).to_be_visible()
    answer(player, "55")
    expect(player.rows.last.get_by_role("img")).to_have_accessible_name("green, red, blue, blue")


def puzzle_rows(player):
    expect(player.submit).to_be_visible()
    names = COLOUR_NAMES["vivid", "en"]
    return [
        (
            "".join(
                str(names.index(name) + 1)
                for name in row.get_by_role("img").get_attribute("aria-label").split(", ")
            ),
            *map(int, CLUE.search(row.text_content()).groups()),
        )
        for row in player.rows.all()
    ]


@pytest.mark.parametrize(("grade", "board"), [("easy", Board(4, 5, False)), ("hard", Board(5, 8))])
def test_a_puzzle_and_its_row_survive_a_reload_and_it_explains_a_miss_and_has_one_answer(visit, grade, board):
    player = visit(f"/learn/puzzles/{grade}", size=SMALL_PHONE)
    rows = puzzle_rows(player)
    player.place(rows[0][0][:2])
    player.page.reload()
    assert puzzle_rows(player) == rows
    [only] = solver.candidates(board, rows)

    answer(player, rows[0][0][2:])
    expect(player.page.get_by_role("alert")).to_contain_text(f"row 1 would have scored {board.pegs} exact")
    player.assert_accessible()
    for _ in only:
        player.page.keyboard.press("Backspace")
    answer(player, only)
    expect(player.find("heading", "Solved!")).to_be_focused()
    player.button("Next puzzle").click()
    assert puzzle_rows(player) != rows
    expect(player.slots.first).to_have_accessible_name("Slot 1, empty")
    player.button("Show the answer").click()
    expect(player.find("heading", "The answer")).to_be_focused()
    player.page.reload()
    expect(player.find("heading", "The answer")).to_be_visible()
    expect(player.page.get_by_text("1 solved")).to_be_visible()
