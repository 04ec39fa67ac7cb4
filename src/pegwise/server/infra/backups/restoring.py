"""Makes the database what a backup holds, then migrates it, in one transaction."""

import json
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from django.contrib.sessions.models import Session
from django.core.exceptions import ValidationError
from django.db import DEFAULT_DB_ALIAS, DataError, IntegrityError, connection, connections
from django.db.models import Field, Model

from pegwise.server.infra.backups import archive
from pegwise.server.infra.config import StartError
from pegwise.server.infra.database import schema

# A first start fills these by itself, so they alone are nobody's data.
_FILLED_AT_START = {"auth_permission", "django_content_type", "django_migrations", "site_signingkey"}
_BYTES_AT_ONCE = 256 * 1024

Batches = Iterator[list[list[Any]]]


def check(path: Path) -> archive.Reader:
    """Read every value in the file, without the database."""
    try:
        reader = archive.Reader(path)
        for _, _, batches in _tables(reader):
            for _ in batches:
                pass
    except OSError as error:
        raise StartError(f"cannot read {path}: {error.strerror}") from None
    return reader


def restore(path: Path, *, replace: bool, then: Callable[[], None]) -> None:
    """`then` is called last, in the same transaction."""
    reader = archive.Reader(path)
    try:
        with schema.changing():
            _drop_tables(replace)
            schema.migrate_to(reader.header.migrations)
            for model, heading, batches in _tables(reader):
                _fill(model, heading, batches)
            connection.check_constraints()
            schema.migrate()
            # Backups made by releases up to 1.1.0 hold moderators' sessions.
            Session.objects.all().delete()
            then()
    except (IntegrityError, DataError, OverflowError) as error:
        # Only the kind of fault: the database's message quotes the row.
        raise archive.DamagedError(path, f"the database refuses its rows ({type(error).__name__})") from None


def _tables(reader: archive.Reader) -> Iterator[tuple[type[Model], archive.Heading, Batches]]:
    schema.refuse_newer(reader.header.migrations, str(reader.path))
    if not schema.could_be_applied(reader.header.migrations):
        raise archive.DamagedError(reader.path, "its list of migrations has gaps")
    models = schema.models_after(reader.header.migrations)
    for table in reader.tables():
        heading = table.heading
        model = models.pop(heading.table, None)
        if model is None or sorted(heading.columns) != sorted(schema.fields_of(model)):
            raise archive.DamagedError(reader.path, f"{heading.table!r} is not a table of its release")
        yield model, heading, _batched(reader, _parsed(reader.path, model, table))
    if models:
        raise archive.DamagedError(reader.path, f"it lacks the table {min(models)}")


def _parsed(path: Path, model: type[Model], table: archive.Table) -> Iterator[list[Any]]:
    fields = schema.fields_of(model)
    columns = [fields[column] for column in table.heading.columns]
    for row in table.rows:
        try:
            yield [_value_for(field, written) for field, written in zip(columns, row, strict=True)]
        except (ValidationError, ValueError, TypeError, OverflowError):
            raise archive.DamagedError(path, f"a row of {table.heading.table} is malformed") from None


def _value_for(field: "Field[Any, Any]", written: object) -> object:
    if written is None:
        return None
    if isinstance(written, float | list | dict):
        # A number such as 1e999 is read as infinity.
        json.dumps(written, allow_nan=False)
    value = field.to_python(written)
    if isinstance(value, datetime):
        if value.tzinfo is None:
            raise ValueError("an instant has no zone")
        return value.astimezone(UTC)
    return value


def _batched(reader: archive.Reader, rows: Iterator[list[Any]]) -> Batches:
    """By their size in the file, so that long rows take no more memory than short ones."""
    batch, start = [], reader.bytes_read
    for row in rows:
        batch.append(row)
        if reader.bytes_read - start >= _BYTES_AT_ONCE:
            yield batch
            batch, start = [], reader.bytes_read
    if batch:
        yield batch


def _drop_tables(replace: bool) -> None:
    tables, quote = schema.own_tables(), connection.ops.quote_name
    with connection.cursor() as cursor:
        for table in () if replace else tables - _FILLED_AT_START:
            cursor.execute(f"SELECT 1 FROM {quote(table)} LIMIT 1")
            if cursor.fetchall():
                raise StartError("the database already holds data: add --replace to lose it for the backup's")
        for table in tables:
            cursor.execute(connection.SchemaEditorClass.sql_delete_table % {"table": quote(table)})


def _fill(model: type[Model], heading: archive.Heading, batches: Batches) -> None:
    """In plain SQL, so that no default, `auto_now` or signal alters a value."""
    database = connections[DEFAULT_DB_ALIAS]
    fields = [schema.fields_of(model)[column] for column in heading.columns]
    table, columns = database.ops.quote_name(heading.table), map(database.ops.quote_name, heading.columns)
    insert = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join(['%s'] * len(fields))})"

    def prepared(row: list[Any]) -> list[Any]:
        return [field.get_db_prep_save(value, database) for field, value in zip(fields, row, strict=True)]

    with database.cursor() as cursor:
        # A migration may have put rows there, which the backup holds too.
        cursor.execute(f"DELETE FROM {table}")
        for batch in batches:
            cursor.executemany(insert, [prepared(row) for row in batch])
    if heading.last_id and model._meta.auto_field:
        schema.set_last_id(database, model, heading.last_id)
