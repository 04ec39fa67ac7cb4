import re
from functools import partial

from playwright.sync_api import expect

from tests.browser.duelling import (
    as_player,
    join,
    listed,
    rival_rows,
    rival_strip,
    secrets_shown,
    send_invite,
    set_secret,
)
from tests.browser.player_steps import agree
from tests.browser.taps import double_tap
from tests.browser.visitor import DESKTOP, SMALL_PHONE
from tests.support.admin_pages import admin_pages
from tests.support.duels import (
    CREATORS_SECRET,
    JOINERS_SECRET,
    Duellist,
    accept,
    beat,
    invite,
    meet,
)
from tests.support.duels import listed as duels_of
from tests.support.player import body_of
from tests.support.rooms import open_room


def test_together_from_the_link_to_a_rematch(visit):
    ada, bob = visit(size=DESKTOP), visit(language="fr", size=SMALL_PHONE)
    link = send_invite(ada)
    qr_code = ada.find("img", re.compile("^QR code"))
    expect(qr_code).not_to_have_js_property("naturalWidth", 0)
    ada.assert_accessible()
    expect(ada.go(link).button("Cancel the invite")).to_be_visible()
    expect(bob.go(link).page.get_by_text("4 pions · 6 couleurs · répétitions · 10 essais")).to_be_visible()
    assert bob.context.cookies() == []
    bob.button("Accept the duel", "Accepter le duel").focus()
    bob.assert_accessible()
    join(bob, link)

    # Ada's page moves on by itself, and shows one of Bob's rows for each of hers.
    bob.guess("1122")
    bob.guess("3344")
    ada.guess("1111", keyboard=True)
    expect(rival_rows(ada)).to_have_text([re.compile("0 exact, 0 misplaced")])
    expect(rival_strip(bob, "Invité")).to_contain_text("Ligne 1")
    for visitor in (ada, bob):
        visitor.assert_accessible()
        expect(visitor.status).to_have_count(1)
    ada.guess("2222", keyboard=True)
    ada.guess(JOINERS_SECRET, keyboard=True)
    expect(ada.page.get_by_text("You win if they need more than 3 tries.")).to_be_visible()
    bob.guess("5566")
    expect(
        bob.page.get_by_text("Invité gagne en 3 essais. Vous pouvez finir, pour le plaisir.")
    ).to_be_visible()
    bob.guess(CREATORS_SECRET)

    expect(ada.find("heading", "You win, 3 tries to 4!")).to_be_visible()
    ada.button("Details").click()
    expect(ada.page.get_by_text("+213 points (100 + 10 × 7 left) × 1 × 1.25 duel bonus")).to_be_visible()
    ada.button("Close").click()
    assert secrets_shown(ada) == ["lilac, blue, yellow, orange", "green, red, blue, lilac"]
    assert (ada.rows.count(), rival_rows(ada).count()) == (3, 4)
    expect(bob.find("heading", "Défaite, 4 essais à 3")).to_be_visible()
    bob.assert_accessible()

    # Both are setting a secret for a rematch before either has asked; the first to ask then leaves.
    for visitor in (ada, bob):
        visitor.link("Rematch", "Revanche").click()
        visitor.button("Pick for me", "Choisir pour moi").click()
    ada.button("Offer the rematch").click()
    expect(ada.find("heading", "Rematch offered to Guest")).to_be_visible()
    ada.go("/duels")
    bob.button("Proposer la revanche").click()
    expect(bob.submit).to_be_visible()
    expect(listed(ada, "New for you")).to_have_text([re.compile("^Someone accepted: your turn")])
    expect(listed(ada, "Finished duels")).to_have_text([re.compile(r"Won.*\+213")])
    expect(listed(bob.go("/duels"), "À vous de jouer")).to_have_count(1)
    ada.assert_accessible()


def test_never_online_at_the_same_time_and_across_a_restart(visit, server):
    server.set_clock("2027-03-22T09:00:00Z")
    ada, bob = visit(server=server), visit(server=server)
    link = send_invite(ada)
    ada.go("about:blank")

    server.set_clock("2027-03-25T12:00:00Z")
    join(bob, link)
    bob.guess("1122")
    bob.go("about:blank")
    server.restart()

    waiting = listed(ada.go("/"), "Waiting for you")
    expect(ada.link(re.compile("^Together 1 waiting for you"))).to_be_visible()
    ada.assert_accessible()
    waiting.click()
    ada.guess("1111")
    ada.guess(JOINERS_SECRET)
    expect(ada.page.get_by_text("Waiting for Guest, who has until 1 April, 14:00.")).to_be_visible()
    ada.go("about:blank")

    server.set_clock("2027-04-01T13:59:00+02:00")
    waiting = listed(bob.go("/"), "Waiting for you")
    expect(waiting).to_contain_text("Deadline: 1 April, 14:00")
    waiting.click()
    expect(bob.rows).to_have_count(1)
    bob.guess(CREATORS_SECRET)
    expect(bob.find("heading", "A draw, 2 tries each")).to_be_visible()
    bob.go("about:blank")
    expect(listed(ada.go("/duels"), "New for you")).to_have_text([re.compile("^You drew a duel")])
    ada.go("/me").link(re.compile(r"^Online duel.*Draw \+180")).click()
    expect(ada.find("heading", "A draw, 2 tries each")).to_be_visible()


