"""The tabs, the end screens and a group's page, as a player meets them."""

import re

import pytest
from playwright.sync_api import expect

from pegwise.rules.modes import MODES
from tests.browser.player_steps import (
    device_of,
    entries,
    open_tab,
    play,
    send_form,
    shared_text,
    todays_secret,
    win_challenge,
    wrong_guesses,
)
from tests.browser.taps import double_tap
from tests.browser.visitor import PHONE, SMALL_PHONE
from tests.support.duels import meet
from tests.support.player import body_of
from tests.support.progress import play_carelessly

CHALLENGE = "daily-challenge"
TAPS = ":is(a, button, input, select, summary):not(nav *):visible"


@pytest.fixture
def server(server):
    server.set_clock("2027-09-22T10:00:00Z")
    return server


def expect_simple(visitor):
    """It fits the screen, with eight things to tap at most, of which one is the main one."""
    expect(visitor.page.locator("main .primary")).to_have_count(1)
    visitor.page.evaluate("document.fonts.ready")
    assert visitor.page.locator(TAPS).count() <= 8
    assert visitor.page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def family_of(server, player, *names):
    code = body_of(player.post("/groups", name="Famille Martin"))["code"]
    members = [server.guest().named(name) for name in names]
    for member in members:
        member.post(f"/groups/{code}/members")
    return code, members


@pytest.mark.parametrize("language", ["en", "fr"])
def test_today_fits_a_phone_with_eight_things_to_tap_at_most(visit, server, language):
    newcomer = visit("/", server=server, language=language)
    expect(newcomer.page.locator("main .primary")).to_have_attribute("href", f"/play/{CHALLENGE}")
    expect(newcomer.page.locator("main")).to_contain_text(newcomer.say("Never played?", "Jamais joué"))
    expect_simple(newcomer)
    newcomer.assert_accessible()

    player, secret = server.guest().named("Lucie"), todays_secret(server, CHALLENGE)
    _, friends = family_of(server, player, "Priya", "Maximilien", "Wilhelmina", "Leah")
    for tries, friend in enumerate(friends, 2):
        win_challenge(friend, secret, tries)
    player.read(f"/games/{play_carelessly(player)['id']}/summary")
    player.guess(player.start(), "1111")
    meet(player, friends[0])
    visitor = device_of(visit, server, player, "/", language=language)
    waiting = entries(visitor, "Waiting for you", "Ce qui vous attend")
    expect(waiting).to_have_count(3)
    expect(visitor.page.locator(".face")).to_have_count(2)
    expect_simple(visitor)
    visitor.assert_accessible()

    win_challenge(player, secret, 4)
    visitor.page.reload()
    expect(visitor.page.locator(".face")).to_have_count(1)
    expect_simple(visitor)
    for friend in friends[1:]:
        meet(player, friend)
    expect(waiting.last).to_have_text(re.compile(r"\b4\s*$|Voir les 4"))
    assert visitor.page.locator(TAPS).count() == 8


def test_every_mode_is_two_taps_away_at_most(visit):
    visitor, reached = visit("/"), set()
    expect(visitor.page.locator("nav a")).to_have_text(["Today", "Play", "Together", "Me"])
    for tab, sign in (("Today", "Code of the day"), ("Play", "Classic"), ("Together", "Race a friend")):
        open_tab(visitor, tab)
        expect(visitor.link(re.compile(f"^{sign}"))).to_be_visible()
        reached.update(visitor.page.locator("main a").evaluate_all("all => all.map(a => a.pathname)"))
    own = {"custom": "/custom", "room": "/room", "race": "/race"}
    # A set's games are dealt by a group or a teacher.
    chosen = [name for name, mode in MODES.items() if mode.kind != "set"]
    modes = {own.get(name, f"/play/{name}".replace("/play/duel-", "/duels/")) for name in chosen}
    assert {
        *modes,
        "/try",
        "/archive",
        "/assistant",
        "/learn",
        "/puzzles/streak",
        "/puzzles/storm",
        "/ranks",
    } <= reached


def test_a_locked_challenge_gives_way_to_solo(visit, new_server):
    with new_server(PEGWISE_PASS="required") as server:
        visitor = visit("/", server=server)
        expect(visitor.page.locator("main .primary")).to_have_attribute("href", "/play/solo")
        expect_simple(visitor)


