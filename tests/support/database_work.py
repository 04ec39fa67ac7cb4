"""How much the database does for a call, in units that no clock affects."""

from django.db import connection
from django.test.utils import CaptureQueriesContext


def database_work(call):
    """Hundreds of steps of SQLite's machine, or the rows that PostgreSQL's plans go through to read."""
    return _steps(call) if connection.vendor == "sqlite" else _rows(call)


def _steps(call):
    ticks = []
    connection.connection.set_progress_handler(lambda: ticks.append(1), 100)
    try:
        call()
    finally:
        connection.connection.set_progress_handler(None, 0)
    return len(ticks)


def _rows(call):
    with CaptureQueriesContext(connection) as queries:
        call()
    # Prepared statements are logged without their values, and each reads a few rows by a key.
    reads = [
        query["sql"] for query in queries if query["sql"].startswith("SELECT") and "%s" not in query["sql"]
    ]
    with connection.cursor() as cursor:
        plans = [cursor.execute(f"EXPLAIN (ANALYZE, FORMAT JSON) {read}").fetchone()[0] for read in reads]
    return sum(_rows_of(plan["Plan"]) for (plan,) in plans)


def _rows_of(node):
    each = sum(value for name, value in node.items() if name.startswith(("Actual Rows", "Rows Removed")))
    return each * node["Actual Loops"] + sum(map(_rows_of, node.get("Plans", [])))
