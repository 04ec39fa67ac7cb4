"""A game outlives reloads, tabs, bad storage and a bad network."""

import json
import re

import pytest
from playwright.sync_api import expect

from pegwise.rules import Board

GUESSES = "**/api/v1/games/*/guesses"


@pytest.mark.parametrize("mode", ["classic", "solo"])
def test_the_game_the_half_made_row_and_a_setting_survive(visit, mode):
    player = visit(f"/play/{mode}?lang=fr")
    player.language = "fr"
    clue = player.guess("1122")
    player.place("34")
    player.choose_from_menu("Settings", "Réglages")
    player.find("radio", "Dark", "Sombre").check()
    player.button("Back", "Retour").click()
    player.page.reload()
    expect(player.slots.nth(1)).to_have_accessible_name("Case 2, rouge")
    player.page.close()
    player.page = player.context.new_page()
    player.go(f"/play/{mode}")
    expect(player.status).to_have_text(re.compile(rf"{clue[0]} bien placés?, {clue[1]} mal placés?"))
    expect(player.page.locator("html")).to_have_css("background-color", "rgb(21, 26, 27)")
    player.guess("55")
    expect(player.rows.last.get_by_role("img")).to_have_accessible_name(re.compile("^vert, rouge"))


@pytest.mark.parametrize(
    "damage",
    ["text => text.slice(0, 60)", "() => 'not JSON'", "text => text.replace('1122', '1199')"],
    ids=["cut short", "not JSON", "illegal"],
)
def test_a_damaged_game_gives_a_fresh_board_and_keeps_the_rest(visit, damage):
    player = visit("/play/classic?lang=en", language="fr")
    player.language = "en"
    player.solve(Board(4, 6, False), keyboard=True)
    player.button("Play again").click()
    player.guess("1122", keyboard=True)
    player.page.evaluate(f"key => localStorage[key] = ({damage})(localStorage[key])", "pegwise.game.classic")
    player.page.reload()
    expect(player.page.get_by_role("alert")).to_contain_text("was damaged")
    expect(player.rows).to_have_count(0)
    player.guess("1122", keyboard=True)
    expect(player.go("/records").find("region", "Classic")).to_contain_text(re.compile(r"\d tr\w+ · "))


@pytest.mark.parametrize(
    "sabotage",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('denied') }})",
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
    ],
    ids=["blocked", "full"],
)
def test_storage_that_fails_never_stops_a_game(visit, sabotage):
    player = visit()
    player.context.add_init_script(sabotage)
    for mode in ("classic", "solo"):
        expect(player.go(f"/play/{mode}").page.get_by_role("alert")).to_contain_text("full or blocked")
        player.solve(Board(4, 6, False), keyboard=True)
        expect(player.won).to_be_visible()


def test_nothing_in_the_page_its_storage_or_its_traffic_holds_the_secret(visit):
    player = visit()
    answers = []
    player.page.on("response", lambda response: answers.append(response))
    player.go("/play/solo").guess("1122")
    player.guess("3344")
    hosts = {answer.url.split("/")[2] for answer in answers}
    seen = [answer.text() for answer in answers if "/api/" in answer.url]
    seen += [player.page.content(), json.dumps(player.context.storage_state())]
    with player.page.expect_response("**/resignation") as ending:
        player.give_up()
    secret = ending.value.json()["secret"]
    # As a value: the same four digits can turn up by chance in an id or a time.
    assert [text for text in seen if re.search(rf"[\"'>]{secret}[\\\"'<]", text)] == []
    assert any(re.search(r"\\\"1122\\\"", text) for text in seen)
    assert len(hosts) == 1


def test_a_row_sent_with_the_network_down_becomes_exactly_one_row(visit):
    player = visit("/play/solo")
    player.guess("1122")
    player.context.set_offline(True)
    player.place("3344")
    player.submit.click()
    expect(player.page.get_by_text("Not sent")).to_be_visible()
    expect(player.rows).to_have_count(1)
    player.assert_accessible()
    player.context.set_offline(False)
    expect(player.rows).to_have_count(2)
    expect(player.page.get_by_text("Not sent")).to_be_hidden()
    player.page.reload()
    player.guess("5566")
    expect(player.rows).to_have_count(3)


def test_a_guess_whose_answer_is_lost_is_played_once_even_after_a_reload(visit):
    def lose_answer(route):
        route.fetch()
        route.abort()

    player = visit("/play/solo")
    player.page.route(GUESSES, lose_answer)
    player.place("1122")
    player.submit.click()
    expect(player.page.get_by_text("Not sent")).to_be_visible()
    player.go("/healthz").page.unroute_all(behavior="ignoreErrors")
    expect(player.go("/play/solo").rows).to_have_count(1)
    player.guess("3344")
    expect(player.rows).to_have_count(2)


def test_a_row_overtaken_on_another_device_comes_back_to_the_player(visit):
    phone = visit("/play/solo")
    phone.guess("1122")
    laptop = visit()
    laptop.context.add_cookies(phone.context.cookies())
    expect(laptop.go("/play/solo").rows).to_have_count(1)
    laptop.guess("3344")
    phone.place("5566")
    phone.submit.click()
    expect(phone.page.get_by_role("alert")).to_contain_text("your row was not played")
    expect(phone.rows).to_have_count(2)
    expect(phone.slots.last).to_have_accessible_name("Slot 4, lilac")


@pytest.mark.parametrize("mode", ["classic", "solo"])
def test_two_tabs_show_one_game(visit, mode):
    player = visit(f"/play/{mode}")
    player.guess("1122")
    first, player.page = player.page, player.context.new_page()
    expect(player.go(f"/play/{mode}").rows).to_have_count(1)
    player.guess("3344")
    second, player.page = player.page, first
    expect(player.rows).to_have_count(2)
    player.give_up()
    player.page = second
    expect(player.lost).to_be_visible()