def test_each_invite_that_cannot_be_taken_has_its_own_message(visit, server):
    host = server.guest()
    expired = invite(host)["invite"]
    server.advance_clock(days=7, minutes=1)
    taken, cancelled = invite(host)["invite"], invite(host)
    body_of(accept(server.guest(), taken))
    host.delete(f"/duels/{cancelled['id']}")
    free = invite(host, rules={"pegs": 4, "colours": 8, "attempts": 6, "repeats": False})["invite"]

    visitor = visit(f"/join/{expired}", server=server)
    alert, field = visitor.page.get_by_role("alert"), visitor.find("textbox", "Got a code or a link?")
    expect(alert).to_contain_text("This invite has expired")
    visitor.link("Together").click()
    for typed, message in {
        "K7M": "A code has 6 or 8 letters and digits",
        "OOOOOO": "No invite has this code",
        taken: "Someone else has already taken this invite",
        cancelled["invite"]: "This invite has been cancelled",
    }.items():
        field.fill(typed)
        field.press("Enter")
        expect(alert).to_contain_text(message)
        expect(field).to_have_value(typed)
    field.fill(f" {free[:3].lower()}-{free[3:].lower()} ")
    visitor.button("Open").click()
    visitor.place("8812")
    expect(alert).to_have_text("These rules allow each colour only once in a secret.")
    expect(visitor.button("Accept the duel")).to_be_disabled()
    visitor.slots.first.click()
    set_secret(visitor, "7", "Accept the duel")
    expect(visitor.submit).to_be_visible()
    expect(visitor.colours).to_have_count(8)

    room = open_room(host).code
    for typed in (room.lower(), f"Join us! {server.url}/room/{room}"):
        visitor.go("/duels")
        field.fill(typed)
        field.press("Enter")
        expect(visitor.find("textbox", "Your first name")).to_be_visible()


def test_cancelling_an_invite_and_winning_after_the_opponent_quits(visit, shared_server):
    ada = visit()
    send_invite(ada)
    ada.button("Cancel the invite").click()
    agree(ada, "Cancel the invite")
    expect(ada.find("heading", "Together")).to_be_visible()
    expect(listed(ada, "Duels under way")).to_have_count(0)

    bob = shared_server.guest()
    Duellist(bob, body_of(accept(bob, send_invite(ada)[-6:])), CREATORS_SECRET).give_up()
    expect(ada.page.get_by_text("Guest gave up. Crack the code now, and you win.")).to_be_visible()
    ada.guess(JOINERS_SECRET)
    expect(ada.find("heading", "You win!")).to_be_visible()


def test_blocking_unblocking_and_declining_a_rematch(visit, shared_server):
    ada, bob = shared_server.guest(), shared_server.guest()
    body_of(beat(bob, ada)[0].rematch())
    visitor = as_player(visit(), ada).go("/duels")
    offers = listed(visitor, re.compile("^(New|Waiting) for you"))
    offers.click()
    expect(visitor.find("heading", "Guest wants a rematch")).to_be_visible()
    visitor.button("Block Guest").click()
    visitor.button("Block").click()
    expect(visitor.button("Unblock Guest")).to_be_visible()
    expect(offers).to_have_count(0)
    visitor.button("Unblock Guest").click()
    offers.click()
    visitor.button("Decline").click()
    expect(visitor.find("heading", "Together")).to_be_visible()
    expect(offers).to_have_count(0)
    assert duels_of(bob, "status", status="open") == []

    bob.post("/me/alerts/seen", ids=[alert["id"] for alert in bob.read("/me/alerts")["items"]])
    finished = listed(as_player(visitor, bob).go("/duels"), "Finished duels")
    expect(finished).to_have_text([re.compile("Rematch declined"), re.compile("Won")])
    finished.first.click()
    expect(visitor.page.get_by_role("alert")).to_contain_text("This rematch was declined.")
    visitor.page.go_back()
    finished.last.click()
    expect(visitor.page.get_by_text("Guest declined the rematch.")).to_be_visible()


