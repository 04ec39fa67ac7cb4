"""From a game's end to its skill, its missed win and the player's graph; and the runs of puzzles."""

import re

import pytest
from playwright.sync_api import expect

from pegwise import solver
from pegwise.rules import Board
from tests.browser.known_secret import open_with_secret
from tests.browser.player_steps import details, device_of, open_tab, open_tile, play, shared_text
from tests.browser.taps import double_tap
from tests.browser.test_learning_lessons import answer, puzzle_rows
from tests.browser.test_offline import installed
from tests.browser.test_rooms import LISTEN
from tests.browser.visitor import DESKTOP, SMALL_PHONE
from tests.support.player import body_of
from tests.support.progress import narrow_to_one, play_carelessly

MISSED = re.compile(r"^One code was left at row \d")


def result(visitor):
    return visitor.page.locator(".ending")


def only_answer(visitor):
    rows = puzzle_rows(visitor)
    subtitle = visitor.page.locator("header").text_content().replace("\xa0", " ")
    board = Board(len(rows[0][0]), visitor.colours.count(), "no repeats" not in subtitle)
    [only] = solver.candidates(board, rows)
    return only


def solve(visitor, count, first=1):
    for place in range(first, first + count):
        expect(visitor.page.get_by_text(f"Puzzle {place}", exact=True)).to_be_visible()
        answer(visitor, only_answer(visitor))


def test_a_careless_game_leads_to_its_missed_win_and_five_to_a_skill_and_insights(visit, shared_server):
    player = shared_server.guest()
    for _ in range(4):
        player.read(f"/games/{play_carelessly(player)['id']}/summary")
    game, secret = narrow_to_one(player, player.guess(player.start(), "1111"))
    visitor = device_of(visit, shared_server, player, "/play/solo", size=SMALL_PHONE)
    expect(visitor.rows).to_have_count(len(game["rows"]))
    visitor.page.evaluate(LISTEN)
    play(visitor, "2222", secret)
    guesses = [*(row["code"] for row in game["rows"]), "2222", secret]
    skill, luck, *_ = solver.summarise(Board(4, 6, False), secret, guesses)
    expect(visitor.figure("skill")).to_have_text(str(int(skill)))
    expect(visitor.page.locator("html")).to_have_attribute(
        "data-heard", re.compile(f"Skill {int(skill)}.*5 wins")
    )
    expect(visitor.won).to_be_focused()
    expect(visitor.button("Play again")).to_be_in_viewport(ratio=0.99)
    visitor.assert_accessible()

    expect(details(visitor)).to_contain_text(
        re.compile(f"luck {int(luck + 0.5)} .*5 wins in a row: your best")
    )
    visitor.link(MISSED).click()
    expect(visitor.page.get_by_text("5 to solve")).to_be_visible()
    assert [code for code, *_ in puzzle_rows(visitor)] == guesses[:-2]
    visitor.button(re.compile("^Notes")).click()
    visitor.colours.first.click()
    expect(visitor.colours.first).to_have_accessible_name(re.compile("crossed out"))
    visitor.button(re.compile("^Notes")).click()
    answer(visitor, "1111")
    expect(visitor.page.get_by_role("alert")).to_contain_text("row 1 would have scored 4 exact")
    visitor.page.reload()
    expect(visitor.slots.last).to_have_accessible_name("Slot 4, orange")
    for _ in secret:
        visitor.page.keyboard.press("Backspace")
    visitor.place(secret)
    with visitor.page.expect_response("**/answer"):
        double_tap(visitor.submit)
    expect(visitor.find("heading", "Solved!")).to_be_focused()
    visitor.button("Next puzzle").click()
    visitor.button("Show the answer").click()
    expect(visitor.find("list", "How to find it")).to_contain_text("is fourth")
    visitor.assert_accessible()

    open_tab(visitor, "Play")
    expect(visitor.link(re.compile("^Your missed wins"))).to_contain_text("4 to solve")
    own = int(player.read("/me/progress")["skill"])
    open_tab(visitor, "Me")
    expect(visitor.figure("skill")).to_have_text(str(own))
    expect(visitor.find("region", "Skill")).to_contain_text(str(own))
    openings = visitor.find("region", "Weak openings")
    expect(openings).to_contain_text("In 5 of your last 5 games")
    visitor.assert_accessible()
    openings.get_by_role("link").first.click()
    expect(visitor.find("heading", "Review")).to_be_visible()
    visitor.page.go_back()
    visitor.link("Learn to open").click()
    expect(visitor.page).to_have_url("/learn/lessons/cover")


