"""The static site, in a subfolder of a host that rewrites nothing."""

import json
import os
import re
import shutil
from datetime import datetime

import pytest
from playwright.sync_api import expect

from pegwise.rules import Board
from tests.browser.duelling import set_secret
from tests.browser.player_steps import shared_text
from tests.browser.taps import double_tap
from tests.browser.test_learning_assistant import enter
from tests.support.file_host import write_site

FOLDER = "/games/pegwise/"
SITE = f"{FOLDER}index.html#"
MODES = ["classic", "expert", "bulls-and-cows", "practice", "first-steps", "custom", "daily-code"]
OF_A_SERVER = re.compile(
    r"\b(accounts?|(?<!quel )points?|servers?|skill|leaderboards?|sign in|online|solo|rooms?|races?"
    r"|daily challenge|(un|votre|sans|de) compte|serveur|classements?|salons?|défi quotidien)\b",
    re.I,
)


def saved_game(visitor, board, folder=FOLDER):
    saved = visitor.page.wait_for_function("key => localStorage[key]", arg=f"pegwise{folder}.game.{board}")
    return json.loads(saved.json_value())["value"]["game"]


def win(visitor, board, folder=FOLDER):
    """In two rows, with a reload between them."""
    expect(visitor.submit).to_be_visible()
    secret = saved_game(visitor, board, folder)["secret"]
    other = next(
        code for code in (secret[1:] + secret[0], "1" * len(secret), "2" * len(secret)) if code != secret
    )
    visitor.guess(other, keyboard=True)
    visitor.page.reload()
    expect(visitor.rows).to_have_count(1)
    visitor.guess(secret, keyboard=True)
    expect(visitor.won).to_be_attached()
    return secret


def wait_until_saved(visitor):
    visitor.go(f"{SITE}/settings")
    expect(visitor.page.get_by_text(re.compile("^(Ready to play|Prêt à jouer)"))).to_be_visible(
        timeout=60_000
    )


def assert_no_server(visitor):
    assert not OF_A_SERVER.search(visitor.page.locator("body").inner_text()), visitor.page.url


def test_every_mode_is_won_across_a_reload_then_offline(visit, file_host):
    player, asked = visit(server=file_host, service_workers="allow"), []
    player.context.on("request", lambda request: asked.append(request.url))
    player.context.on(
        "requestfailed", lambda request: request.failure == "net::ERR_ABORTED" or asked.append("failed")
    )
    player.go(FOLDER).assert_accessible()
    for mode in MODES:
        win(player.go(f"{SITE}/play/{mode}"), mode)
        player.page.reload()
        expect(player.won).to_be_attached()
        assert_no_server(player)
    wait_until_saved(player)
    assert [url for url in asked if not url.startswith(file_host.url + FOLDER)] == []
    assert [path for path, status in file_host.answered if status >= 400 or not path.startswith(FOLDER)] == []

    file_host.stop()
    player.go(FOLDER).link(re.compile("^Expert")).click()
    win(player, "expert")
    player.link("Review").click()
    expect(player.find("list", "Now certain")).to_be_visible()
    player.link("Rules").click()
    player.link("Français").click()
    expect(player.find("heading", "Deux exemples")).to_be_visible()
    player.link("Jouer").click()
    expect(player.find("heading", "Code du jour")).to_be_visible()


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_screen_that_a_link_leads_to_opens_and_speaks_of_no_server(visit, file_host, language):
    player = visit(f"{SITE}/play/classic", server=file_host, language=language)
    win(player, "classic")
    expect(player.link("Review", "Analyse")).to_be_visible()
    # The language's own switch is left out: it would change the language.
    links = "[...document.querySelectorAll('a[href]:not([hreflang])')].map(a => a.href)"
    addresses = list(dict.fromkeys([*player.page.evaluate(links), f"{file_host.url}{SITE}/"]))
    for address in addresses:
        assert address.startswith(file_host.url + FOLDER)
        player.page.goto("about:blank")
        player.page.goto(address)
        expect(player.page.locator("h1")).not_to_have_text(re.compile("^$|not found|introuvable|open|ouvr"))
        expect(player.page.locator(".loading")).to_have_count(0)
        found = player.page.evaluate(links)
        if player.button("Menu").count():
            player.button("Menu").click()
            found += player.page.evaluate(links)
        assert_no_server(player)
        addresses += [link for link in dict.fromkeys(found) if link not in addresses]
    screens = {
        re.sub(r"[?#].*", "", address.split(FOLDER)[1].removeprefix("index.html#")) for address in addresses
    }
    assert screens >= {
        *(f"/play/{mode}" for mode in MODES if mode != "custom"),
        *(
            "/custom",
            "/duels/local",
            "/try",
            "/records",
            "/settings",
            "/assistant",
            "/worksheet",
            "/review/1",
        ),
        *("/learn/lessons/clues", "/learn/puzzles/hard", "/puzzles/storm", "/puzzles/missed"),
        *(f"{page}-{language}.html" for page in ("rules", "strategy", "faq")),
    }
    assert [path for path, status in file_host.answered if status >= 400] == []
    for address in ("/together", "/ranks", "/play/solo", "/me/sign-up", "//"):
        player.go(SITE + address)
        expect(player.page.locator("h1")).to_have_text(re.compile("Pegwise|not found|introuvable"))
        assert_no_server(player)


