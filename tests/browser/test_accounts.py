import re

from playwright.sync_api import expect

from tests.browser.player_steps import (
    agree,
    device_of,
    downloaded,
    entries,
    expect_figures,
    expect_refusal,
    field,
    play,
    send_form,
    sign_in,
    stored_keys,
)
from tests.browser.visitor import SMALL_PHONE
from tests.support.player import PASSWORD

NEW_PASSWORD = "nine quiet harbours"


def with_games(player, wins=0, losses=0):
    for _ in range(wins):
        player.solve(player.start())
    for _ in range(losses):
        player.resign(player.start())
    return player


def shown_recovery_code(visitor):
    shown = visitor.find("region", "Recovery code", "Code de secours")
    return re.search(r"(\w{4}-){4}\w{4}", shown.inner_text())[0]


def test_the_cookie_brings_statistics_back_after_a_month_with_no_storage(visit, server):
    visitor = device_of(visit, server, with_games(server.guest(), wins=4, losses=1), "/me")
    expect_figures(visitor, {"Win rate": "80%"})
    visitor.page.evaluate("localStorage.clear()")
    server.advance_clock(days=30)
    visitor.go("/").link("Me").click()
    expect_figures(
        visitor, {"Played": 5, "Wins": 4, "Win rate": "80%", "Win streak": 0, "Best win streak": 4}
    )


def test_the_history_pages_and_reopens_each_game(visit, shared_server):
    player = shared_server.guest()
    games = [
        {"id": f"00000000-0000-4000-8000-{n:012}", "secret": "1234", "guesses": ["1356", "1234"]}
        | {"finished_at": f"2026-01-01T10:{n:02}:00Z"}
        for n in range(21)
    ]
    player.post("/me/offline-games", games=games)
    visitor = device_of(visit, shared_server, player, "/me")
    visitor.link("All games").click()
    expect(entries(visitor, "History")).to_have_count(20)
    visitor.button("Show more").click()
    oldest = entries(visitor, "History").nth(20).get_by_role("link")
    expect(oldest).to_be_focused()
    expect(oldest).to_contain_text(re.compile(r"Solo .*Offline, unranked Cracked in 2 \+200"))
    oldest.click()
    expect(visitor.rows).to_contain_text(["1 exact, 1 misplaced", "4 exact, 0 misplaced"])
    expect(visitor.find("img", "orange, yellow, green, red")).to_have_count(2)
    expect(visitor.link("Review this game")).to_have_attribute("href", re.compile("-1234-1356-1234$"))
    visitor.assert_accessible()


def test_a_profile_is_edited_and_a_taken_nickname_brings_a_free_one(visit, shared_server):
    shared_server.guest().named("Apolline")
    visitor = visit("/me/profile", language="fr", size=SMALL_PHONE)
    visitor.find("radio", "Tortue").check()
    field(visitor, "Pays").select_option(label="Allemagne")
    expect_refusal(visitor, "Enregistrer", {"Pseudo": "a<b>"}, "n’est pas accepté")
    expect_refusal(visitor, "Enregistrer", {"Pseudo": " apolline "}, "Ce pseudo est déjà pris.")
    expect(field(visitor, "Pseudo")).to_be_focused()
    visitor.assert_accessible()
    visitor.button("Prendre apolline2, qui est libre").click()
    expect(visitor.find("heading", "apolline2")).to_be_visible()
    expect(visitor.page.get_by_text("Allemagne")).to_be_visible()
    visitor.link("Modifier le profil").click()
    expect(visitor.find("radio", "Tortue")).to_be_checked()
    expect(field(visitor, "Pays")).to_have_value("DE")


def test_the_recovery_code_is_shown_once_and_brings_the_account_back(visit, shared_server):
    home_network = f"http://home.test:{shared_server.port}"
    visitor = visit("/me/sign-up", base_url=home_network)
    expect_refusal(visitor, "Create an account", {"Nickname": "Balthazar"}, "Fill in “Password”.")
    expect_refusal(visitor, "Create an account", {"Password": "password"}, "too common")
    password = field(visitor, "Password")
    expect(password).to_have_attribute("autocomplete", "new-password")
    expect(password).to_have_attribute("type", "password")
    visitor.button("Show what is typed").click()
    expect(password).to_have_attribute("type", "text")
    send_form(visitor, "Create an account", {"Password": PASSWORD})
    code = shown_recovery_code(visitor)
    assert code in downloaded(visitor, visitor.button("Save as a file"))
    visitor.button("Copy").click()
    expect(visitor.page.get_by_role("alert")).to_have_text("Copied.")
    visitor.assert_accessible()
    visitor.page.reload()
    expect(visitor.page.get_by_text("You are signed in as Balthazar.")).to_be_visible()
    assert code not in visitor.page.evaluate("JSON.stringify(localStorage) + document.body.innerHTML")

    other = device_of(visit, shared_server, with_games(shared_server.guest(), wins=1), "/me/recover")
    typed = {"Nickname": "balthazar ", "Recovery code": "AAAA", "New password": NEW_PASSWORD}
    expect_refusal(other, "Set the new password", typed, "the recovery code is wrong")
    send_form(other, "Set the new password", {"Recovery code": f" {code.lower().replace('-', ' ')}"})
    assert shown_recovery_code(other) != code
    other.button("I have kept it").click()
    other.button("Merge").click()
    expect(other.find("heading", "Balthazar")).to_be_visible()
    expect_figures(other, {"Wins": 1})
    expect(visitor.go("/me").page.get_by_role("alert")).to_contain_text("You were signed out.")


