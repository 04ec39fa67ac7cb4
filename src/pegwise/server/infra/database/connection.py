"""Which database the server opens, and how."""

import sqlite3
import sys
from typing import Any

from pegwise.server.infra.config import Config, StartError

SQLITE_FILE = "pegwise.sqlite3"
# How long a write waits for another before it fails. The page gives up after 10 s.
WRITER_PATIENCE_SECONDS = 8
# Left to itself, TCP would wait a quarter of an hour for a database machine that has vanished.
_PATIENCE = {
    "connect_timeout": 5,
    "keepalives_idle": 10,
    "keepalives_interval": 2,
    "tcp_user_timeout": 20_000,
}


def database_settings(config: Config) -> dict[str, Any]:
    if config.database_url:
        return _postgresql(config.database_url)
    # Where it also parts processes, the writers' queue keeps any release clear of that fault.
    journal = "WAL" if sys.platform != "win32" or wal_is_safe(sqlite3.sqlite_version_info) else "TRUNCATE"
    return {
        "ENGINE": "pegwise.server.infra.database.sqlite",
        "NAME": str(config.data / SQLITE_FILE),
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "timeout": WRITER_PATIENCE_SECONDS,
            # A commit is on the disk before anyone can read it. macOS needs fullfsync for that.
            "init_command": f"PRAGMA journal_mode={journal}; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
        },
    }


def limit_lock_waits(connection: Any, **_: Any) -> None:
    """For each new connection of a worker. A migration or a restore waits as long as it must."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(f"SET lock_timeout = '{WRITER_PATIENCE_SECONDS}s'")


def wal_is_safe(version: tuple[int, int, int]) -> bool:
    """Other releases can corrupt a WAL file when two connections write and checkpoint at once."""
    return version >= (3, 51, 3) or (3, 50, 7) <= version < (3, 51) or (3, 44, 6) <= version < (3, 45)


def _postgresql(url: str) -> dict[str, Any]:
    try:
        from psycopg import ProgrammingError
        from psycopg.conninfo import conninfo_to_dict
    except ImportError:
        raise StartError(
            "PostgreSQL needs its client library, libpq: install it (on Debian, libpq5)"
        ) from None
    try:
        options: dict[str, Any] = conninfo_to_dict(url)
    except ProgrammingError:
        raise StartError("PEGWISE_DATABASE_URL must be like postgres://user:password@host/name") from None
    if "dbname" not in options:
        raise StartError("PEGWISE_DATABASE_URL names no database: end it with /name")
    return {
        "ENGINE": "pegwise.server.infra.database.postgresql",
        "NAME": options.pop("dbname"),
        **{name.upper(): options.pop(name, "") for name in ("user", "password", "host", "port")},
        # Each thread keeps its own: a pool costs every request, and turns a refusal into a wait.
        "CONN_MAX_AGE": None,
        "OPTIONS": _PATIENCE | options,
    }
