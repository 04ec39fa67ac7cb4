"""Who the player is never changes without their knowing."""

import re

from playwright.sync_api import expect

from tests.browser.player_steps import (
    device_of,
    downloaded,
    entries,
    expect_figures,
    field,
    play,
    send_form,
    sign_in,
)
from tests.browser.test_accounts import NEW_PASSWORD, with_games
from tests.support.player import PASSWORD, body_of


def signed_out(visitor):
    return visitor.find("region", "You were signed out.")


def guests_made(visitor):
    made = []
    visitor.context.on("request", lambda sent: sent.url.endswith("/guests") and made.append(sent))
    return made


def change_password_elsewhere(server, nickname):
    elsewhere = server.player().sign_in(nickname)
    changed = body_of(elsewhere.post("/me/password", password=PASSWORD, new_password=NEW_PASSWORD))
    return server.player(changed["token"])


def test_a_guess_made_after_the_session_ended_waits_for_its_player(visit, shared_server):
    shared_server.guest().sign_up("Hortense")
    visitor = visit("/me/sign-in")
    sign_in(visitor, "Hortense")
    play(visitor.go("/play/solo"), "1122")
    account, made = change_password_elsewhere(shared_server, "Hortense"), guests_made(visitor)
    visitor.place("3344")
    visitor.submit.click()
    expect(signed_out(visitor)).to_be_visible()
    visitor.assert_accessible()
    visitor.page.reload()
    signed_out(visitor).get_by_role("link", name="Sign in").click()
    send_form(visitor, "Sign in", {"Nickname": "Hortense", "Password": NEW_PASSWORD})
    expect(visitor.rows).to_have_count(2)
    assert [row["code"] for row in account.start()["rows"]] == ["1122", "3344"]
    assert made == []


def test_a_signed_out_device_can_go_on_as_the_guest_who_waited(visit, shared_server):
    shared_server.guest().sign_up("Isidore")
    visitor = device_of(visit, shared_server, with_games(shared_server.guest(), wins=2), "/me/sign-in")
    send_form(visitor, "Sign in", {"Nickname": "Isidore", "Password": PASSWORD})
    visitor.button("Keep apart").click()
    change_password_elsewhere(shared_server, "Isidore")
    made = guests_made(visitor)
    expect(signed_out(visitor.go("/ranks"))).to_be_visible()
    expect(signed_out(visitor.go("/me"))).to_be_visible()
    expect(visitor.find("heading", "Guest")).to_have_count(0)
    visitor.button("Play as a guest").click()
    expect_figures(visitor, {"Wins": 2})
    expect(signed_out(visitor)).to_have_count(0)
    assert made == []


def test_the_question_says_what_would_be_dropped_and_can_be_answered_later(visit, shared_server):
    account, guest = shared_server.guest(), shared_server.guest()
    account.sign_up("Joséphine")
    account.resign(account.start("daily-code"))
    guest.guess(guest.start("daily-code"), "1122")
    body_of(guest.post("/groups", name="Les cousins"))
    visitor = device_of(visit, shared_server, guest, "/me/sign-in")
    send_form(visitor, "Sign in", {"Nickname": "Joséphine", "Password": PASSWORD})
    expect(entries(visitor, "What would come")).to_have_text(["1 group"])
    visitor.page.reload()
    expect(entries(visitor, "What would be dropped")).to_have_text([re.compile("Code of the day.*own game")])
    visitor.button("Keep apart").click()
    visitor.go("/me/account").link("Merge this device’s guest").click()
    visitor.button("Merge").click()
    expect(visitor.page.get_by_role("alert")).to_have_text("The guest is now part of your account.")
    assert [group["name"] for group in account.read("/groups")["items"]] == ["Les cousins"]


def test_another_tab_is_told_of_a_sign_out(visit, shared_server):
    account = shared_server.guest()
    account.sign_up("Léandre")
    visitor = device_of(visit, shared_server, account, "/me/account")
    other_tab = visitor.context.new_page()
    other_tab.goto("/me/profile")
    expect(other_tab.get_by_label("Nickname", exact=True)).to_have_value("Léandre")
    visitor.button("Sign out").click()
    expect(other_tab.get_by_role("alert")).to_contain_text("signed in or out in another tab")
    expect(other_tab.get_by_role("heading", name="Guest")).to_be_visible()


def test_a_recovery_ends_the_wait_and_its_file_names_the_account(visit, server):
    code = server.guest().sign_up("Marcelin")
    visitor = device_of(visit, server, with_games(server.guest(), losses=1), "/me/recover")
    for _ in range(10):
        server.player().post("/sessions", nickname="Marcelin", password="not the one")
    assert server.player().post("/sessions", nickname="Marcelin", password=PASSWORD).status_code == 429
    typed = {"Nickname": "marcelin", "Recovery code": code, "New password": NEW_PASSWORD}
    send_form(visitor, "Set the new password", typed)
    assert "Marcelin" in downloaded(visitor, visitor.button("Save as a file"))
    server.player().sign_in("Marcelin", NEW_PASSWORD)

    visitor.go("/me/profile")
    expect(field(visitor, "Nickname")).to_have_accessible_description(re.compile("You sign in with it"))
    send_form(visitor, "Save", {"Nickname": "Marcellin"})
    expect(visitor.page.get_by_role("alert")).to_have_text("From now on, sign in as Marcellin.")


def test_me_follows_the_offline_games_that_are_added(visit, shared_server):
    visitor = device_of(visit, shared_server, with_games(shared_server.guest(), losses=1), "/me")
    expect_figures(visitor, {"Played": 1})
    other_tab = visitor.context.new_page()
    other_tab.goto("/healthz")
    game = {"id": "00000000-0000-4000-8000-00000000abcd", "secret": "1234", "guesses": ["1234"]}
    stored = {
        "format": 1,
        "value": [{"player": None, "game": game | {"finished_at": "2026-01-01T10:00:00Z"}}],
    }
    other_tab.evaluate(
        "stored => localStorage.setItem('pegwise.offlineGames', JSON.stringify(stored))", stored
    )
    expect(visitor.page.get_by_role("alert")).to_contain_text("1 offline game")
    expect_figures(visitor, {"Played": 2, "Wins": 1})
