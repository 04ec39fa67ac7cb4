import pytest
from playwright.sync_api import expect

from tests.browser.visitor import SMALL_PHONE
from tests.support.text_pages import TITLES


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_pages_read_and_link_without_javascript(visit, language):
    reader = visit("/rules", language=language, java_script_enabled=False)
    peg = reader.page.locator("figure .peg").first
    expect(peg).to_have_css("background-color", "rgb(201, 47, 58)")
    assert peg.locator("use").bounding_box()["width"] > 10
    for titles in TITLES.values():
        reader.page.get_by_role("navigation").get_by_role("link", name=titles[language]).click()
        expect(reader.page.get_by_role("heading", level=1)).to_have_text(titles[language])
    reader.link("Français", "English").click()
    expect(reader.page.get_by_role("heading", level=1)).to_have_text(reader.say("Confidentialité", "Privacy"))


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_learn_tab_leads_to_every_page_and_each_is_accessible(visit, language):
    reader = visit("/learn", language=language, size=SMALL_PHONE)
    for page in TITLES:
        expect(reader.page.locator(f'main a[href="/{page}?lang={language}"]')).to_be_visible()
    # Both languages have the same markup, and French is the wider.
    for page in TITLES if language == "fr" else ["rules"]:
        reader.go(f"/{page}").assert_accessible()


def test_the_pages_follow_the_players_settings(visit):
    reader = visit("/settings")
    for choice in ("Dark", "Earth", "Français"):
        reader.find("radio", choice).check()
    reader.page.goto("/strategy", wait_until="commit")
    expect(reader.find("heading", "Guide de stratégie")).to_be_visible()
    expect(reader.page.locator("html")).to_have_css("background-color", "rgb(21, 26, 27)")
    secret = reader.page.locator("figure").get_by_role("img").first
    expect(secret).to_have_accessible_name("noir, blanc, vert, orange")
    expect(secret.locator(".peg").first).to_have_css("background-color", "rgb(35, 33, 30)")
    expect(reader.page.get_by_text("le deuxième noir ne rapporte rien")).to_be_visible()

    reader.link("English").click()
    reader.link("Play").click()
    expect(reader.link("Together")).to_be_visible()


def test_a_shared_link_sets_the_language_for_its_visit_and_spares_a_pick(visit):
    reader = visit("/settings")
    reader.find("radio", "Français").check()
    reader.go("/faq?lang=en")
    expect(reader.find("heading", "Questions and answers")).to_be_visible()
    expect(reader.go("/").link("Ensemble")).to_be_visible()

    reader.go("/?lang=en").page.reload()
    reader.link("Together").click()
    expect(reader.find("heading", "Together")).to_be_visible()
    expect(reader.go("/").link("Ensemble")).to_be_visible()

    reader.go("/settings?lang=en").find("radio", "Français").check()
    expect(reader.find("heading", "Réglages")).to_be_visible()
    reader.page.reload()
    expect(reader.find("heading", "Réglages")).to_be_visible()

    newcomer = visit("/faq?lang=fr")
    expect(newcomer.go("/").link("Ensemble")).to_be_visible()


def test_a_board_and_a_screen_lead_to_the_rules(visit):
    player = visit("/play/classic", language="fr")
    player.choose_from_menu("Rules", "Règles")
    expect(player.find("heading", "Deux exemples")).to_be_visible()
    player.link("Jouer").click()
    player.link("Moi").click()
    player.link("Règles").click()
    expect(player.find("heading", "Deux exemples")).to_be_visible()
