"""A player downloads their own language alone, and can change it."""

import json

from playwright.sync_api import expect

from tests.browser.downloads import watch_texts
from tests.browser.test_offline import installed


def test_the_first_texts_come_before_the_first_peg_and_the_rest_with_a_later_screen(visit):
    player = visit(language="fr")
    packs = watch_texts(player)
    player.go("/")
    player.page.locator("main").get_by_role("link", name="Jouer", exact=True).first.click()
    player.place("1")
    assert set(packs) == {"fr.first"}

    player.page.go_back()
    player.link("Moi").click()
    player.link("Réglages").click()
    expect(player.find("radio", "English")).to_be_visible()
    assert set(packs) == {"fr.first", "fr.later"}


def test_a_pick_reaches_the_other_tab_and_outranks_the_first_releases(visit):
    player = visit("/healthz")
    settings = json.dumps({"format": 1, "value": {"language": "fr"}})
    player.page.evaluate("settings => localStorage['pegwise.settings'] = settings", settings)
    packs = watch_texts(player)
    expect(player.go("/settings").find("heading", "Réglages")).to_be_visible()
    other = player.context.new_page()
    other.goto("/learn")
    expect(other.get_by_role("heading", name="Leçons", exact=True)).to_be_visible()
    assert set(packs) == {"fr.first", "fr.later"}

    player.find("radio", "English").check()
    expect(other.get_by_role("heading", name="Lessons", exact=True)).to_be_visible()
    expect(other.locator("html")).to_have_attribute("lang", "en")
    player.find("radio", "Dark").check()
    expect(player.go("/settings").find("heading", "Settings")).to_be_visible()


def test_a_language_that_cannot_be_had_leaves_the_page_as_it_is(visit):
    player = visit("/settings")
    player.page.route("**/assets/fr.*", lambda route: route.abort())
    player.find("radio", "Français").check()
    expect(player.page.get_by_role("alert")).to_contain_text("Check your connection")
    expect(player.find("heading", "Settings")).to_be_visible()
    expect(player.page.locator("html")).to_have_attribute("lang", "en")


def test_the_installed_app_changes_language_offline(visit, server):
    player = installed(visit, server)
    server.stop()
    player.find("radio", "Français").check()
    expect(player.find("heading", "Réglages")).to_be_visible()
    expect(player.go("/learn").find("heading", "Leçons")).to_be_visible()
