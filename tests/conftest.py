"""`pytest --database postgres` runs the tests that use a database on PostgreSQL instead of SQLite."""

import os
import shutil
import tempfile
from unittest import mock

import hypothesis
import pytest

from pegwise.server.startup import close_database, load_django
from tests.support.file_host import FileHost, write_site
from tests.support.live_server import clean_environment
from tests.support.postgres import Postgres
from tests.support.ready_servers import ReadyServers

hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis.settings.load_profile("seeded")

CLUSTER = pytest.StashKey()


def pytest_addoption(parser):
    parser.addoption("--database", choices=["sqlite", "postgres"], default="sqlite")


def pytest_configure(config):
    """Django reads its settings here. No database is made until a test asks for one."""
    config.addinivalue_line("markers", "install: builds and installs the package, so it needs an index")
    config.addinivalue_line("markers", "slow: left to `scripts/test --all`")
    config.addinivalue_line("markers", "any_database: long, and not run again on PostgreSQL")
    data = tempfile.mkdtemp(prefix="pegwise-tests-")
    config.add_cleanup(lambda: shutil.rmtree(data, ignore_errors=True))
    environment = clean_environment(PEGWISE_DATA=data)
    if config.getoption("database") == "postgres":
        cluster = config.stash[CLUSTER] = Postgres()
        config.add_cleanup(cluster.remove)
        environment["PEGWISE_DATABASE_URL"] = cluster.url()
    with mock.patch.dict(os.environ, environment, clear=True):
        load_django()


def _depends_on_the_database(item):
    uses_one = {"db", "transactional_db", "cluster"} & set(item.fixturenames) or item.get_closest_marker(
        "django_db"
    )
    return uses_one and not item.get_closest_marker("any_database")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """These are slow too: installs, hosting, other engines, and all but a browser file's first test."""
    if CLUSTER in config.stash:
        items[:] = filter(_depends_on_the_database, items)
    seen = set()
    for item in items:
        folder = item.path.parent.name
        later_in_browser = folder == "browser" and item.path in seen
        if later_in_browser or folder in ("hosting", "engines") or item.get_closest_marker("install"):
            item.add_marker("slow")
        seen.add(item.path)


@pytest.fixture(scope="session")
def cluster(pytestconfig):
    """This process's PostgreSQL, running; None on SQLite. A test that stops a cluster makes its own."""
    if cluster := pytestconfig.stash.get(CLUSTER, None):
        cluster.start()
    return cluster


@pytest.fixture(scope="session")
def django_db_modify_db_settings(cluster):
    from django.conf import settings

    database = settings.DATABASES["default"]
    if not cluster:
        # A file rather than memory, so that threads race as processes do.
        database["TEST"]["NAME"] = database["NAME"]
        database["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
    yield
    close_database()


@pytest.fixture(scope="session")
def new_server(tmp_path_factory, cluster):
    """`with new_server(PEGWISE_PASS="required") as server`, on the kind of database under test."""
    return ReadyServers(tmp_path_factory, cluster)


@pytest.fixture(scope="session")
def shared_server(new_server):
    """For tests that neither move its clock, nor stop it, nor mind other tests' players."""
    with new_server(PEGWISE_RATE_LIMITS="off") as running:
        yield running


@pytest.fixture
def server(new_server):
    """A running server of this test's own."""
    with new_server() as own:
        yield own


@pytest.fixture(scope="session")
def written_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    write_site(folder, "--seed", "friends").check_returncode()
    return folder


@pytest.fixture
def file_host(written_site, tmp_path):
    """A plain web host, with the static site in /games/pegwise/."""
    shutil.copytree(written_site, tmp_path / "www/games/pegwise")
    with FileHost(tmp_path / "www") as host:
        yield host


@pytest.fixture
def blog(tmp_path_factory):
    """Another origin, for a page that holds a frame."""
    with FileHost(tmp_path_factory.mktemp("blog")) as host:
        yield host


@pytest.fixture(params=["server", "static site"])
def embed_address(request):
    if request.param == "server":
        return request.getfixturevalue("shared_server").url + "/embed.html"
    return request.getfixturevalue("file_host").url + "/games/pegwise/embed.html"