def test_the_code_of_the_day_is_the_same_everywhere_and_changes_at_midnight_in_paris(visit, file_host):
    def at(zone, instant):
        visitor = visit(server=file_host, timezone_id=zone)
        visitor.context.clock.set_system_time(datetime.fromisoformat(instant))
        return visitor.go(f"{SITE}/play/daily-code")

    def move(visitor, instant):
        visitor.context.clock.set_system_time(datetime.fromisoformat(instant))

    def secret_on(visitor, day):
        expect(visitor.page.locator(".subtitle")).to_contain_text(day)
        return saved_game(visitor, "daily-code")["secret"]

    idle, late = at("America/Los_Angeles", "2027-07-01T21:50Z"), at("Pacific/Auckland", "2027-06-30T22:00Z")
    first = secret_on(idle, "1 Jul")
    assert secret_on(late, "1 Jul") == first
    late.guess("1111")
    move(idle, "2027-07-01T22:00Z")
    second = secret_on(idle, "2 Jul")
    assert second != first

    move(late, "2027-07-01T22:50Z")
    late.page.reload()
    late.guess(first)
    expect(late.link("Review")).to_be_visible()
    # Under a made-up clock, any two taps in one place look like a double tap.
    late.button("Play today’s").press("Enter")
    assert secret_on(late, "2 Jul") == second
    late.guess(second)
    expect(late.link("Review")).to_be_visible()
    late.page.reload()
    shared = shared_text(late, late.button("Share")).splitlines()
    assert shared == [
        "Pegwise · Code of the day · 2 Jul · 1/10",
        "⚫⚫⚫⚫",
        f"{file_host.url}{SITE}/play/daily-code",
    ]
    late.go(FOLDER).link("Result").click()
    expect(late.won).to_be_visible()

    idle.guess("1111")
    move(idle, "2027-07-02T23:00Z")
    secret_on(idle, "3 Jul")
    expect(idle.rows).to_have_count(0)


def test_links_stay_within_the_site_and_two_play_on_one_device(visit, file_host):
    maker = visit(f"{SITE}/try?lang=fr", server=file_host)
    maker.language = "fr"
    maker.place("1234")
    link = shared_text(maker, maker.button("", "Envoyer le lien")).split()[-1]
    assert link.startswith(f"{file_host.url}{SITE}/try/")
    friend = visit(link, server=file_host)
    friend.guess("1234")
    result = shared_text(friend, friend.button("Send my result")).split()[-1]
    expect(maker.go(result).won).to_be_visible()
    maker.button("", "Retour").click()
    expect(maker.find("heading", "", "Pegwise").or_(maker.button("", "Envoyer le lien"))).to_be_visible()

    friend.go(f"{SITE}/worksheet?level=easy&seed=7")
    expect(friend.page).to_have_url(re.compile("#/worksheet.level=easy&each=6&pages=1&key=1&seed=7$"))
    expect(friend.button("Print")).to_be_enabled()

    friend.go(FOLDER).link(re.compile("^Pass and play")).click()
    friend.button("Play").click()
    for name, secret in (("Player 2", "5566"), ("Player 1", "1234")):
        friend.button(f"I am {name}").click()
        set_secret(friend, secret, "Lock it in")
    friend.guess("5566")
    friend.button("Pass to Player 2").click()
    friend.guess("1111")
    assert_no_server(friend)
    friend.button("See the result").click()
    expect(friend.find("heading", re.compile("Player 1 wins"))).to_be_visible()
    assert_no_server(friend)


def test_custom_asks_before_it_replaces_a_game(visit, file_host):
    player = visit(f"{SITE}/custom", server=file_host)
    player.find("radio", "Super").check()
    double_tap(player.button("Play"))
    expect(player.colours).to_have_count(8)
    secret = saved_game(player, "custom")["secret"]
    player.guess("11111" if secret != "11111" else "22222")
    player.choose_from_menu("Change the rules")
    player.button("Play").click()
    expect(player.rows).to_have_count(1)
    player.choose_from_menu("Change the rules")
    player.find("radio", "Children").check()
    player.button("Play").click()
    player.button("Give it up and start").click()
    expect(player.slots).to_have_count(3)


