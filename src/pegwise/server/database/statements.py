"""Short statements for the busiest paths, where the ORM spends longer writing SQL than the database on it."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model

from pegwise.server.database.sqlite.base import DatabaseWrapper as SQLite

M = TypeVar("M", bound=Model)

_ROWS_AT_ONCE = 200


def select(model: type[M], clause: str, *parameters: object) -> list[M]:
    """The instances that `SELECT every column FROM their table` and then `clause` gives."""
    connection = connections[DEFAULT_DB_ALIAS]
    columns, names, converters = _compiled(model)
    instances = []
    for row in rows(f"{columns} {clause}", parameters):
        values = list(row)
        for position, (steps, column) in converters.items():
            for convert in steps:
                values[position] = convert(values[position], column, connection)
        instances.append(model.from_db(DEFAULT_DB_ALIAS, names, values))
    return instances


def rows(statement: str, parameters: Sequence[Any] = ()) -> list[tuple[Any, ...]]:
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(statement, parameters)
        return list(cursor.fetchall())


def write(statement: str, parameters: Sequence[Any]) -> int:
    """Run one statement, inside a transaction or with none, and count the rows that it changed."""
    connection = connections[DEFAULT_DB_ALIAS]
    queue = connection.writers if isinstance(connection, SQLite) and not connection.in_atomic_block else None
    with connection.cursor() as cursor:
        if queue:
            queue.enter()
        try:
            cursor.execute(statement, parameters)
        finally:
            if queue:
                queue.leave()
        return int(cursor.rowcount)


def stored(model: type[Model], name: str, value: object) -> Any:
    """A value of this field, as the database holds it."""
    field: Any = model._meta.get_field(name)
    return field.get_db_prep_value(value, connections[DEFAULT_DB_ALIAS])


def update(instance: Model, names: Sequence[str], **expected: object) -> bool:
    """Write these fields of the instance, unless its row no longer holds the expected values."""
    model = type(instance)
    expected[model._meta.pk.name] = instance.pk
    changes = ", ".join(f'"{name}" = %s' for name in names)
    condition = " AND ".join(f'"{_column(model, name)}" = %s' for name in expected)
    values = [*((name, getattr(instance, name)) for name in names), *expected.items()]
    statement = f"UPDATE {model._meta.db_table} SET {changes} WHERE {condition}"
    return write(statement, [stored(model, name, value) for name, value in values]) == 1


def _column(model: type[Model], name: str) -> str:
    field: Any = model._meta.get_field(name)
    return str(field.column)


@cache
def _compiled(model: type[Model]) -> tuple[str, list[str], dict[int, Any]]:
    compiler = model._base_manager.order_by().query.get_compiler(DEFAULT_DB_ALIAS)
    statement, _ = compiler.as_sql()
    columns = [column for column, *_ in compiler.select]
    return statement, [column.target.attname for column in columns], compiler.get_converters(columns)


def add_counts(model: type[Model], names: Sequence[str], changes: Mapping[Any, int]) -> None:
    """Add to the `count` of each row, found or made by its values of the unique `names`."""
    # In one order for everyone, so that two transactions never wait for each other here.
    counts = sorted((*key, change) for key, change in changes.items() if change)
    table, columns = model._meta.db_table, ", ".join(names)
    row = f"({', '.join(['%s'] * (len(names) + 1))})"
    for start in range(0, len(counts), _ROWS_AT_ONCE):
        batch = counts[start : start + _ROWS_AT_ONCE]
        write(
            f"INSERT INTO {table} ({columns}, count) VALUES {', '.join([row] * len(batch))} "
            f"ON CONFLICT ({columns}) DO UPDATE SET count = {table}.count + excluded.count",
            [value for values in batch for value in values],
        )