def test_signing_in_twice_on_a_new_phone_doubles_nothing_and_leaves_no_game_behind(visit, shared_server):
    with_games(shared_server.guest(), wins=1).sign_up("Célestine")
    phone = device_of(visit, shared_server, with_games(shared_server.guest(), losses=1), "/me/sign-in")
    send_form(phone, "Sign in", {"Nickname": "  CELESTINE ", "Password": PASSWORD})
    phone.button("Merge").click()
    expect_figures(phone, {"Played": 2})

    play(phone.go("/play/solo"), "1122")
    phone.place("34")
    assert {"pegwise.server.solo", "pegwise.draft.solo"} <= set(stored_keys(phone))
    phone.go("/me/account").button("Sign out").click()
    expect(phone.find("heading", "Guest")).to_be_visible()
    assert [
        key for key in stored_keys(phone) if re.match(r"pegwise\.(wide\.)?(server|draft|results|player)", key)
    ] == []

    phone.link("Sign in").click()
    sign_in(phone, "Célestine")
    expect_figures(phone, {"Played": 2})
    expect(phone.go("/play/solo").rows).to_have_count(1)


def test_a_wrong_password_is_told_in_french_and_a_merge_can_be_declined(visit, shared_server):
    account, guest = shared_server.guest(), with_games(shared_server.guest(), wins=1)
    account.sign_up("Domitille")
    visitor = device_of(visit, shared_server, guest, "/me/sign-in", language="fr", size=SMALL_PHONE)
    typed = {"Pseudo": "Domitille", "Mot de passe": "pas le bon"}
    expect_refusal(visitor, "Se connecter", typed, "Le pseudo ou le mot de passe est incorrect.")
    expect(field(visitor, "Pseudo")).to_have_attribute("autocomplete", "username")
    expect(field(visitor, "Mot de passe")).to_have_attribute("autocomplete", "current-password")
    visitor.assert_accessible()
    send_form(visitor, "Se connecter", {"Mot de passe": PASSWORD})
    expect(entries(visitor, "Ce qui serait ajouté")).to_have_text([re.compile(r"1 partie, soit \d+ points")])
    visitor.assert_accessible()
    visitor.button("Garder à part").click()
    expect(visitor.find("heading", "Domitille")).to_be_visible()
    assert account.stats("played") + guest.stats("played") == (0, 1)
    visitor.go("/me/account").button("Se déconnecter").click()
    expect(visitor.page.get_by_role("alert")).to_contain_text("Cet appareil retrouve son invité.")
    expect(entries(visitor, "Historique")).to_have_count(1)


def test_a_new_password_a_new_code_and_signing_out_everywhere(visit, shared_server):
    elsewhere = shared_server.guest()
    old_code = elsewhere.sign_up("Eugénie")
    visitor = device_of(visit, shared_server, elsewhere, "/me/account")
    visitor.link("Change password").click()
    typed = {"Current password": "not this one", "New password": NEW_PASSWORD}
    expect_refusal(visitor, "Change password", typed, "The password is wrong.")
    send_form(visitor, "Change password", {"Current password": PASSWORD})
    visitor.link("New recovery code").click()
    send_form(visitor, "Show a new code", {"Password": NEW_PASSWORD})
    assert shown_recovery_code(visitor) != old_code

    elsewhere = shared_server.player().sign_in("Eugénie", NEW_PASSWORD)
    visitor.go("/me/account").button("Sign out everywhere").click()
    agree(visitor, "Sign out")
    expect(visitor.find("heading", "Guest")).to_be_visible()
    assert elsewhere.get("/me").status_code == 401


def test_with_no_server_the_profile_says_so_and_still_leads_to_records(visit):
    visitor = visit()
    visitor.page.route("**/api/**", lambda route: route.abort())
    expect(visitor.go("/me").page.get_by_role("alert")).to_contain_text("The server can’t be reached.")
    visitor.link("Records").click()
    expect(visitor.find("region", "Classic")).to_be_visible()
