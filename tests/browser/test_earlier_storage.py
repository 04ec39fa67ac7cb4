"""What a browser stored under a release opens whole in every later one."""

import json
from datetime import datetime
from functools import partial
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.player_steps import device_of

DUMPS = Path(__file__).parents[1] / "fixtures/browser"


def dump_of(release):
    return json.loads((DUMPS / f"{release}.json").read_bytes())


def assert_shows(player, path, *texts):
    player.go(path)
    for text in texts:
        expect(player.page.locator("body")).to_contain_text(text)
    expect(player.page.get_by_text("was damaged")).to_have_count(0)


def test_the_storage_of_the_first_release(visit, server):
    # A server of its own, whose first guest has the id that the dump remembers.
    player = device_of(visit, server, server.guest(), "/healthz", language="fr")
    player.language = "en"
    player.page.evaluate("stored => Object.assign(localStorage, stored)", dump_of("1.0.0"))
    shows = partial(assert_shows, player)
    player.page.route("**/api/**", lambda route: route.abort())
    shows("/play/custom", "0 exact, 1 misplaced")
    player.go("/healthz").page.unroute_all()
    shows("/records", "Without repeats2 tries", "1 offline game added")
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
    shows("/play/classic", "Cracked in 2 tries", "new record")
    shows("/play/expert", "1 exact, 2 misplaced")
    expect(player.slots.nth(1)).to_have_accessible_name("Slot 2, brown, held")
    expect(player.button("orange, circle, crossed out")).to_be_visible()
    assert player.guess("776", keyboard=True) == (5, 0)
    shows("/play/practice", "Hints")
    expect(player.button("Hint, 2 left")).to_be_visible()
    shows("/custom", "Secrets32,768")
    shows("/assistant", "256 codes left")
    shows("/learn", "Continue")
    shows("/learn/puzzles/easy", "Easy puzzle")
    shows("/duels/local", "Ada")
    # The server's game in the dump belongs to another database, so a new one opens in its place.
    shows("/play/solo", "Solo")
    shows("/me", "Played")


def test_the_storage_of_release_1_1(visit):
    player = visit("/healthz")
    player.page.evaluate("stored => Object.assign(localStorage, stored)", dump_of("1.1.0"))
    shows = partial(assert_shows, player)
    shows("/play/bulls-and-cows", "Cracked in 3 tries", "new record")
    shows("/puzzles/missed", "these rows left one code")
    shows("/try/wgkdgdchhbdlkg", "0 exact, 1 misplaced")
    expect(player.slots.nth(0)).to_have_accessible_name("Slot 1, 0")
    shows("/duels/local", "Player 1’s turn", "Bull")
    shows("/duels/online", "6 pegs")
    shows("/puzzles/streak", "Puzzle 1")
    shows("/assistant", "found in all", "1 exact, 2 misplaced")
    expect(player.find("img", "red, blue, black, blank")).to_be_visible()


def test_the_storage_of_release_1_2(visit):
    player = visit("/healthz")
    player.page.evaluate("stored => Object.assign(localStorage, stored)", dump_of("1.2.0"))
    shows = partial(assert_shows, player)
    shows("/play/first-steps", "0 exact, 3 misplaced")
    shows("/play/expert", "Cracked in 2 tries", "new record")
    shows("/assistant", "3 pegs · 10 colours", "192 codes left")
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")


def test_the_static_site_of_release_1_2_and_its_file_of_records(visit, file_host):
    site = "/games/pegwise/index.html#"
    player = visit(server=file_host)
    player.context.clock.set_system_time(datetime.fromisoformat("2027-03-22T12:00Z"))
    player.go("/games/pegwise/rules-en.html")
    player.page.evaluate("stored => Object.assign(localStorage, stored)", dump_of("1.2.0-site"))
    assert_shows(player, f"{site}/", "Cracked in 2", "Record: 2 tries", "Resume at row 2")
    assert_shows(player, f"{site}/play/custom", "5 pegs · 8 colours")

    other = visit(f"{site}/records", server=file_host)
    other.page.locator("input[type=file]").set_input_files(DUMPS / "1.2.0-records.json")
    expect(other.find("region", "Code of the day")).to_contain_text("2 tries")
