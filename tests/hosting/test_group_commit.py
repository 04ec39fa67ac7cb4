import sqlite3
import threading
from contextlib import closing, suppress
from functools import partial

import pytest
from django.db import IntegrityError, OperationalError, close_old_connections, connection, transaction

from pegwise.server.infra.database.sqlite.group_commit import LARGEST_GROUP, GroupCommit
from pegwise.server.infra.signing.models import SigningKey

pytestmark = pytest.mark.skipif(connection.vendor != "sqlite", reason="only SQLite groups its commits")


@pytest.fixture
def together(transactional_db):
    """Queues jobs while the thread is busy, then lets it go. Gives their futures."""
    commits = GroupCommit()

    def submit(*jobs):
        busy, go = threading.Event(), threading.Event()
        commits.submit(lambda: (busy.set(), go.wait()))
        busy.wait()
        futures = [commits.submit(job) for job in jobs]
        go.set()
        return futures

    yield submit
    commits.submit(lambda: connection.close()).result()


def write(key):
    return SigningKey.objects.create(pk=key).pk


def committed():
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as other:
        return [key for (key,) in other.execute("SELECT id FROM site_signingkey ORDER BY id")]


def test_waiting_jobs_share_a_commit_and_get_no_result_before_it(together):
    queued = threading.Event()

    def look():
        queued.wait()
        return committed(), futures[0].done()

    futures = together(partial(write, 1), close_old_connections, partial(write, 2), look)
    queued.set()
    assert (futures[0].result(), committed()) == (1, [1, 2])
    assert futures[-1].result() == ([], False)


def test_a_group_has_a_largest_size(together):
    *_, last = together(*(partial(write, key) for key in range(LARGEST_GROUP + 1)), committed)
    assert last.result() == list(range(LARGEST_GROUP))


def test_a_job_that_rolls_back_spares_the_others(together):
    def refused():
        with suppress(IntegrityError), transaction.atomic():
            write(2)
            write(1)

    futures = together(partial(write, 1), refused, partial(write, 3))
    assert [future.result() for future in futures] == [1, None, 3]
    assert committed() == [1, 3]


@pytest.mark.parametrize(
    "mishap",
    [
        partial(write, 1),
        # SQLite does the same by itself when a disk fills.
        lambda: connection.cursor().execute("INSERT OR ROLLBACK INTO site_signingkey VALUES (1, '')"),
    ],
    ids=["by Django", "by SQLite"],
)
def test_a_transaction_that_is_dropped_fails_its_whole_group(together, mishap):
    def careless():
        with suppress(IntegrityError):
            mishap()

    futures = together(partial(write, 1), careless, partial(write, 3))
    assert [type(future.exception()) for future in futures] == [OperationalError] * 3
    assert committed() == []
    assert together(partial(write, 4))[0].result() == 4
