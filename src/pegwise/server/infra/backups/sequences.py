"""The counter behind a table's ids. It is carried over so that a deleted row's id is never given again."""

from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Model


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