@pytest.mark.parametrize("where", ["static site", "server"])
def test_the_assistant_opens_a_lock_and_says_how(visit, request, where):
    host = request.getfixturevalue("shared_server" if where == "server" else "file_host")
    player = visit("/assistant" if where == "server" else f"{SITE}/assistant", server=host)
    player.page.locator("summary").click()
    player.find("radio", "Lock riddle").check()
    expect(player.find("heading", "1,000 codes left")).to_be_visible()
    expect(player.page.get_by_text("Best next guess")).to_have_count(int(where == "server"))
    for row in (("682", 1, 0), ("614", 0, 1), ("206", 0, 2)):
        enter(player, *row)
    enter(player, "738", 0, 0)
    enter(player, "780", 0, 1)
    expect(player.find("region", "Advice").get_by_role("img")).to_have_accessible_name("0, 4, 2")
    player.page.locator(".puzzle-how").click()
    expect(player.page.locator(".reasoning")).to_contain_text(re.compile("0 is first"))
    player.assert_accessible()


def test_records_go_to_a_file_and_come_back(visit, file_host, tmp_path):
    old = visit(f"{SITE}/play/classic", server=file_host)
    win(old, "classic")
    with old.go(f"{SITE}/records").page.expect_download() as download:
        old.button("Save to a file").click()
    saved = download.value.path().read_bytes()

    new = visit(f"{SITE}/records", server=file_host)
    newer, damaged = saved.replace(b'"format":1', b'"format":2'), saved.replace(b'"tries":2', b'"tries":0')
    edited = b"\xef\xbb\xbf" + json.dumps(json.loads(saved), indent=2).replace("\n", "\r\n").encode()
    for content, answer in (
        (saved[:-9], "isn’t a whole file"),
        (newer, "newer version"),
        (damaged, "are damaged"),
        (b" " * 1_000_001, "over 1 MB"),
        (edited, "has been read"),
    ):
        expect(new.find("region", "Classic")).not_to_contain_text("2 tries")
        with new.page.expect_file_chooser() as chooser:
            new.button("Read a file").press("Enter")
        chooser.value.set_files({"name": "records.json", "mimeType": "application/json", "buffer": content})
        expect(new.page.get_by_role("alert")).to_contain_text(answer)
    new.page.reload()
    expect(new.find("region", "Classic")).to_contain_text("2 tries")
    new.assert_accessible()


def test_two_copies_on_one_origin_disturb_neither_each_other_nor_the_hosts_pages(visit, file_host):
    inner = f"{FOLDER}copy/"
    shutil.copytree(file_host.folder / FOLDER[1:], file_host.folder / "copy")
    (file_host.folder / "copy").rename(file_host.folder / inner[1:])
    player = visit(f"{SITE}/play/classic", server=file_host, service_workers="allow")
    win(player, "classic")
    wait_until_saved(player)
    player.go(f"{inner}#/records")
    expect(player.find("region", "Classic")).not_to_contain_text("2 tries")
    player.page.wait_for_function(
        "at => navigator.serviceWorker.controller?.scriptURL.includes(at)", arg=inner
    )

    file_host.stop()
    win(player.go(f"{inner}#/play/expert"), "expert", inner)
    player.go(f"{SITE}/records")
    expect(player.find("region", "Classic")).to_contain_text("2 tries")
    expect(player.find("region", "Expert")).not_to_contain_text("2 tries")
    with pytest.raises(Exception, match="ERR_CONNECTION_REFUSED"):
        player.page.goto(f"{FOLDER}other.html")


@pytest.mark.parametrize("workers", ["allow", "block"])
def test_a_newer_site_keeps_the_code_of_the_day_and_the_records_and_arrives_at_once(
    visit, file_host, workers
):
    folder = file_host.folder / FOLDER[1:]
    # An older site's scripts have other names, and are so old that the browser trusts its cache for weeks.
    [script] = folder.glob("assets/index-*.js")
    for path in [path for path in folder.rglob("*") if path.is_file()]:
        path.write_bytes(re.sub(rb"(-[\w-]{8})\.js\b", rb"\1.old.js", path.read_bytes()))
        os.utime(path, (0, 0))
        path.rename(re.sub(r"(-[\w-]{8})\.js$", r"\1.old.js", str(path)))

    player = visit(server=file_host, service_workers=workers)
    player.context.clock.set_system_time(datetime.fromisoformat("2027-07-01T12:00Z"))
    secret = win(player.go(f"{SITE}/play/daily-code"), "daily-code")
    if workers == "allow":
        wait_until_saved(player)
    expect(player.page.locator("script[src]")).to_have_attribute("src", re.compile("old.js$"))
    player.page.goto("about:blank")

    write_site(folder).check_returncode()
    player.go(f"{SITE}/records")
    expect(player.page.locator("script[src]")).to_have_attribute("src", f"./assets/{script.name}")
    expect(player.find("region", "Code of the day")).to_contain_text("2 tries")
    player.page.evaluate("localStorage.clear()")
    player.page.goto("about:blank")
    assert saved_game(player.go(f"{SITE}/play/daily-code"), "daily-code")["secret"] == secret


def test_opened_from_a_disk_it_says_why_and_offers_the_board(visit, written_site, file_host):
    player = visit(server=file_host)
    player.page.goto((written_site / "index.html").as_uri())
    player.link("the board alone").click()
    player.solve(Board(4, 6, False), keyboard=True)
    expect(player.won).to_be_visible()
