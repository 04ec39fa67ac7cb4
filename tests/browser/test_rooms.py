"""Rooms as their players live them, over plain http:// under a name that is no secure context."""

import csv
import re

import pytest
from playwright.sync_api import expect

from pegwise.rules import Board
from tests.browser.player_steps import agree, downloaded, entries, expect_refusal, field, play, send_form
from tests.browser.taps import double_tap
from tests.browser.test_lost_answers import tap_twice
from tests.browser.visitor import SMALL_PHONE
from tests.support.duels import invite
from tests.support.player import body_of
from tests.support.rooms import MISS, SECRET, Host, open_room

PROJECTOR = (1280, 720)
NAME = "Your first name"
LISTEN = """() => {
    const {dataset} = document.documentElement;
    dataset.heard = "";
    new MutationObserver(changes => changes.forEach(({addedNodes}) => addedNodes.forEach(node => {
        if (node.parentElement?.closest("[aria-live], [role=status]"))
            dataset.heard += `${node.textContent}|`;
    }))).observe(document.body, {subtree: true, childList: true});
}"""


@pytest.fixture(scope="module")
def school(new_server):
    with new_server(PEGWISE_RATE_LIMITS="off") as running:
        yield running


@pytest.fixture
def device(visit, school):
    def open_device(path=None, **options):
        return visit(path, server=school, base_url=school.url.replace("127.0.0.1", "home.test"), **options)

    return open_device


def join(phone, name):
    send_form(phone, "Join", {NAME: name})
    expect(field(phone, NAME)).to_be_hidden()
    return phone


def skip(server, seconds, *visitors):
    """Moves the server's clock. These pages read again, as when a network returns, and so learn of it."""
    server.advance_clock(seconds=seconds)
    for visitor in visitors:
        visitor.page.evaluate("dispatchEvent(new Event('online'))")


def heading(visitor, text):
    return visitor.find("heading", text).first


def alert(visitor):
    return visitor.page.get_by_role("alert")


def seconds_left(visitor):
    minutes, seconds = visitor.find("timer", "Time left").inner_text().split(":")
    return int(minutes) * 60 + int(seconds)


def heard_until(visitor, last):
    """What the live regions have said of rounds and of time."""
    root = visitor.page.locator("html")
    expect(root).to_have_attribute("data-heard", re.compile(re.escape(last)))
    return [said for said in root.get_attribute("data-heard").split("|") if re.search(r"ound|second|:", said)]


