"""What a player does at the page beyond one board: forms, tabs, and dailies whose secret the test knows."""

import re

from playwright.sync_api import expect

from tests.support.player import PASSWORD


def device_of(visit, server, player, path, **options):
    """A new device that holds the cookie of a player who was made through the API."""
    visitor = visit(server=server, **options)
    visitor.context.add_cookies([{"name": "pegwise", "value": player.token, "url": server.url}])
    return visitor.go(path)


def todays_secret(server, mode):
    """Another guest gives up to see it, and so counts as one loss in how everyone did."""
    scout = server.guest()
    return scout.resign(scout.start(mode))["secret"]


def wrong_guesses(secret, count):
    """Different ones, none of which is the secret."""
    return [code for code in (f"11{a}{b}" for a in "234" for b in "3456") if code != secret][:count]


def win_challenge(player, secret, tries):
    game = player.start("daily-challenge")
    for code in [*wrong_guesses(secret, tries - 1), secret]:
        game = player.guess(game, code)
    return player


def details(visitor):
    """Opens what an end screen keeps a tap away."""
    visitor.button("Details", "Détails").click()
    return visitor.page.get_by_role("dialog")


def play(visitor, *codes):
    for code in codes:
        visitor.guess(code, keyboard=True)


def open_tab(visitor, english, french=None):
    visitor.link(english, french).and_(visitor.page.locator("nav a")).click()


def open_tile(visitor, english, french=None):
    visitor.go("/play").link(re.compile(f"^{visitor.say(english, french or english)}")).click()


def show(page, *, visible):
    page.evaluate(
        """hidden => {
            Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        not visible,
    )


def field(visitor, label):
    return visitor.page.get_by_label(label, exact=True)


def send_form(visitor, button, fields):
    for label, typed in fields.items():
        field(visitor, label).fill(typed)
    visitor.button(button).click()


def expect_refusal(visitor, button, fields, sentence):
    """The form says why, and keeps what was typed."""
    send_form(visitor, button, fields)
    expect(visitor.page.locator("form").get_by_role("alert")).to_contain_text(sentence)
    for label, typed in fields.items():
        expect(field(visitor, label)).to_have_value(typed)


def sign_in(visitor, nickname, password=PASSWORD):
    send_form(visitor, "Sign in", {"Nickname": nickname, "Password": password})
    expect(visitor.link("Edit profile")).to_be_visible()


def agree(visitor, button):
    visitor.page.get_by_role("dialog").get_by_role("button", name=button, exact=True).click()


def expect_figures(visitor, figures):
    for name, value in figures.items():
        figure = visitor.find("region", "Statistics").get_by_text(name, exact=True).locator("+ dd")
        expect(figure).to_have_text(str(value))


def entries(visitor, english, french=None):
    return visitor.find("list", english, french).get_by_role("listitem")


def downloaded(visitor, button):
    with visitor.page.expect_download() as download:
        button.click()
    return download.value.path().read_bytes().decode()


def shared_text(visitor, button):
    """What the button hands to the share sheet, which may wait for a download."""
    visitor.page.evaluate(
        """() => { window.shared = new Promise((resolve) => {
            navigator.share = async ({text}) => resolve(text);
            setTimeout(resolve, 20000, "Nothing was shared.");
        }); }"""
    )
    button.click()
    return visitor.page.evaluate("shared")


def stored_keys(visitor):
    return visitor.page.evaluate("Object.keys(localStorage)")


def link_to(visitor, secret):
    """Makes a try-my-code link."""
    visitor.go("/try").place(secret)
    return shared_text(visitor, visitor.button("Send the link")).split()[-1]
