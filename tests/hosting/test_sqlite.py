import sqlite3
from contextlib import closing

import pytest
from django.db import IntegrityError, connection, transaction

from pegwise.server.database import statements
from pegwise.server.site.models import SigningKey

pytestmark = pytest.mark.skipif(connection.vendor != "sqlite", reason="only SQLite has the queue")


def test_every_kind_of_write_commits_while_it_holds_the_queue(transactional_db, monkeypatch):
    """WAL mode is safe on every release only as long as this holds."""
    seen, leave = [], connection.writers.leave

    def look_then_leave():
        if connection.writers.held:
            with closing(sqlite3.connect(connection.settings_dict["NAME"])) as other:
                seen.append([value for (value,) in other.execute("SELECT value FROM site_signingkey")])
        leave()

    monkeypatch.setattr(connection.writers, "leave", look_then_leave)
    key = SigningKey.objects.create(value="returning")
    SigningKey.objects.update(value="plain")
    statements.write("UPDATE site_signingkey SET value = %s", ["short"])
    with transaction.atomic():
        SigningKey.objects.update(value="first")
        statements.write("UPDATE site_signingkey SET value = %s", ["in a transaction"])
    with pytest.raises(IntegrityError):
        SigningKey.objects.create(pk=key.pk)
    connection.cursor().executemany("DELETE FROM site_signingkey WHERE id = %s", [[key.pk]])
    assert seen == [["returning"], ["plain"], ["short"], *[["in a transaction"]] * 2, []]
    assert not connection.writers.held
