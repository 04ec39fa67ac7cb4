"""The installed app: with no network, and across versions."""

import re
import shutil
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

import pegwise
from pegwise.rules import Board
from tests.browser.player_steps import open_tab, shared_text
from tests.browser.test_duels_local import lock_in, start
from tests.browser.test_learning_lessons import answer, go_on

SOLO = Board(4, 6, False)


def installed(visit, server, **options):
    """A device after one visit to the home screen."""
    player = visit("/", server=server, service_workers="allow", **options)
    open_tab(player, "Me", "Moi")
    player.link("Settings", "Réglages").click()
    expect(player.page.get_by_text(re.compile("^(Ready to play|Prêt à jouer)"))).to_be_visible(timeout=60_000)
    return player


def statistics(player):
    return player.context.request.get("/api/v1/me/stats").json()


def test_the_browser_finds_the_app_installable(visit, shared_server):
    player = installed(visit, shared_server)
    tools = player.context.new_cdp_session(player.page)
    assert tools.send("Page.getAppManifest")["errors"] == []
    obstacles = [
        error["errorId"] for error in tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    ]
    assert set(obstacles) <= {"in-incognito"}


def test_a_first_time_player_wins_with_the_server_stopped_and_syncs_once(visit, server):
    player = installed(visit, server)
    server.stop()

    for mode, board in [("classic", SOLO), ("expert", Board(5, 8, False)), ("practice", Board())]:
        player.go(f"/play/{mode}").solve(board, keyboard=True)
        expect(player.won).to_be_visible()
    expect(player.go("/play/solo").page.get_by_text("Unranked", exact=True)).to_be_visible()
    player.assert_accessible()
    tries = len(player.solve(SOLO, keyboard=True))
    player.button("Play again").click()
    player.give_up()
    expect(player.lost).to_be_visible()
    waiting = player.page.evaluate("localStorage['pegwise.offlineGames']")

    server.start()
    expect(player.page.get_by_text("2 offline games added")).to_be_visible()
    # As if the server's answer had been lost.
    player.page.evaluate("games => localStorage['pegwise.offlineGames'] = games", waiting)
    with player.page.expect_response("**/me/offline-games"):
        player.go("/")
    stats = statistics(player)
    assert (stats["played"], stats["wins"], stats["best_streak"]) == (2, 1, 0)
    assert stats["points"] == 100 + 10 * (12 - tries)


def test_what_needs_no_server_works_and_the_rest_says_why_not(visit, server):
    player = installed(visit, server)
    server.stop()
    player.context.set_offline(True)

    expect(player.go("/play/practice").button("1,296 codes left")).to_be_visible()
    player.go("/learn").link("Start").click()
    answer(player, (1, 1))
    go_on(player)
    start(player.go("/duels"))
    lock_in(player, "<b>Bob", "5566")
    lock_in(player, "Ada", "1234")
    assert player.guess("5511", keyboard=True) == (2, 0)
    player.go("/try/vpqfbcdkcdlf").guess("1134", keyboard=True)
    result = shared_text(player, player.button("Send my result")).split()[-1]
    expect(player.go(result).link("Answer with a code")).to_be_visible()
    # The saved page serves every address, so it has no link's preview.
    expect(player.page.locator("meta[property]")).to_have_count(0)

    for page in ("rules", "strategy", "faq", "fair-play", "terms", "privacy"):
        for query, language in [("?lang=en", "en"), ("?lang=fr", "fr")]:
            expect(player.go(f"/{page}{query}").page.locator("html")).to_have_attribute("lang", language)
            expect(player.page.locator("main h2").first).to_be_visible()
    expect(player.go("/rules").page.locator("html")).to_have_attribute("lang", "fr")
    expect(player.page.locator("main .peg").first).to_have_css("border-radius", "50%")

    needing = [
        "/play/daily-code",
        "/play/daily-challenge",
        "/play/custom",
        "/ranks",
        "/duels",
        "/me",
        "/archive",
    ]
    for path in needing:
        expect(player.go(f"{path}?lang=en").page.get_by_role("alert").first).to_contain_text(
            "can’t be reached"
        )


def test_the_servers_solo_game_waits_while_an_unranked_one_is_played(visit, server):
    player = installed(visit, server).go("/play/solo")
    player.guess("1122", keyboard=True)
    server.stop()
    player.page.keyboard.type("3344\n")
    expect(player.page.get_by_text("Not sent")).to_be_visible()

    player.page.reload()
    expect(player.page.get_by_text("Unranked", exact=True)).to_be_visible()
    expect(player.rows).to_have_count(0)
    player.guess("5566", keyboard=True)

    server.start()
    player.button("Back online: go to the ranked game").click()
    expect(player.rows).to_have_count(2)
    player.button("Resume your unranked game").click()
    expect(player.rows.get_by_role("img")).to_have_accessible_name("blue, blue, lilac, lilac")


def test_a_row_played_while_the_server_keeps_silent_opens_the_unranked_game(visit):
    player = visit()
    held = []
    player.page.route("**/api/v1/games", lambda route: held.append(route))
    expect(player.go("/play/solo").submit).to_be_visible()
    player.page.keyboard.type("1122\n34")
    expect(player.slots.nth(1)).to_have_accessible_name("Slot 2, red")
    player.context.set_offline(True)
    held[0].abort()
    expect(player.rows).to_have_count(1)
    expect(player.slots.nth(1)).to_have_accessible_name("Slot 2, red")


@pytest.fixture
def next_version(tmp_path):
    """Gives the command that serves a copy of the package in which every script has a new name."""
    package = shutil.copytree(Path(pegwise.__file__).parent, tmp_path / "next/pegwise")
    scripts = [script.name for script in (package / "bundle/assets").glob("*.js")]
    renaming = re.compile("|".join(map(re.escape, scripts)))
    for path in [path for path in (package / "bundle").rglob("*") if path.suffix in (".js", ".html")]:
        content = renaming.sub(r"next-\g<0>", path.read_text()).replace("Daily challenge", "New version")
        path.unlink()
        path.with_name(renaming.sub(r"next-\g<0>", path.name)).write_text(
            re.sub(r"(revision:.{0,40}?)[0-9a-f]{16}", r"\1next", content)
        )
    return ("env", f"PYTHONPATH={package.parent}", sys.executable, "-m", "pegwise")


@pytest.mark.parametrize("then", ["relaunched", "resumed"])
def test_a_new_version_arrives_with_the_open_game_kept(visit, server, next_version, then):
    player = installed(visit, server).go("/play/solo")
    player.guess("1122", keyboard=True)
    player.page.keyboard.type("34")
    server.program = next_version
    server.restart()

    player.page.evaluate(
        """() => { window.taken = new Promise(done => {
            navigator.serviceWorker.addEventListener("controllerchange", () => done());
        }) }"""
    )
    if then == "relaunched":
        player.page.close()
        player.page = player.context.new_page()
        player.go("/")
    else:
        player.page.evaluate("document.dispatchEvent(new Event('visibilitychange')); taken")
        expect(player.rows).to_have_count(1)
        # From here on the new version must come from the device.
        server.stop()
        player.button("Back").click()
    expect(player.page.get_by_text("New version").first).to_be_visible()

    if then == "resumed":
        server.start()
    expect(player.go("/play/solo").rows).to_have_count(1)
    expect(player.slots.nth(1)).to_have_accessible_name("Slot 2, red")
