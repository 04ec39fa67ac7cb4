"""What a chat reads in a link's HTML."""

from html.parser import HTMLParser
from io import BytesIO
from pathlib import Path

import pytest
from django.conf import settings
from django.db import OperationalError, connection
from django.test import Client
from PIL import Image

from pegwise.server import pages, rate_limits
from pegwise.server.groups.models import Group
from pegwise.server.infra.limits.models import Counter
from pegwise.server.players.models import Player
from tests.support.duels import accept, invite
from tests.support.player import body_of
from tests.support.rooms import open_room

BROWSER = {"Upgrade-Insecure-Requests": "1", "User-Agent": "Mozilla/5.0 Safari/604.1"}
TITLES = {
    "/": ("Crack the hidden code", "Trouvez le code secret"),
    "/join/ABC234": ("You are invited to a duel", "On vous invite à un duel"),
    "/room/ABC234/": ("Come into the room", "Entrez dans le salon"),
    "/groups/ABCD2345": ("Join our group", "Rejoignez notre groupe"),
    "/try/vpqfbcdkcdlf": ("Can you crack my code?", "Sauras-tu trouver mon code\u202f?"),
    "/try/vpqfbcdkcdlf/bcd": ("I tried your code", "J’ai tenté ton code"),
    "/play/daily-code": ("Code of the day", "Code du jour"),
    "/play/daily-challenge": ("Daily challenge", "Défi quotidien"),
}


def preview(path, headers=None):
    answer, tags = Client(HTTP_HOST="testserver").get(path, headers=headers), {}
    assert answer.status_code == 200
    assert b'<div id="app">' in answer.content

    class Reader(HTMLParser):
        def handle_starttag(self, tag, attributes):
            found = dict(attributes)
            name = found.get("property") or found.get("name", "")
            if name.startswith(("og:", "twitter:")):
                tags[name.removeprefix("og:")] = found["content"]

    Reader().feed(answer.text)
    return tags


def test_each_kind_of_link_has_its_words_and_image_in_both_languages(db, configure):
    configure(public_url="https://testserver")
    images = set()
    for path, titles in TITLES.items():
        english, french = preview(path), preview(f"{path}?in=fr")
        assert (english["title"], french["title"]) == titles
        assert all(english[tag] != french[tag] for tag in ("description", "image:alt"))
        for tags in (english, french):
            assert tags["twitter:card"] == "summary_large_image"
            file = tags["image"].removeprefix("https://testserver/")
            image = (Path(pages.__file__).parent / file).read_bytes()
            assert Image.open(BytesIO(image)).size == (int(tags["image:width"]), int(tags["image:height"]))
            assert len(image) < 40_000
            images.add(image)
    assert len(images) == 2 * len(TITLES)


def test_the_language_is_the_senders_then_the_links_then_the_requests():
    asking = {"Accept-Language": "fr-CA"}
    titles = [preview(f"/{query}", asking)["title"] for query in ("?in=FR&lang=en", "?in=xx&lang=en", "?in=")]
    assert titles == [TITLES["/"][1], *TITLES["/"]]


def test_a_code_adds_what_a_stranger_may_see_and_no_secret(named, guest, clock):
    zoe = named("Zoé d'Arc")
    duel, other = (f"/join/{invite(zoe, '6125')['invite']}" for _ in range(2))
    tags = preview(duel.lower())
    assert tags["title"] == "Zoé d'Arc invites you to a duel"
    assert tags["description"].startswith("4 pegs · 6 colours. ")
    assert "6125" not in Client().get(duel).text
    room = open_room(zoe, rounds=3).code
    assert preview(f"/room/{room}?in=fr")["description"].startswith("3 manches · 4 pions · 6 couleurs. ")
    group = "/groups/" + body_of(zoe.post("/groups", name="Beavers"), 201)["code"]
    Group.objects.update(name='"><b>%s & co')
    assert preview(group)["title"] == 'Join “"><b>%s & co”'

    accept(guest, other.removeprefix("/join/"))
    assert preview(other) == preview("/join/ABC234")
    Group.objects.update(hidden=True)
    assert preview(group) == preview("/groups/ABCD2345")
    Player.objects.update(sanctions="hide_nickname")
    assert preview(duel)["title"] == "You are invited to a duel"
    clock.advance(days=8)
    assert (preview(duel), preview(f"/room/{room}")) == (preview("/join/ABC234"), preview("/room/ABC234"))


def test_previews_are_no_way_round_the_limit_on_codes_and_cannot_use_it_up(named, nobody, clock):
    code = invite(named("Zoé"))["invite"]
    few = rate_limits.PREVIEW_WRONG_CODES.amount
    Counter.objects.all().delete()
    for number in range(few + 5):
        preview(f"/{('join', 'room', 'groups')[number % 3]}/ABC234")
    assert list(Counter.objects.values_list("used", flat=True)) == [few, few]
    assert preview(f"/join/{code}") == preview("/join/ABC234")
    assert nobody.get(f"/invites/{code}").status_code == 200

    clock.advance(minutes=16)
    assert "Zoé" in preview(f"/join/{code}")["title"]
    nobody.get("/invites/ABC234")
    Counter.objects.update(used=rate_limits.WRONG_CODES.amount)
    assert preview(f"/join/{code}") == preview("/join/ABC234")


def test_a_browser_waits_for_no_database_and_the_saved_page_has_no_preview(named, django_assert_num_queries):
    path = f"/join/{invite(named('Zoé'))['invite']}"
    with django_assert_num_queries(0):
        assert preview(path, BROWSER)["title"] == TITLES["/join/ABC234"][0]
        assert preview("/room/ABC234", {"Sec-Fetch-Site": "none"})
    assert "Zoé" in preview(path, BROWSER | {"User-Agent": "Safari/601 Facebot Twitterbot/1.0"})["title"]
    assert "Zoé" in preview(path, {"User-Agent": "node", "Sec-Fetch-Mode": "cors"})["title"]
    built = (settings.BUNDLE / "index.html").read_bytes()
    assert Client().get("/", headers=BROWSER).content == Client().get("/index.html").content == built


@pytest.mark.parametrize("code", ["%FF", "%22%3E", "é" * 500, "-"])
def test_any_text_for_a_code_opens_the_page(db, code):
    for kind in ("join", "room", "groups"):
        assert preview(f"/{kind}/{code}") == preview(f"/{kind}/ABC234")


def test_the_page_opens_without_its_database(db):
    def fail(*_):
        raise OperationalError

    with connection.execute_wrapper(fail):
        assert preview("/join/ABC234")["title"] == TITLES["/join/ABC234"][0]
