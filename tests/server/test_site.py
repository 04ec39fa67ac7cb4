import shutil

import httpx
import pytest
from django.core.management import call_command

from pegwise.server.infra.config import StartError, read_config
from pegwise.server.infra.database.connection import wal_is_safe
from pegwise.server.infra.http.files import with_files
from pegwise.server.startup import load_signing_key
from tests.support.duels import invite

HTML = "<!doctype html>" + "<p>Pegwise</p>" * 50
SCRIPT = "console.log('peg');" * 50


@pytest.fixture(autouse=True)
def bundle(tmp_path, settings, configure):
    settings.BUNDLE = tmp_path / "bundle"
    (settings.BUNDLE / "assets").mkdir(parents=True)
    for name, text in {"index.html": HTML, "assets/main-1a2b.js": SCRIPT, "theme.js": SCRIPT}.items():
        (settings.BUNDLE / name).write_text(text)
    configure(data=tmp_path / "data")
    return settings.BUNDLE


@pytest.mark.parametrize(
    ("path", "status"),
    [("/", 200), ("/play/solo", 200), ("/me", 200), ("/player", 404), ("/assets/old.js", 404)],
)
def test_the_page_answers_every_address_outside_the_api(client, path, status):
    response = client.get(path)
    assert (response.status_code, response.text, response["Cache-Control"]) == (status, HTML, "no-cache")


def test_the_page_is_compressed_and_revalidated(client):
    first = client.get("/", headers={"Accept-Encoding": "gzip"})
    assert first["Content-Encoding"] == "gzip"
    assert client.get("/", headers={"If-None-Match": first["ETag"]}).status_code == 304


def started():
    """A client of a server that has just started."""
    transport = httpx.WSGITransport(with_files(None))
    return httpx.Client(transport=transport, base_url="http://test", headers={"Accept-Encoding": "gzip"})


def test_files_are_compressed_and_only_hashed_ones_are_cached(bundle):
    asset = started().get("/assets/main-1a2b.js")
    assert (asset.text, asset.headers["Content-Encoding"]) == (SCRIPT, "gzip")
    assert "immutable" in asset.headers["Cache-Control"]
    assert started().get("/theme.js").headers["Cache-Control"] == "no-cache"
    (bundle / "theme.js").write_text("next")
    assert started().get("/theme.js").text == "next"
    assert not list(bundle.rglob("*.gz"))


def test_whatever_is_deleted_of_the_cache_is_made_again(settings):
    cache, running = settings.CONFIG.data / "cache", started()
    shutil.rmtree(cache)
    assert running.get("/assets/main-1a2b.js").text == SCRIPT
    next(cache.rglob("theme.js.gz")).unlink()
    assert running.get("/theme.js").text == SCRIPT
    next(cache.rglob("theme.js")).unlink()
    assert started().get("/theme.js", headers={"Accept-Encoding": "identity"}).text == SCRIPT


def test_the_cache_keeps_only_the_latest_copies(bundle, settings):
    for release in range(5):
        (bundle / "theme.js").write_text(str(release))
        assert started().get("/theme.js").text == str(release)
    assert len(list((settings.CONFIG.data / "cache").iterdir())) == 3


def test_a_host_name_may_have_an_underscore(guest, client, configure):
    def qr_code_at(host):
        return guest.request("GET", f"/duels/{duel['id']}/qr.svg", headers={"Host": host})

    duel, room = invite(guest), {"Host": "room_12:8000"}
    drawn = qr_code_at("room_12:8000")
    assert qr_code_at("room 12").status_code == 400
    assert client.get("/admin/login/", headers=room).status_code == 200
    configure(public_url="http://room_12:8000")
    assert client.get("/", headers=room).status_code == 200
    assert (drawn.status_code, drawn.content) == (200, qr_code_at("room_12:8000").content)


def test_links_use_the_address_that_was_opened_and_guess_only_for_loopback(guest, configure, monkeypatch):
    def links_at(host):
        room = guest.request("POST", "/rooms", {}, {"Host": host}).json()
        return room["join_url"][:-12], guest.request("GET", "/site", headers={"Host": host}).json()[
            "share_url"
        ]

    assert links_at("localhost:8000") == ("http://localhost:8000", None)
    configure(listening_url="http://0.0.0.0:8000")
    for guess in ("172.17.0.2", "192.168.1.20"):
        monkeypatch.setattr("pegwise.server.infra.addresses.local_network_address", lambda guess=guess: guess)
        for host in ("localhost:8000", "127.0.0.1:8000", "[::1]:8000", "0.0.0.0:8000"):
            assert links_at(host) == (f"http://{guess}:8000",) * 2
        assert links_at("laptop.lan:8080") == ("http://laptop.lan:8080", None)
    configure(local_url="http://chosen.lan")
    assert links_at("laptop.lan:8080") == ("http://chosen.lan",) * 2


def test_the_site_tells_what_the_host_has_set(nobody, configure):
    configure(contact_email="host@play.test", pass_required=True, pass_shop_url="https://shop.test")
    configure(local_url="http://192.168.1.20:8000")
    assert nobody.read("/site") == {
        "contact_email": "host@play.test",
        "pass_required": True,
        "pass_shop_url": "https://shop.test",
        "has_public_address": False,
        "share_url": "http://192.168.1.20:8000",
        "now": "2027-03-22T11:00:00Z",
        "today": "2027-03-22",
        "next_day_at": "2027-03-22T23:00:00Z",
    }


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PEGWISE_DATABASE_URL", "mysql://x"),
        ("PEGWISE_RATE_LIMITS", "no"),
        ("PEGWISE_PUBLIC_URL", "play.test"),
        ("PEGWISE_PUBLIC_URL", "https://play.test/game"),
        ("PEGWISE_PUBLIC_URL", "https://play.test:port"),
        ("PEGWISE_PASS_SHOP_URL", "javascript:alert(1)"),
        ("PEGWISE_TRUSTED_PROXIES", "nginx"),
        ("PEGWISE_CONTACT_EMAIL", "me"),
    ],
)
def test_a_bad_setting_is_named(name, value):
    with pytest.raises(StartError, match=name):
        read_config({name: value})


def test_settings_are_read_as_people_type_them():
    config = read_config({"PEGWISE_PUBLIC_URL": " HTTPS://Play.test:443/ ", "PEGWISE_PASS": "Required"})
    assert (config.public_url, config.pass_required) == ("https://play.test", True)


def test_wal_waits_for_a_fixed_sqlite():
    assert all(map(wal_is_safe, [(3, 44, 6), (3, 50, 7), (3, 51, 3), (3, 52, 0)]))
    assert not any(map(wal_is_safe, [(3, 40, 1), (3, 45, 0), (3, 50, 6), (3, 51, 2)]))


def test_the_signing_key_comes_from_the_database(db, settings):
    settings.SECRET_KEY = "of one process"
    load_signing_key()
    first, settings.SECRET_KEY = settings.SECRET_KEY, "of another"
    load_signing_key()
    assert first == settings.SECRET_KEY


def test_the_migrations_match_the_models(db):
    call_command("makemigrations", check=True, dry_run=True, verbosity=0)