def test_a_host_and_three_phones_play_two_rounds_to_the_podium(device, school):
    wall = device("/together", size=PROJECTOR)
    assert not wall.page.evaluate("isSecureContext")
    wall.link(re.compile("^Room")).click()
    double_tap(wall.button("Host a room"))
    expect(wall.find("img", re.compile("QR"))).to_be_visible()
    teacher = school.player(wall.context.cookies()[0]["value"].partition(".")[0])
    (listed,) = teacher.read("/rooms")["items"]
    host = Host(teacher, {**listed, "me": None})
    body_of(host.change(rounds=2))
    address = f"/room/{host.code}"

    emma = join(device(address), "Emma")
    other = device(size=SMALL_PHONE)
    other.page.add_init_script("{ const now = Date.now; Date.now = () => now() + 5 * 60_000; }")
    other.go("/room")
    send_form(other, "Join", {"Room code": f" {host.code[:3]} {host.code[3:]}".lower()})
    expect_refusal(other, "Join", {NAME: "emma"}, "Add a letter")
    join(other, "Emma B")
    expect(entries(emma, "Who is here")).to_have_text(["Emma", "Emma B"])

    wall.button("Start round 1").click()
    expect(heading(emma, "Get ready")).to_be_visible()
    skip(school, 3, wall, emma, other)
    expect(other.submit).to_be_visible()
    assert 180 < seconds_left(other) <= 240
    assert abs(seconds_left(other) - seconds_left(wall)) <= 10
    guesses = emma.solve(Board(repeats=True), keyboard=True)
    tries, points = len(guesses), 200 - 10 * len(guesses)
    miss = "1111" if guesses[-1] != "1111" else "2222"
    expect(emma.page.locator(".ending")).to_contain_text("Your review opens when the round ends.")
    expect(emma.page.locator(".ending").locator("a, .secret, .buttons button")).to_have_text(["Details"])
    expect(entries(other, "The others’ latest clues")).to_contain_text([f"Emma, cracked in {tries}, 4 exact"])
    other.assert_accessible()
    other.button("Show all their clues").click()
    expect(other.page.get_by_role("dialog").locator("ol li")).to_have_count(tries)
    other.assert_accessible()
    other.page.keyboard.press("Escape")

    play(other, miss)
    other.page.close()
    other.page = other.context.new_page()
    other.go(address)
    expect(other.rows).to_have_count(1)
    wall.page.reload()
    expect(wall.page.get_by_text("1 of 2 cracked")).to_be_visible()
    other.give_up()
    expect(entries(other, "Standings")).to_contain_text([f"{points} points", "0 points"])
    expect(other.page.locator(".secret .peg")).to_have_count(4)

    emma.link("Review").click()
    expect(emma.link(re.compile("^Retry")).first).to_be_visible()
    host.start(2)
    skip(school, 3, wall, other)
    expect(alert(emma)).to_have_text("Round 2 is on!")
    emma.assert_accessible()
    emma.link("Back to the room").click()
    play(emma, MISS)
    emma.page.reload()
    expect(emma.rows).to_have_count(1)

    late = join(device(address), "Zorro")
    play(late, MISS)
    wall.button("Players").click()
    agree(wall, "Zorro")
    wall.button(re.compile("^Remove(?! and bar)")).click()
    expect(alert(late)).to_contain_text("The host has taken you out of this room. You can join again.")
    join(late, "Hugo")
    expect(late.rows).to_have_count(1)
    # At equal points, Emma was faster.
    skip(school, 90)
    play(late, SECRET)
    expect(late.won).to_be_visible()

    skip(school, 240, wall)
    wall.button("Show the podium").click()
    for phone in (emma, other, late):
        expect(heading(phone, "Final result")).to_be_visible()
    first, second = ("Emma", "Hugo") if points >= 180 else ("Hugo", "Emma")
    expect(entries(other, "Standings").locator("[translate=no]")).to_have_text([first, second, "Emma B"])
    expect(other.page.get_by_text("0 points in all", exact=True)).to_be_visible()
    expect(emma.page.locator("main").get_by_text(f"of 3, with {points} points")).to_be_visible()
    expect(entries(emma, "Review a round")).to_contain_text([f"Cracked in {tries}"])
    emma.assert_accessible()
    expect(entries(wall, "Podium").first).to_contain_text(first)

    wall.button("This room").click()
    sheet = csv.DictReader(downloaded(wall, wall.button("Results as CSV")).lstrip("\ufeff").splitlines())
    wall.page.keyboard.press("Escape")
    columns = ("Name", "Round", "Status", "Tries", "Points")
    assert [(*(line[name] for name in columns), re.findall(r"\d+", line["Guesses"])) for line in sheet] == [
        ("Emma", "1", "cracked", str(tries), str(points), guesses),
        ("Emma", "2", "unfinished", "1", "0", [MISS]),
        ("Emma B", "1", "lost", "1", "0", [miss]),
        ("Emma B", "2", "not started", "0", "0", []),
        ("Hugo", "1", "not started", "0", "0", []),
        ("Hugo", "2", "cracked", "2", "180", [MISS, SECRET]),
    ]

    wall.button("Play again").click()
    for phone in (emma, other, late):
        expect(entries(phone, "Who is here")).to_have_text(["Emma", "Emma B", "Hugo"])


def test_by_keyboard_and_screen_reader_a_result_lasts_and_a_late_guess_is_refused(device, school):
    host = open_room(school.guest(), rounds=2, seconds=300, shows_ranking=False)
    rival = host.admit(school.guest(), "Noah")
    phone = device(f"/room/{host.code}")
    expect(field(phone, NAME)).to_be_focused()
    phone.page.keyboard.type("Inès\n")
    expect(heading(phone, "You’re in")).to_be_visible()
    phone.assert_accessible()
    phone.page.evaluate(LISTEN)

    # Started a minute ahead, so that the count lasts until the test moves on.
    skip(school, 60)
    host.start()
    skip(school, -60, phone)
    heard_until(phone, "Get ready")
    phone.assert_accessible()
    skip(school, 63, phone)
    expect(phone.find("group", "Row 1 of 10")).to_be_focused()
    play(phone, MISS)
    rival.crack()
    skip(school, 270, phone)
    heard_until(phone, "30 seconds left.")
    phone.place(SECRET)
    double_tap(phone.submit, between=lambda: expect(heading(phone, "Your points")).to_be_visible())
    assert heard_until(phone, "is over") == [
        "Get ready for round 1.",
        "Round 1 has begun. It lasts 5 minutes.",
        "30 seconds left.",
        "Round 1 is over. The code was green, red, blue, lilac. Cracked in 2 tries! 180 points in all.",
    ]

    def expect_result():
        expect(phone.page.get_by_text("180 points in all", exact=True)).to_be_visible()
        expect(phone.won).to_be_visible()
        expect(phone.rows).to_have_count(2)
        expect(phone.page.get_by_text("Noah")).to_have_count(0)

    expect_result()
    phone.assert_accessible()
    phone.page.reload()
    expect_result()
    phone.link("Review").click()
    expect(phone.link(re.compile("^Retry")).first).to_be_visible()
    phone.button("Back").click()
    expect_result()
    first, phone.page = phone.page, phone.context.new_page()
    phone.go(first.url)
    expect_result()

    host.start(2)
    skip(school, 3, phone)
    play(phone, MISS)
    held = []
    phone.page.route("**/guesses", lambda route: held.append(route))
    phone.place(SECRET)
    with phone.page.expect_request("**/guesses"):
        phone.submit.click()
    first.close()
    expect(phone.page.get_by_text("Sending")).to_be_attached()
    expect(phone.rows).to_have_count(1)
    skip(school, 300)
    held[0].continue_()
    expect(alert(phone)).to_have_text("This game’s time had run out, so your row was not played.")
    expect(heading(phone, "Out of time")).to_be_visible()
    expect(phone.rows).to_have_count(1)