def test_classic_gets_its_figures_and_its_missed_win_and_makes_no_player(visit):
    visitor = open_with_secret(visit(size=DESKTOP), "classic", "6254")
    play(visitor, "1111", "2233", "1114", "4455", "2546", "1234", "6254")
    expect(details(visitor)).to_contain_text(re.compile(r"skill \d+ luck \d+"))
    message = shared_text(visitor, visitor.button("Send this code to a friend")).splitlines()
    assert re.fullmatch(r"Pegwise · 7/10 · Skill \d+", message[0])
    assert (message[1], message[7], len(message)) == ("➖➖➖➖", "⚫⚫⚫⚫", 9)
    assert visitor.context.cookies() == []

    visitor.page.route("**/api/**", lambda route: route.abort())
    visitor.page.reload()
    expect(result(visitor)).not_to_contain_text("skill")
    details(visitor)
    visitor.link(MISSED).click()
    answer(visitor, "6254")
    expect(visitor.page.get_by_text("That was the last one for now.")).to_be_visible()
    visitor.page.go_back()
    expect(result(visitor)).to_contain_text("Cracked in 7")
    expect(details(visitor).get_by_role("button", name="Send this code")).to_be_visible()
    expect(visitor.link(MISSED)).to_have_count(0)


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_a_win_is_celebrated_out_of_the_way_unless_motion_is_reduced(visit, motion, moves):
    visitor = open_with_secret(visit(reduced_motion=motion), "classic", "6254")
    visitor.page.evaluate(
        """() => {
            window.seen = [];
            addEventListener("animationstart", ({target}) => target.matches(".winning .key-peg")
                && seen.push(getComputedStyle(target).animationDelay));
            new MutationObserver(() => document.querySelector(".confetti")
                && (window.taps = getComputedStyle(document.querySelector(".confetti")).pointerEvents)
            ).observe(document.body, {childList: true});
        }"""
    )
    play(visitor, "6254")
    expect(result(visitor)).to_contain_text("First try, what luck!")
    visitor.page.wait_for_function("() => seen.length === 4 && !document.querySelector('.confetti')")
    assert visitor.page.evaluate("[new Set(seen).size, window.taps]") == ([4, "none"] if moves else [1, None])


def test_a_daily_is_set_beside_everyone_and_ones_groups(visit, server):
    ada, *others = (server.guest() for _ in range(3))
    code = body_of(ada.post("/groups", name="Cousins"))["code"]
    others[0].post(f"/groups/{code}/members")
    secret = others[0].resign(others[0].start("daily-challenge"))["secret"]
    others[1].guess(others[1].start("daily-challenge"), secret)
    visitor = device_of(visit, server, ada, "/play/daily-challenge")
    play(visitor, "1122" if secret != "1122" else "1123", secret)
    details(visitor)
    expect(visitor.find("region", "How everyone did")).to_contain_text("You beat 50% of the others")
    expect(visitor.find("list", "In your groups")).to_have_text("Cousins ahead of 1")
    visitor.assert_accessible()


def test_a_streak_and_a_storm_are_played_offline(visit, server):
    abroad = visit("/puzzles/streak", server=server, timezone_id="Europe/Berlin")
    visitor = installed(visit, server, size=SMALL_PHONE)
    server.stop()
    visitor.context.clock.install()
    open_tile(visitor, "Puzzle streak")
    for device in (visitor, abroad):
        double_tap(device.button("Today’s run"))
    assert puzzle_rows(visitor) == puzzle_rows(abroad)
    solve(visitor, 2)
    expect(visitor.page.get_by_text("Puzzle 3", exact=True)).to_be_visible()
    visitor.page.reload()
    solve(visitor, 1, first=3)
    expect(visitor.page.get_by_text("Puzzle 4", exact=True)).to_be_visible()
    visitor.assert_accessible()
    answer(visitor, puzzle_rows(visitor)[0][0])
    expect(visitor.find("heading", "Streak over: 3 solved")).to_be_focused()
    for said in ("row 1 would have scored 4 exact", "New personal best", "is first"):
        expect(visitor.page.locator("main")).to_contain_text(said)
    visitor.assert_accessible()
    line, grid, link = shared_text(visitor, visitor.button("Share")).splitlines()
    assert re.fullmatch(r"Pegwise · Puzzle streak · \d+ \w+ · 3 solved", line)
    assert (grid, link) == ("✅✅✅❌", f"{server.url}/puzzles/streak")

    open_tab(visitor, "Play")
    expect(visitor.link(re.compile("^Puzzle streak"))).to_contain_text("Best: 3")
    visitor.link(re.compile("^Puzzle storm")).click()
    visitor.button("New run").click()
    other_tab = visitor.context.new_page()
    other_tab.goto("/puzzles/storm")
    solve(visitor, 1)
    expect(other_tab.get_by_text("Puzzle 2", exact=True)).to_be_visible()
    other_tab.close()
    visitor.place(puzzle_rows(visitor)[0][0])
    double_tap(visitor.submit)
    expect(visitor.page.get_by_text("−10 s")).to_be_visible()
    visitor.assert_accessible()
    visitor.context.clock.fast_forward(170_000)
    expect(visitor.find("heading", "Time’s up: 1 solved")).to_be_visible()
    assert shared_text(visitor, visitor.button("Share")).splitlines()[1] == "✅❌"
    visitor.find("region", "Missed: try again").get_by_role("button", name="Puzzle 2").click()
    answer(visitor, only_answer(visitor))
    visitor.button("Back to the result").click()
    expect(visitor.find("heading", "Time’s up: 1 solved")).to_be_visible()