def test_an_invite_accepted_just_before_it_is_cancelled_or_taken_twice(visit, shared_server):
    ada, player = visit(), shared_server.guest()
    link = send_invite(ada)
    bob = as_player(visit(), player).go(link)
    bob.place(JOINERS_SECRET)
    ada.button("Cancel the invite").click()
    body_of(accept(player, link[-6:]))
    agree(ada, "Cancel the invite")
    expect(ada.page.get_by_text("Too late: the invite has been accepted").first).to_be_visible()
    expect(ada.submit).to_be_visible()

    bob.button("Accept the duel").click()
    expect(bob.submit).to_be_visible()
    expect(bob.go(link).submit).to_be_visible()


def test_giving_up_says_what_follows_and_the_result_stays(visit, shared_server):
    player = shared_server.guest()
    visitor = as_player(visit(), player)
    page = visitor.page
    even, quit_first, beaten = (meet(player, shared_server.guest()) for _ in range(3))
    quit_first[1].give_up()
    beaten[1].crack()
    beaten[0].miss()
    for (mine, _), consequence, result in (
        (even, "You lose the duel", "You lose"),
        (quit_first, "Guest quit first, so the duel is a draw", "A draw"),
        (beaten, "The duel is already lost", "You lose"),
    ):
        visitor.go(mine.path).choose_from_menu("Give up")
        expect(page.get_by_role("dialog")).to_contain_text(consequence)
        ended = expect(visitor.find("heading", result)).to_be_visible
        double_tap(visitor.button("Give up"), between=ended)
        ended()

    visitor.link("Review").click()
    page.go_back()
    ended()
    page.reload()
    ended()
    assert secrets_shown(visitor) == ["lilac, blue, yellow, orange", "green, red, blue, lilac"]


def test_what_a_sanction_does_to_invites_and_duels(visit, server):
    ada, bob = server.guest(), server.guest()
    (_, playing), (_, waiting) = meet(ada, bob), meet(ada, bob)
    waiting.crack(2)
    won, _ = beat(ada, server.guest())
    visitor = as_player(visit(server=server), ada).go(f"/duels/{invite(ada)['id']}")
    page = visitor.page
    expect(visitor.button("Send the link")).to_be_visible()

    password = server.run("moderator", "morgan").stdout.split()[-1]
    with admin_pages(server, "morgan", password) as submit:
        sanction = partial(submit, f"players/player/{ada.read('/me')['id']}/change/", ground="cheating")
        sanction(kind="restrict_duels")
        expect(page.get_by_text("Nobody can take this invite")).to_be_visible()
        expect(page.get_by_text("Send the link")).to_have_count(0)
        sanction(kind="reset_scores")
        visitor.go(won.path)
        expect(page.get_by_text("A moderator has removed this duel’s points.")).to_be_visible()
        visitor.go("about:blank")
        sanction(kind="suspend")

    as_player(visitor, bob).go("/duels")
    for title in ("Waiting for you", "Duels under way"):
        expect(listed(visitor, title)).to_contain_text("On hold")
    for side in (waiting, playing):
        visitor.go(side.path)
        expect(page.get_by_text("Guest can’t play for now, so both clocks are stopped.")).to_be_visible()
        expect(page.get_by_text(re.compile("suspen|moderat|deadline|until", re.IGNORECASE))).to_have_count(0)
        visitor.assert_accessible()
        visitor.button("Close the duel").click()
        visitor.button("Yes, close it").click()
        expect(visitor.find("region", "Duel closed")).to_contain_text("no win, no loss, no points")
    expect(listed(visitor.go("/duels"), "Finished duels")).to_have_text([re.compile("Closed, unscored")] * 2)


def test_the_deadline_shows_in_landscape_and_with_large_text(visit, shared_server):
    player = shared_server.guest()
    mine, _ = meet(player, shared_server.guest())
    for size, text_size in (((740, 360), "100%"), (SMALL_PHONE, "200%")):
        page = as_player(visit(size=size), player).go(mine.path).page
        page.evaluate("size => document.documentElement.style.fontSize = size", text_size)
        expect(page.get_by_text(re.compile("^Deadline: "))).to_be_in_viewport(ratio=1)


def test_a_lost_connection_is_told_and_a_row_is_kept(visit, shared_server):
    visitor = visit()
    join(visitor, f"/join/{invite(shared_server.guest())['invite']}")
    visitor.context.set_offline(True)
    expect(visitor.page.get_by_role("alert")).to_contain_text("your opponent’s board may be out of date")
    visitor.place(CREATORS_SECRET)
    visitor.submit.click()
    expect(visitor.page.get_by_text("Not sent")).to_be_visible()
    visitor.context.set_offline(False)
    expect(visitor.won).to_be_visible()
    expect(visitor.page.get_by_role("alert")).to_have_count(0)
