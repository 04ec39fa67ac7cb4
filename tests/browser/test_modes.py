"""Each mode, played from its tile with only what the page says."""

import re

import pytest
from playwright.sync_api import expect

from pegwise.rules import Board
from tests.browser.player_steps import open_tile
from tests.browser.visitor import DESKTOP, SMALL_PHONE


@pytest.mark.parametrize(
    ("size", "language"), [(SMALL_PHONE, "fr"), (DESKTOP, "en")], ids=["phone", "desktop"]
)
def test_each_mode_is_won_and_one_is_lost(visit, size, language):
    player = visit(size=size, language=language)
    open_tile(player, "Solo")
    expect(player.find("heading", "Solo")).to_be_visible()
    tries = len(player.solve(Board(4, 6, False)))
    expect(player.won).to_be_focused()
    expect(player.figure("points")).to_have_text(f"+{100 + 10 * (12 - tries)}")

    for names, board in [
        (("Classic", "Classique"), Board(4, 6, False)),
        (("Expert", "Expert"), Board(5, 8, False)),
    ]:
        open_tile(player, *names)
        player.solve(board)
        expect(player.page.get_by_text(player.say("new record", "nouveau record"))).to_be_visible()

    open_tile(player, "Practice", "Entraînement")
    player.solve()
    expect(player.won).to_be_visible()

    open_tile(player, "Custom", "Personnalisé")
    player.find("group", "Number of colours", "Nombre de couleurs").get_by_label("4").check()
    player.button("Play", "Jouer").click()
    tries = len(player.solve(Board(4, 4)))
    expect(player.figure("points")).to_have_text(f"+{(3 * (200 - 10 * tries) + 2) // 4}")

    # No guess that repeats a colour can be Classic's secret.
    open_tile(player, "Classic", "Classique")
    for code in ["1122", "1133", "1144", "1155", "1166", "2233", "2244", "2255", "2266", "3344"]:
        player.guess(code, keyboard=True)
    expect(player.lost).to_be_visible()
    for row in player.rows.all()[-1 if size == SMALL_PHONE else 0 :]:
        expect(row).to_be_in_viewport(ratio=0.99)
    expect(player.rows).to_have_count(10)
    secret = (
        player.page.get_by_text(player.say("The code was", "Le code était")).locator("..").get_by_role("img")
    )
    expect(secret).to_be_in_viewport(ratio=1)


def test_a_game_is_won_by_keyboard_alone(visit):
    player = visit("/play", size=DESKTOP)
    keys = player.page.keyboard

    def tab_to(control):
        expect(control).to_be_visible()
        for _ in range(12):
            keys.press("Tab")
            if control.evaluate("element => element === document.activeElement"):
                return keys.press("Enter")
        raise AssertionError("Tab never reached it")

    tab_to(player.link(re.compile("^Solo")))
    player.solve(Board(4, 6, False), keyboard=True)
    expect(player.won).to_be_focused()
    tab_to(player.button("Play again"))
    expect(player.rows).to_have_count(0)
    player.guess("1122", keyboard=True)


def test_the_repeats_switch_applies_at_once_or_says_that_it_waits(visit):
    player = visit("/play/classic")
    expect(player.page.get_by_text("4 pegs · 6 colours · no repeats")).to_be_visible()
    player.place("1")
    player.find("switch", "Repeats").check()
    expect(player.page.get_by_text("4 pegs · 6 colours · repeats")).to_be_visible()
    player.find("switch", "Repeats").uncheck()
    player.guess("122")
    player.choose_from_menu(re.compile("^Repeats"))
    expect(player.page.get_by_role("dialog")).to_contain_text("applies to the next one")
    player.page.keyboard.press("Escape")
    expect(player.page.get_by_text("4 pegs · 6 colours · no repeats")).to_be_visible()
    player.give_up()
    player.button("Play again").click()
    expect(player.page.get_by_text("4 pegs · 6 colours · repeats")).to_be_visible()


def test_the_clock_runs_from_the_first_peg_and_only_in_view(visit):
    player = visit()
    page = player.page
    page.clock.install(time=0)
    player.go("/play/classic")
    page.clock.pause_at(60)
    clock = player.find("timer", "Time")
    expect(clock).to_have_text("0:00")

    def set_hidden(hidden):
        page.evaluate(
            """hidden => {
                Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    page.keyboard.press("1")
    page.clock.run_for(7_000)
    expect(clock).to_have_text("0:07")
    set_hidden(True)
    page.clock.run_for(30_000)
    set_hidden(False)
    page.clock.run_for(2_000)
    expect(clock).to_have_text("0:09")
    page.keyboard.press("Backspace")
    page.clock.resume()
    tries = len(player.solve(Board(4, 6, False), keyboard=True))
    player.go("/records")
    expect(player.find("region", "Classic")).to_contain_text(
        re.compile(rf"Without repeats{tries} tr\w+ · \d:\d\d")
    )


def test_three_hints_are_true_and_survive_a_reload(visit):
    player = visit("/play/practice")
    for left in (3, 2, 1):
        player.button(f"Hint, {left} left").click()
    player.page.reload()
    expect(player.button("Hint, 0 left")).to_be_disabled()
    for last in "123456":
        exact, _ = player.guess(last)
        assert exact >= 3
        if exact == 4:
            break
    expect(player.won).to_be_visible()


def test_the_custom_form_shows_its_figures_and_refuses_the_impossible(visit):
    player = visit("/custom")
    form = player.page.locator("main")
    expect(form).to_contain_text("Secrets1,296Multiplier× 1")
    player.find("group", "Pegs").get_by_label("5").check()
    player.find("group", "Number of colours").get_by_label("4").check()
    expect(form).to_contain_text("Secrets1,024Multiplier× 1.4")
    player.find("switch", re.compile("^Repeats")).uncheck()
    expect(form.get_by_role("alert")).to_contain_text("5 pegs from 4 colours is impossible without repeats")
    expect(player.button("Play")).to_be_disabled()
    expect(form).to_contain_text("Impossible rulesSecrets0Multiplier–Best win–")
    player.find("group", "Number of colours").get_by_label("8").check()
    expect(form).to_contain_text("Secrets6,720Multiplier× 1.8")
    player.button("Play").click()
    player.guess("88777")

    player.choose_from_menu("Change the rules")
    player.find("slider", "Attempts").fill("3")
    player.button("Play").click()
    player.button("Give it up and start").click()
    expect(player.find("group", "Row 1 of 3")).to_be_visible()


def test_a_code_is_sent_as_a_link_from_a_plain_http_address(visit, shared_server):
    sender = visit("/try", base_url=f"http://home.test:{shared_server.port}")
    assert sender.page.evaluate("isSecureContext") is False
    sender.place("6125")
    sender.button("Send the link").click()
    link = sender.find("textbox", "Copy this text and send it").input_value().split()[-1]
    assert re.fullmatch(r"http://home\.test:\d+/try/[a-z]+", link)

    friend = visit(link)
    assert friend.guess("6152") == (2, 2)
    friend.page.reload()
    assert friend.guess("6125") == (4, 0)
    expect(friend.page.get_by_text("Unscored")).to_be_visible()
    expect(friend.go(link[:-1]).find("heading", "This link is damaged")).to_be_visible()
    friend.go(link.split("/try")[0] + "/play/solo").guess("1122")
