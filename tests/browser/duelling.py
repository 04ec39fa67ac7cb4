"""What a visitor does and sees in a duel."""

import re

from playwright.sync_api import expect

from tests.support.duels import CREATORS_SECRET, JOINERS_SECRET


def set_secret(visitor, secret, english, french=None):
    visitor.place(secret)
    visitor.button(english, french).click()


def send_invite(visitor, secret=CREATORS_SECRET):
    """Gives the link that the page shows."""
    set_secret(visitor.go("/duels/online"), secret, "Create the invite", "Créer l’invitation")
    return visitor.page.get_by_text(re.compile(r"^http.*/join/\w{6}$")).text_content()


def join(visitor, link, secret=JOINERS_SECRET):
    set_secret(visitor.go(link), secret, "Accept the duel", "Accepter le duel")
    expect(visitor.submit).to_be_visible()


def as_player(visitor, player):
    """Makes the device that of a player made over the API."""
    headers = {"Authorization": f"Bearer {player.token}"}
    visitor.context.set_extra_http_headers(headers)
    return visitor


def rival_strip(visitor, name):
    return visitor.button(re.compile(f"^{name} "))


def rival_rows(visitor):
    return visitor.find("list", re.compile("^(Rows played by|Lignes adverses)")).get_by_role("listitem")


def secrets_shown(visitor):
    """The two secrets of the end screen, as colours."""
    both = visitor.find("region", "Both boards", "Les deux plateaux")
    return [
        pegs.get_attribute("aria-label") for pegs in both.get_by_role("paragraph").get_by_role("img").all()
    ]


def listed(visitor, english, french=None):
    return visitor.find("list", english, french).get_by_role("link")
