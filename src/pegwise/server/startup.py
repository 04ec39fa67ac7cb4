"""Opens the data for `serve` and the host's other commands, creating or migrating it first."""

import os
import secrets
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import django
from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection

from pegwise.server.infra.config import StartError
from pegwise.server.infra.database import locks
from pegwise.server.infra.database.connection import SQLITE_FILE
from pegwise.server.infra.http.logs import first_line


def load_django(folder: Path | None = None) -> None:
    if folder is not None:
        # Through the environment, so that worker processes see it too.
        os.environ["PEGWISE_DATA"] = str(folder.expanduser().resolve())
    os.environ["DJANGO_SETTINGS_MODULE"] = "pegwise.server.settings"
    django.setup()


@contextmanager
def plain_failures() -> Iterator[None]:
    """What the database or the data folder refuses becomes one line."""
    config = settings.CONFIG
    try:
        yield
    except OSError as error:
        raise StartError(f"cannot use the data folder {config.data}: {error.strerror}") from None
    except DatabaseError as error:
        place = "" if config.database_url else f" {connection.settings_dict['NAME']}"
        raise StartError(f"cannot use the database{place}: {first_line(error)}") from None


def make_data_folder() -> None:
    config = settings.CONFIG
    config.data.mkdir(mode=0o700, parents=True, exist_ok=True)
    # SQLite would open a file that it may only read, and fail at the first guess.
    for path in [config.data] if config.database_url else [config.data, *config.data.glob(f"{SQLITE_FILE}*")]:
        if path.exists() and not os.access(path, os.W_OK):
            raise StartError(f"cannot use the data folder {config.data}: {path} is not writable")


def has_database() -> bool:
    """Whether Pegwise has been set up where the settings point. Looking creates nothing."""
    from pegwise.server.infra.database import schema

    config = settings.CONFIG
    exists = config.database_url or (config.data / SQLITE_FILE).exists()
    return bool(exists and schema.applied_migrations(connection))


def open_data(folder: Path | None = None) -> None:
    load_django(folder)
    from pegwise.server.infra.database import schema

    make_data_folder()
    with locks.one_at_a_time():
        if not schema.is_current():
            if has_database():
                _prepare_upgrade()
            with schema.changing():
                schema.migrate()
        load_signing_key()


def _prepare_upgrade() -> None:
    from pegwise.server.infra.backups.saving import KEPT, back_up_before_upgrade

    if locks.is_served():
        raise StartError(
            "this release must upgrade the database, and a server is running on it: stop it first"
        )
    path = back_up_before_upgrade()
    print(f"Upgrading the data. A backup of it is kept for {KEPT.days} days in {path}", file=sys.stderr)


def load_signing_key() -> None:
    from pegwise.server.infra.signing.models import SigningKey

    key, _ = SigningKey.objects.get_or_create(pk=1, defaults={"value": secrets.token_urlsafe(48)})
    settings.SECRET_KEY = key.value


def close_database() -> None:
    """Before an exit, or when this thread has no more use for its connection."""
    connection.close()