def test_a_group_is_made_in_a_tap_and_its_games_show_once_one_has_finished(visit, server):
    secret = todays_secret(server, CHALLENGE)
    ada = visit(f"/play/{CHALLENGE}", server=server)
    play(ada, *wrong_guesses(secret, 2), secret)
    double_tap(ada.button("Play with friends"))
    send_form(ada, "Save", {"Nickname": "Ada"})
    link = shared_text(ada, ada.button("Send the link")).split()[-1]
    ada.assert_accessible()

    bo = visit(link, server=server)
    send_form(bo, "Join this group", {"Nickname": "Bo"})
    entries(bo, "Results").get_by_role("button", name=re.compile("^Ada.*Cracked in 3")).click()
    dialog = bo.page.get_by_role("dialog")
    expect(dialog).to_contain_text("Their colours show once you have finished")
    expect(dialog.locator(".peg")).to_have_count(0)
    expect(dialog.get_by_role("link", name="Challenge to a duel")).to_be_visible()
    bo.assert_accessible()
    bo.page.keyboard.press("Escape")
    bo.link("Play today’s challenge").click()
    play(bo, secret)
    expect(entries(bo, "Results")).to_have_text([re.compile("^You.*in 1"), re.compile("^Ada.*in 3")])
    entries(bo, "Results").last.click()
    expect(dialog.get_by_role("listitem")).to_have_count(3)

    ada.go("/").button("Bo, Cracked in 1").click()
    expect(ada.page.get_by_role("dialog").locator(".peg")).to_have_count(4)
    expect(ada.go("/together").find("region", "Friends")).to_have_count(1)
    ada.link(re.compile("^Friends")).click()
    expect(ada.find("table", "Last seven days").get_by_role("button")).to_have_text(["1", "3"])
    ada.assert_accessible()


LAYOUTS = [(PHONE, 16), (SMALL_PHONE, 16), ((568, 320), 16), (PHONE, 32), (SMALL_PHONE, 24)]
UNCUT = """() => [...document.querySelectorAll(".ending > *")].every((part) => {
    const [box, next] = [part, part.nextElementSibling].map((each) => each?.getBoundingClientRect());
    return part.scrollHeight <= part.clientHeight + 1 && (!next || box.bottom <= next.top);
})"""


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_dailys_end_has_three_figures_one_main_action_and_its_rows_in_view(visit, server, language):
    player, secret = server.guest(), todays_secret(server, CHALLENGE)
    for friend in family_of(server, player, "Priya", "Sam", "Leah")[1]:
        win_challenge(friend, secret, 8)
    visitor = device_of(
        visit, server, win_challenge(player, secret, 8), f"/play/{CHALLENGE}", language=language
    )
    ending = visitor.page.locator(".ending")
    expect(ending.locator("dd")).to_have_text(["1", re.compile(r"\d"), "+100"])
    expect(ending.get_by_role("listitem")).to_have_count(3)
    assert [ending.locator(each).count() for each in ("h2", ".primary")] == [1, 1]
    for part in [*visitor.rows.all(), ending.locator(".primary")]:
        expect(part).to_be_in_viewport(ratio=0.99)
    visitor.assert_accessible()
    browser = visitor.context.new_cdp_session(visitor.page)
    for (width, height), text_size in LAYOUTS[1:]:
        visitor.page.set_viewport_size({"width": width, "height": height})
        browser.send("Page.setFontSizes", {"fontSizes": {"standard": text_size}})
        expect(visitor.rows.last).to_be_in_viewport(ratio=0.99)
        assert visitor.page.evaluate(UNCUT), (width, height, text_size)
        if text_size == 16:
            expect(ending.locator(".primary")).to_be_in_viewport(ratio=0.99)


def test_a_zone_that_the_server_does_not_know_stops_nothing(visit, shared_server):
    player = shared_server.guest()
    device_of(visit, shared_server, player, f"/play/{CHALLENGE}", timezone_id="Asia/Calcutta").guess("1122")
    visitor = device_of(visit, shared_server, player, "/healthz")
    visitor.context.add_init_script(
        "Intl.DateTimeFormat.prototype.resolvedOptions = () => ({timeZone: 'Etc/Unknown'})"
    )
    with visitor.page.expect_response(lambda answer: answer.status == 422):
        visitor.go(f"/play/{CHALLENGE}")
    expect(visitor.rows).to_have_count(1)
    assert player.read("/me")["time_zone"] == "Asia/Calcutta"
