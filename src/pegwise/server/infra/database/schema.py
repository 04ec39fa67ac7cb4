"""Which tables a database has, told by the migrations that it has been through."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager, nullcontext
from functools import cache
from typing import Any

from django.core.management import call_command
from django.core.management.commands.migrate import Command as MigrateCommand
from django.db import connection, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Field, Model

from pegwise.server.infra.config import StartError

# Each is an app's label and a migration's name.
Migrations = Collection[tuple[str, str]]

_FIRST_MIGRATION = ("site", "0001_initial")


def applied_migrations(database: BaseDatabaseWrapper) -> Migrations:
    """Refuses a database that this release would misread."""
    applied = _recorded(database)
    refuse_newer(applied, "the database")
    return applied


def refuse_newer(migrations: Migrations, holder: str) -> None:
    if unknown := set(migrations) - _shipped().disk_migrations.keys():
        name = ".".join(min(unknown))
        raise StartError(f"{holder} comes from a newer release of Pegwise (it has {name}): upgrade to use it")


def could_be_applied(migrations: Migrations) -> bool:
    """Whether they come with all that they depend on."""
    listed, nodes = set(migrations), _shipped().graph.node_map
    return _FIRST_MIGRATION in listed and all(
        parent.key in listed for migration in listed for parent in nodes[migration].parents
    )


def is_current() -> bool:
    return set(applied_migrations(connection)).issuperset(_shipped().graph.nodes)


def models_after(migrations: Migrations) -> dict[str, type[Model]]:
    """By table, the models as they were after these migrations."""
    state = _shipped().project_state(sorted(migrations))
    models = [model for model in state.apps.get_models(include_auto_created=True) if not model._meta.proxy]
    return {model._meta.db_table: model for model in models if model._meta.managed}


def fields_of(model: type[Model]) -> "dict[str, Field[Any, Any]]":
    """By column, the fields whose values are written."""
    fields = model._meta.local_concrete_fields
    return {str(field.column): field for field in fields if not getattr(field, "generated", False)}


def own_tables() -> set[str]:
    """Even those of a newer release. Any other table that shares the database is left out."""
    prefixes = tuple({f"{app}_" for app, _ in _recorded(connection)})
    tables = connection.introspection.table_names()
    return {table for table in tables if prefixes and table.startswith((*prefixes, "django_"))}


@contextmanager
def changing() -> Iterator[None]:
    """One transaction for any number of migrations, so that a failure or a crash leaves no half of them."""
    # SQLite can alter a table only with its foreign keys off, and can turn them off only before it begins.
    with connection.constraint_checks_disabled(), transaction.atomic():
        yield


class _Migrate(MigrateCommand):
    def migration_progress_callback(self, action: str, migration: Any = None, fake: Any = False) -> None:
        # No commit follows it, and PostgreSQL alters no table whose changed rows still await their checks.
        if action == "apply_success" and connection.vendor == "postgresql":
            connection.check_constraints()


def migrate() -> None:
    with _keeping_last_ids() if connection.vendor == "sqlite" and _recorded(connection) else nullcontext():
        call_command(_Migrate(), verbosity=0, interactive=False, skip_checks=True)


@contextmanager
def _keeping_last_ids() -> Iterator[None]:
    """Django alters a SQLite table by copying it, after which a deleted row's id would be given again."""
    with connection.cursor() as cursor:
        last_ids = cursor.execute("SELECT seq, name FROM sqlite_sequence").fetchall()
        yield
        cursor.executemany("UPDATE sqlite_sequence SET seq = max(seq, %s) WHERE name = %s", last_ids)


def migrate_to(migrations: Migrations) -> None:
    """From an empty database."""
    executor = MigrationExecutor(connection, _Migrate().migration_progress_callback)
    executor.loader = _shipped()
    order = executor.migration_plan(executor.loader.graph.leaf_nodes(), clean_start=True)
    plan = [step for step in order if (step[0].app_label, step[0].name) in migrations]
    executor.migrate([], plan)


def _recorded(database: BaseDatabaseWrapper) -> Migrations:
    recorded = MigrationRecorder(database).applied_migrations().keys()
    if recorded and _FIRST_MIGRATION not in recorded:
        raise StartError("the database holds another program's tables: give Pegwise one of its own")
    return recorded


@cache
def _shipped() -> MigrationLoader:
    return MigrationLoader(None, replace_migrations=False)


def last_id(database: BaseDatabaseWrapper, model: type[Model]) -> int | None:
    if not (field := model._meta.auto_field):
        return None
    table = model._meta.db_table
    with database.cursor() as cursor:
        if database.vendor == "sqlite":
            cursor.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = %s", [table])
        else:
            names = [database.ops.quote_name(table), field.column]
            cursor.execute("SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, %s))", names)
        return int(cursor.fetchone()[0] or 0)


def set_last_id(database: BaseDatabaseWrapper, model: type[Model], last: int) -> None:
    assert model._meta.auto_field
    table, column = model._meta.db_table, model._meta.auto_field.column
    with database.cursor() as cursor:
        if database.vendor == "sqlite":
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence (name, seq) VALUES (%s, %s)", [table, last])
        else:
            names = [database.ops.quote_name(table), column]
            cursor.execute("SELECT setval(pg_get_serial_sequence(%s, %s), %s)", [*names, last])
