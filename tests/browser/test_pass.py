import re

import pytest
from playwright.sync_api import expect

from tests.browser.player_steps import device_of, expect_refusal, open_tab, play, send_form
from tests.browser.visitor import SMALL_PHONE

SHOP = "https://shop.example/pass"


@pytest.fixture(scope="module")
def server(new_server):
    settings = {"PEGWISE_PASS": "required", "PEGWISE_PASS_SHOP_URL": SHOP}
    with new_server(**settings) as running:
        yield running


def new_voucher(server, *options):
    return server.run("voucher", *options).stdout.strip()


def test_an_open_pass_is_never_mentioned(visit):
    visitor = visit()
    shown_last = {
        "/ranks": "Pick a nickname",
        "/me": "Account and data",
        "/archive/daily-challenge": "No day has closed yet",
        "/pass": "Daily challenge",
    }
    for path, words in shown_last.items():
        expect(visitor.go(path).page.get_by_text(words)).to_be_visible()
        expect(visitor.page.get_by_text(re.compile(r"\bPass\b(?! and play)"))).to_have_count(0)


def test_locked_modes_say_what_the_pass_gives_and_a_voucher_opens_them(visit, server):
    visitor = visit("/play", server=server, language="fr", size=SMALL_PHONE)
    locked = visitor.page.locator("main a", has_text="Avec le Pass")
    expect(locked).to_contain_text(["Personnalisé", "Défi quotidien"])
    assert visitor.context.cookies() == []
    for path in ("/custom", "/play/custom", "/ranks", "/play/daily-challenge"):
        expect(visitor.go(path).find("list", "Ce que le Pass apporte")).to_contain_text("Les classements")
    expect(visitor.link("Obtenir le Pass")).to_have_attribute("href", SHOP)

    expect_refusal(visitor, "Utiliser le bon", {"Code du bon": "AAAA-BBBB"}, "Aucun bon ne porte ce code.")
    visitor.assert_accessible()
    voucher = new_voucher(server)
    send_form(visitor, "Utiliser le bon", {"Code du bon": f" {voucher.lower().replace('-', ' ')} "})
    play(visitor, "1122")
    expect(visitor.go("/me").link(re.compile("^Le Pass"))).to_contain_text("sans limite de durée")
    open_tab(visitor, "Jouer")
    expect(visitor.link(re.compile("^Personnalisé"))).to_contain_text("Vos propres règles")

    late = visit("/pass", server=server)
    expect_refusal(late, "Use the voucher", {"Voucher code": voucher}, "This voucher has already been used.")


def test_a_game_under_way_outlives_the_pass_and_the_lock_holds_offline(visit, server):
    server.set_clock("2027-05-03T10:00:10Z")
    player = server.guest()
    player.post("/me/vouchers", code=new_voucher(server, "--days", "2"))
    visitor = device_of(visit, server, player, "/pass")
    expect(visitor.find("heading", re.compile("^You have the Pass until 5 May 2027.* 12:0"))).to_be_visible()
    play(visitor.go("/play/custom"), "1122")

    server.advance_clock(days=3)
    visitor.go("/play").link(re.compile("^Custom")).click()
    expect(visitor.rows).to_have_count(1)
    visitor.give_up()
    visitor.button("Play again").click()
    expect(visitor.find("heading", "This needs the Pass")).to_be_visible()

    visitor.page.route("**/api/**", lambda route: route.abort())
    expect(visitor.go("/custom").find("heading", "This needs the Pass")).to_be_visible()


def test_a_pass_that_ends_on_an_open_page_brings_the_voucher_field(visit, new_server):
    with new_server(PEGWISE_PASS="required") as server:
        player = server.guest()
        player.post("/me/vouchers", code=new_voucher(server, "--days", "1"))
        visitor = device_of(visit, server, player, "/ranks")
        expect(visitor.page.get_by_text("Pick a nickname")).to_be_visible()
        # A read that is still on its way would learn of the Pass's end before the tap.
        expect(visitor.page.locator(".loading")).to_have_count(0)
        server.advance_clock(days=2)
        visitor.find("radio", "Rating").click()
        expect(visitor.find("textbox", "Voucher code")).to_be_visible()
        expect(visitor.find("list", "What the Pass gives")).to_contain_text(
            re.compile("Races.*Hosting a room")
        )