def test_each_way_in_leads_somewhere_and_each_refusal_names_its_cause(visit, school):
    host, friend = open_room(school.guest()), school.guest()
    address = f"/room/{host.code}"
    # On 127.0.0.1: only the browser knows the made-up name, and a lost answer is fetched outside it.
    phone = visit("/room", server=school)
    expect_refusal(phone, "Join", {"Room code": "K7"}, "A room’s code has 6 letters and digits")
    expect_refusal(phone, "Join", {"Room code": "222 222"}, "No room has this code.")
    phone.assert_accessible()
    duel, group = invite(friend)["invite"], body_of(friend.post("/groups", name="Chess club"))["code"]
    race, device = (body_of(friend.post(path))["code"] for path in ("/races/invites", "/me/device-links"))
    for start, label, typed, reached in (
        ("/room", "Room code", duel.lower(), f"/join/{duel}"),
        ("/room", "Room code", f"{group[:4]}-{group[4:]}", f"/groups/{group}"),
        ("/room", "Room code", f"Come and play: {school.url}{address}?from=chat", address),
        ("/together", "Got a code or a link?", race.lower(), f"/race/with/{race}"),
        ("/together", "Got a code or a link?", device, f"/link/{device}"),
        ("/together", "Got a code or a link?", host.code, address),
    ):
        send_form(phone.go(start), "Join" if start == "/room" else "Open", {label: typed})
        expect(phone.page).to_have_url(re.compile(f"{reached}$"))

    expect_refusal(phone, "Join", {NAME: "Maximilien-Alexandre Jr"}, "20 characters at most")
    phone.assert_accessible()
    host.change(locked=True)
    expect_refusal(phone, "Join", {NAME: "Emma"}, "The host has locked this room.")
    phone.page.reload()
    expect(alert(phone)).to_contain_text("The host has locked this room.")
    host.change(locked=False)
    phone.button("Try again").click()
    tap_twice(phone, "/rooms/*/players", lambda: send_form(phone, "Join", {NAME: "Emma"}))
    expect(entries(phone, "Who is here")).to_have_text(["Emma"])

    host.admit(friend, "Noah")
    expect(entries(phone, "Who is here")).to_have_count(2)
    phone.choose_from_menu("Report a name or the room")
    phone.button(re.compile("^Report.*Noah")).click()
    expect(phone.page.get_by_role("dialog").locator("form")).to_be_visible()
    phone.page.keyboard.press("Escape")
    phone.choose_from_menu("Leave the room")
    agree(phone, "Leave the room")
    expect(phone.button("Host a room")).to_be_visible()
    assert host.lists("name") == [("Noah",)]

    another = open_room(school.guest())
    another.admit(school.guest(), "Léa")
    phone.go(f"/room/{another.code}")
    expect(field(phone, NAME)).to_have_value("Emma")
    phone.button("Join").click()
    expect(entries(phone, "Who is here")).to_have_text(["Léa", "Emma"])
    phone.go("/room").link(re.compile(f"^{another.code[:3]}")).click()
    expect(heading(phone, "You’re in")).to_be_visible()
    another.player.delete(f"{another.path}/players/{another.room['players'][1]['id']}?bar=true")
    expect(alert(phone)).to_contain_text("you can’t come back")
    expect(field(phone, NAME)).to_have_count(0)
