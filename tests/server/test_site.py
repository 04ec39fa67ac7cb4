import httpx
import pytest
from django.core.management import call_command

from pegwise.server.config import StartError, read_config
from pegwise.server.database.connection import wal_is_safe
from pegwise.server.site.files import with_files
from pegwise.server.startup import load_signing_key

HTML = "<!doctype html>" + "<p>Pegwise</p>" * 50
SCRIPT = "console.log('peg');" * 50


@pytest.fixture(autouse=True)
def bundle(tmp_path, settings, configure):
    settings.BUNDLE = tmp_path / "bundle"
    (settings.BUNDLE / "assets").mkdir(parents=True)
    for name, text in {"index.html": HTML, "assets/main-1a2b.js": SCRIPT, "sw.js": SCRIPT}.items():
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


def test_files_are_compressed_and_only_hashed_ones_are_cached(bundle):
    def get(path):
        transport = httpx.WSGITransport(with_files(None))
        return httpx.Client(transport=transport).get(
            f"http://test{path}", headers={"Accept-Encoding": "gzip"}
        )

    asset = get("/assets/main-1a2b.js")
    assert (asset.text, asset.headers["Content-Encoding"]) == (SCRIPT, "gzip")
    assert "immutable" in asset.headers["Cache-Control"]
    assert get("/sw.js").headers["Cache-Control"] == "no-cache"
    (bundle / "sw.js").write_text("next")
    assert get("/sw.js").text == "next"
    assert not list(bundle.rglob("*.gz"))


def test_the_site_tells_what_the_host_has_set(nobody, configure):
    configure(contact_email="host@play.test", pass_required=True, pass_shop_url="https://shop.test")
    configure(local_url="http://192.168.1.20:8000")
    assert nobody.read("/site") == {
        "contact_email": "host@play.test",
        "pass_required": True,
        "pass_shop_url": "https://shop.test",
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
