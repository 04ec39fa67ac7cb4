"""Writes the database, as it stands at one instant, to a backup."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.conf import settings
from django.db import connection, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Model

from pegwise.server.infra import clock
from pegwise.server.infra.backups import archive
from pegwise.server.infra.config import StartError
from pegwise.server.infra.database import schema


def back_up(path: Path) -> int:
    """Gives the number of rows. The file appears whole or not at all, and only its owner can read it."""
    try:
        if path.exists() and not (path.is_file() and (not path.stat().st_size or archive.is_backup(path))):
            raise StartError(f"{path} exists and is not a Pegwise backup: choose another name")
        with tempfile.TemporaryDirectory(prefix=".pegwise-backup-", dir=path.parent) as scratch:
            draft = Path(scratch) / "draft"
            draft.touch(mode=0o600)
            with _snapshot(Path(scratch)) as database, draft.open("wb") as file:
                # As they are, even if this release would migrate them: a backup is what precedes an upgrade.
                migrations = schema.applied_migrations(database)
                tables = (_table(database, model) for model in schema.models_after(migrations).values())
                header = archive.Header(made_at=clock.now(), migrations=sorted(migrations))
                count = archive.write(file, header, tables)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
    except OSError as error:
        raise StartError(f"cannot write {path}: {error.strerror}") from None
    return count


@contextmanager
def _snapshot(scratch: Path) -> Iterator[BaseDatabaseWrapper]:
    if connection.vendor == "postgresql":
        with transaction.atomic():
            connection.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield connections[connection.alias]
        return
    # A long read would hold back checkpoints, or outside WAL mode every writer: it is done on a quick copy.
    copy = connections["snapshot"] = connection.copy("snapshot")
    copy.settings_dict["NAME"] = str(scratch / "snapshot")
    connection.ensure_connection()
    try:
        with closing(sqlite3.connect(scratch / "snapshot")) as target:
            target.execute("PRAGMA synchronous=OFF")
            connection.connection.backup(target)
    except sqlite3.Error as error:
        raise StartError(f"cannot copy the database to {scratch.parent}: {error}") from None
    with closing(copy):
        yield copy


def _table(database: BaseDatabaseWrapper, model: type[Model]) -> archive.Table:
    fields = schema.fields_of(model)
    heading = archive.Heading(
        table=model._meta.db_table, columns=list(fields), last_id=schema.last_id(database, model)
    )
    # A session's key is all that it takes to act as a moderator, and a device link lasts only 5 minutes.
    if heading.table in ("django_session", "players_devicelink"):
        return archive.Table(heading, ())
    rows = model._base_manager.using(database.alias).order_by()
    return archive.Table(heading, rows.values_list(*(field.attname for field in fields.values())).iterator())


# It holds players who may have deleted themselves since, so it must not stay for good.
KEPT = timedelta(days=30)


def back_up_before_upgrade() -> Path:
    """It replaces the backup of the upgrade before."""
    back_up(_path())
    return _path()


def delete_old_upgrade_backup() -> None:
    path = _path()
    if path.exists() and datetime.fromtimestamp(path.stat().st_mtime, UTC) + KEPT <= clock.now():
        path.unlink(missing_ok=True)


def _path() -> Path:
    folder: Path = settings.CONFIG.data
    return folder / "before-upgrade.gz"
