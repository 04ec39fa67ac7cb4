"""Opens the data for `serve` and the host's other commands, creating or migrating it first."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import django
from django.conf import settings
from django.core.management import call_command
from django.db import Error as DatabaseError
from django.db import connection
from filelock import FileLock

from pegwise.server.config import StartError

_MIGRATION_LOCK = int.from_bytes(b"pegwise")


def load_django() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "pegwise.server.settings"
    django.setup()


def open_data(folder: Path | None) -> None:
    if folder is not None:
        # Through the environment, so that worker processes see it too.
        os.environ["PEGWISE_DATA"] = str(folder.expanduser().resolve())
    load_django()
    try:
        settings.CONFIG.data.mkdir(mode=0o700, parents=True, exist_ok=True)
        with _one_at_a_time():
            call_command("migrate", verbosity=0, interactive=False)
            load_signing_key()
    except OSError as error:
        raise StartError(f"cannot use the data folder {settings.CONFIG.data}: {error.strerror}") from None
    except DatabaseError as error:
        raise StartError(f"cannot open the database: {error}") from None


def load_signing_key() -> None:
    from pegwise.server.site.models import SigningKey

    key, _ = SigningKey.objects.get_or_create(pk=1, defaults={"value": secrets.token_urlsafe(48)})
    settings.SECRET_KEY = key.value


def close_database() -> None:
    """Before a fork or an exit: connections and the pool's threads survive neither."""
    connection.close()
    if connection.vendor == "postgresql":
        connection.close_pool()  # type: ignore[attr-defined]


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """Servers that start together, on one machine or several, migrate in turn."""
    if not settings.CONFIG.database_url:
        with FileLock(settings.CONFIG.data / "migration.lock"):
            yield
        return
    import psycopg

    # Outside the pool, which would hide why a connection fails behind its own timeout.
    try:
        holder = psycopg.connect(settings.CONFIG.database_url, autocommit=True, connect_timeout=5)
    except psycopg.Error as error:
        raise StartError(f"cannot open the database: {error}") from None
    with holder:
        holder.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
        yield
