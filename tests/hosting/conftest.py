from functools import cache

import pytest

from tests.support.live_server import LiveServer
from tests.support.postgres import Postgres
from tests.support.ready_servers import ReadyServers


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as cluster:
        yield cluster


@pytest.fixture
def host_on(tmp_path_factory, request):
    """Gives a server, not yet started, with an empty database of the kind named."""

    def make(database, **options):
        if database == "postgres":
            options["PEGWISE_DATABASE_URL"] = request.getfixturevalue("postgres").create_database()
        return LiveServer(tmp_path_factory.mktemp(database), PEGWISE_RATE_LIMITS="off", **options)

    return make


@pytest.fixture(scope="session")
def ready_on(tmp_path_factory, request):
    """As `host_on`, with the database already migrated."""

    @cache
    def servers_on(database):
        if database == "sqlite" and not request.getfixturevalue("cluster"):
            return request.getfixturevalue("new_server")
        return ReadyServers(
            tmp_path_factory, request.getfixturevalue("postgres") if database == "postgres" else None
        )

    return lambda database, **options: servers_on(database)(PEGWISE_RATE_LIMITS="off", **options)


@pytest.fixture(params=["sqlite", "postgres"])
def host(request, host_on):
    return host_on(request.param)
