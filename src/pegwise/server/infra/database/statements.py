"""Short statements for the busiest paths, where the ORM spends longer writing SQL than the database on it.

They send no signal, and call no model's `__init__` or `save`.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections, models
from django.db.models import Model
from django.db.models.base import ModelState

M = TypeVar("M", bound=Model)
N = TypeVar("N", bound=Model)

_ROWS_AT_ONCE = 200
# Both databases take these fields' values as they are.
_PLAIN_FIELDS = (models.BooleanField, models.CharField, models.IntegerField, models.TextField)


def select(model: type[M], clause: str, *parameters: object) -> list[M]:
    """Run `SELECT <all columns> FROM <the model's table> <clause>`, and give the instances."""
    connection, columns = connections[DEFAULT_DB_ALIAS], _compiled(model)[0]
    found, _ = _run(connection, f"SELECT {columns} FROM {model._meta.db_table} {clause}", parameters)
    return [_instance(model, row, connection) for row in found]


def select_one(model: type[M], clause: str, *parameters: object) -> M | None:
    return next(iter(select(model, clause, *parameters)), None)


def select_pair(left: type[M], right: type[N], clause: str, *parameters: object) -> tuple[M | None, N | None]:
    """Read two models at once. `clause` follows `FROM left LEFT JOIN right` and gives one row at most."""
    connection = connections[DEFAULT_DB_ALIAS]
    (columns, names, _), others = _compiled(left), _compiled(right)[0]
    tables = f"{left._meta.db_table} LEFT JOIN {right._meta.db_table}"
    for row in _run(connection, f"SELECT {columns}, {others} FROM {tables} {clause}", parameters)[0]:
        joined = row[len(names) :]
        return _instance(left, row[: len(names)], connection), _instance(right, joined, connection) if any(
            joined
        ) else None
    return None, None


def rows(statement: str, parameters: Sequence[Any] = ()) -> list[tuple[Any, ...]]:
    """Planned afresh each time, for a query whose best plan depends on its values."""
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(statement, parameters)
        return list(cursor.fetchall())


def read(statement: str, parameters: Sequence[Any]) -> list[tuple[Any, ...]]:
    """Quicker than `rows`, for a query whose text and best plan never change."""
    return _run(connections[DEFAULT_DB_ALIAS], statement, parameters)[0]


def write(statement: str, parameters: Sequence[Any]) -> int:
    """Run one statement, inside a transaction or with none, and count the rows that it changed."""
    return _run(connections[DEFAULT_DB_ALIAS], statement, parameters)[1]


def stored(model: type[Model], name: str, value: object) -> Any:
    """Convert a value of this field to the form that the database holds."""
    return _stored(model, (name,), [value])[0]


def insert(*instances: Model, replacing: tuple[str, ...] = ()) -> None:
    """Insert rows of one model, without reading their ids back.

    A row that conflicts with another on the unique fields `replacing` updates that one instead.
    """
    for start in range(0, len(instances), _ROWS_AT_ONCE):
        model, batch, values = type(instances[0]), instances[start : start + _ROWS_AT_ONCE], []
        statement, names = _insertion(model, len(batch), replacing)
        for instance in batch:
            values += _stored(model, names, [getattr(instance, name) for name in names])
            _mark_saved(instance)
        write(statement, values)


def update(instance: Model, names: Sequence[str], **expected: object) -> bool:
    """Write these fields of the instance, unless its row no longer holds the expected values."""
    model = type(instance)
    expected[model._meta.pk.name] = instance.pk
    values = [*(getattr(instance, name) for name in names), *expected.values()]
    statement = _update(model, tuple(names), tuple(expected))
    return write(statement, _stored(model, (*names, *expected), values)) == 1


def add_counts(model: type[Model], names: Sequence[str], changes: Mapping[Any, int]) -> None:
    """Add to the `count` of each row, found or made by its values of the unique `names`."""
    # In one order for everyone, so that two transactions never wait for each other here.
    counts = sorted((*key, change) for key, change in changes.items() if change)
    table, columns = model._meta.db_table, ", ".join(names)
    for start in range(0, len(counts), _ROWS_AT_ONCE):
        batch = counts[start : start + _ROWS_AT_ONCE]
        write(
            f"INSERT INTO {table} ({columns}, count) VALUES {_blanks(len(batch), len(names) + 1)} "
            f"ON CONFLICT ({columns}) DO UPDATE SET count = {table}.count + excluded.count",
            [value for values in batch for value in values],
        )


def _run(connection: Any, statement: str, parameters: Sequence[Any]) -> tuple[list[Any], int]:
    if connection.connection is None:
        connection.ensure_connection()
    connection.validate_no_broken_transaction()
    if connection.force_debug_cursor:
        connection.queries_log.append({"sql": statement, "time": "0"})
    with connection.wrap_database_errors:
        return connection.run(statement, parameters)  # type: ignore[no-any-return]


def _instance(model: type[M], row: Sequence[Any], connection: Any) -> M:
    _, names, converters = _compiled(model)
    instance = model.__new__(model)
    values = instance.__dict__
    values.update(zip(names, row, strict=True))
    for name, convert, column in converters:
        if values[name] is not None:
            values[name] = convert(values[name], column, connection)
    instance._state = ModelState()
    _mark_saved(instance)
    return instance


def _mark_saved(instance: Model) -> None:
    instance._state.adding, instance._state.db = False, DEFAULT_DB_ALIAS


def _stored(model: type[Model], names: tuple[str, ...], values: list[Any]) -> list[Any]:
    connection = connections[DEFAULT_DB_ALIAS]
    for position, field in _to_convert(model, names):
        if values[position] is not None:
            values[position] = field.get_db_prep_value(values[position], connection)
    return values


@cache
def _to_convert(model: type[Model], names: tuple[str, ...]) -> list[tuple[int, Any]]:
    fields = [getattr(field, "target_field", field) for field in map(model._meta.get_field, names)]
    return [
        (position, field) for position, field in enumerate(fields) if not isinstance(field, _PLAIN_FIELDS)
    ]


@cache
def _compiled(model: type[Model]) -> tuple[str, list[str], list[tuple[str, Any, Any]]]:
    compiler = model._base_manager.order_by().query.get_compiler(DEFAULT_DB_ALIAS)
    compiler.as_sql()
    columns = [column for column, *_ in compiler.select]
    names = [column.target.attname for column in columns]
    converters = compiler.get_converters(columns).items()
    steps = [(names[at], step, column) for at, (steps, column) in converters for step in steps]
    return ", ".join(sql for _, (sql, _), _ in compiler.select), names, steps


@cache
def _insertion(model: type[Model], count: int, unique: tuple[str, ...]) -> tuple[str, tuple[str, ...]]:
    names = tuple(field.attname for field in model._meta.concrete_fields if field != model._meta.auto_field)
    columns, keys = _columns(model, names), _columns(model, unique)
    statement = (
        f"INSERT INTO {model._meta.db_table} ({', '.join(columns)}) VALUES {_blanks(count, len(names))}"
    )
    if keys:
        changes = ", ".join(f"{column} = excluded.{column}" for column in columns if column not in keys)
        statement += f" ON CONFLICT ({', '.join(keys)}) DO UPDATE SET {changes}"
    return statement, names


@cache
def _update(model: type[Model], names: tuple[str, ...], expected: tuple[str, ...]) -> str:
    changes = ", ".join(f"{column} = %s" for column in _columns(model, names))
    condition = " AND ".join(f"{column} = %s" for column in _columns(model, expected))
    return f"UPDATE {model._meta.db_table} SET {changes} WHERE {condition}"


def _columns(model: type[Model], names: Sequence[str]) -> list[str]:
    fields: list[Any] = [model._meta.get_field(name) for name in names]
    return [f'"{field.column}"' for field in fields]


def _blanks(rows: int, columns: int) -> str:
    return ", ".join([f"({', '.join(['%s'] * columns)})"] * rows)
