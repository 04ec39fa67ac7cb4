"""Every mode's finished game stays on its board, and no other starts, until the player asks."""

import re
from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from pegwise.rules import Board, score
from tests.browser.duelling import set_secret
from tests.browser.known_secret import saved_secret
from tests.browser.player_steps import device_of, link_to, open_tile, play, todays_secret
from tests.browser.taps import double_tap
from tests.support.duels import CREATORS_SECRET, accept, invite
from tests.support.player import body_of


class LastRow(NamedTuple):
    """The row that will end the game, and words that its result must hold."""

    code: str
    result: str


@pytest.fixture(scope="module")
def server(new_server):
    with new_server() as running:
        running.set_clock("2027-03-01T12:00:00Z")
        running.archived_secret = todays_secret(running, "daily-code")
        running.set_clock("2027-03-03T12:00:00Z")
        yield running


def deduce(player, game):
    """Gives the secret and the tries that it will take, from guesses that can't win where there are any."""
    rules = game["rules"]
    candidates = list(Board(rules["pegs"], rules["colours"], rules["repeats"]).secrets())
    while len(candidates) > 1:
        sample, possible = candidates[:: len(candidates) // 20 + 1], set(candidates)
        probes = [code for code in Board().secrets() if code not in possible] or ["1122"]
        probe = max(probes, key=lambda guess: len({score(code, guess) for code in sample}))
        game = player.guess(game, probe)
        clue = game["rows"][-1]["exact"], game["rows"][-1]["misplaced"]
        candidates = [code for code in candidates if score(code, probe) == clue]
    return candidates[0], len(game["rows"]) + 1


def in_browser(tile, result):
    def reach(visitor, player, server):
        open_tile(visitor, tile)
        return LastRow(saved_secret(visitor, tile.lower()), result)

    return reach


def solo(visitor, player, server):
    secret, tries = deduce(player, player.start("solo"))
    open_tile(visitor, "Solo")
    expect(visitor.rows).to_have_count(tries - 1)
    return LastRow(secret, f"points +{220 - 10 * tries}")


def unranked_solo(visitor, player, server):
    visitor.page.route("**/api/v1/games", lambda route: route.abort())
    open_tile(visitor, "Solo")
    return LastRow(saved_secret(visitor, "solo-unranked"), "points +210")


def custom(visitor, player, server):
    rules = {"pegs": 4, "colours": 6, "attempts": 10, "repeats": False}
    secret, tries = deduce(player, player.start("custom", rules=rules))
    visitor.go("/play").link(re.compile(f"^Custom.*Resume at row {tries}")).click()
    expect(visitor.rows).to_have_count(tries - 1)
    return LastRow(secret, f"points +{200 - 10 * tries}")


def daily(mode, result):
    def reach(visitor, player, server):
        with visitor.page.expect_response("**/api/v1/games"):
            visitor.go("/").page.locator(f"main a[href='/play/{mode}']").click()
        return LastRow(todays_secret(server, mode), result)

    return reach


def archive(visitor, player, server):
    visitor.go("/archive").link(re.compile("1 March 2027")).click()
    return LastRow(server.archived_secret, "Unscored")


def try_my_code(visitor, player, server):
    visitor.go(link_to(visitor, "6125"))
    return LastRow("6125", "Unscored")


def retry(visitor, player, server):
    visitor.go("/review#v1-vivid-4-6-10-1-3456-1122-3344-3456").link(re.compile("^Retry.* 2")).click()
    return LastRow("3456", "Cracked in 2")


def computer_duel(visitor, player, server):
    secret = "1122"
    # That is the one secret that the first guess cracks by chance.
    while secret == "1122":
        duel = body_of(player.post("/duels", opponent="easy", secret=CREATORS_SECRET))
        secret, _ = deduce(player, duel["game"])
    visitor.go(f"/duels/{duel['id']}")
    return LastRow(secret, "Rematch")


def online_duel(visitor, player, server):
    rival = server.guest()
    duel = body_of(accept(player, invite(rival)["invite"]))
    rival.guess(rival.read(f"/duels/{duel['id']}")["game"], "1111")
    visitor.go(f"/duels/{duel['id']}")
    return LastRow(CREATORS_SECRET, "points +238")


def pass_and_play(visitor, player, server):
    visitor.go("/duels/local").find("textbox", "First player").fill("Ann")
    visitor.find("textbox", "Second player").fill("Ben")
    visitor.button("Play").click()
    for name, secret in (("Ben", "5566"), ("Ann", "1234")):
        visitor.button(f"I am {name}").click()
        set_secret(visitor, secret, "Lock it in")
    play(visitor, "5566")
    visitor.button("Pass to Ben").click()
    return LastRow("1234", "A draw")


MODES = {
    "Classic": in_browser("Classic", "new record"),
    "Expert": in_browser("Expert", "new record"),
    "Practice": in_browser("Practice", "Cracked in 1"),
    "Solo": solo,
    "unranked Solo": unranked_solo,
    "Custom": custom,
    "Code of the day": daily("daily-code", "new record"),
    "Daily challenge": daily("daily-challenge", "points +170"),
    "archive": archive,
    "try my code": try_my_code,
    "retry": retry,
    "computer duel": computer_duel,
    "online duel": online_duel,
    "pass and play": pass_and_play,
}


@pytest.mark.parametrize("mode", MODES)
def test_the_result_outlives_a_double_tap_a_reload_its_review_and_a_second_tab(visit, server, mode):
    player = server.guest()
    visitor = device_of(visit, server, player, "/healthz")
    last = MODES[mode](visitor, player, server)
    visitor.place(last.code)
    address, rows = visitor.page.url, visitor.rows.count() + 1

    def expect_result():
        expect(visitor.page.locator("main .ending")).to_contain_text(last.result)
        expect(visitor.rows).to_have_count(rows)
        expect(visitor.rows.last).to_contain_text(f"{len(last.code)} exact")
        expect(visitor.page.get_by_role("dialog")).to_have_count(0)
        assert visitor.page.url == address

    gap = (0.12, 0.17, 0.22)[list(MODES).index(mode) % 3]
    double_tap(visitor.submit, gap=gap, between=lambda: expect(visitor.submit).to_be_hidden())
    expect_result()

    visitor.page.unroute_all()
    visitor.page.reload()
    expect_result()

    visitor.link(re.compile("[Rr]eview")).first.click()
    expect(visitor.link(re.compile("^Retry")).first).to_be_visible()
    visitor.button("Back").click()
    expect_result()

    first, visitor.page = visitor.page, visitor.context.new_page()
    visitor.go(address)
    expect_result()
    visitor.page = first
    expect_result()
    assert player.read("/games", status="playing")["items"] == []
