"""Django's PostgreSQL backend, with a short way to libpq for statements that run again and again."""

import selectors
import time
from collections.abc import Sequence
from itertools import count
from typing import Any

from django.db.backends.postgresql import base
from psycopg import errors, pq
from psycopg.adapt import PyFormat, Transformer
from psycopg.pq.abc import PGresult

# Each holds a plan in the server's memory. Any statement past this many is planned every time.
_MOST_PREPARED = 100
# A connection left alone for this long is looked at before it is trusted.
_REST_SECONDS = 0.1
_SUCCESSES = (pq.ExecStatus.COMMAND_OK, pq.ExecStatus.TUPLES_OK)
_IDLE = pq.TransactionStatus.IDLE
_TEXT = PyFormat.TEXT


class DatabaseWrapper(base.DatabaseWrapper):
    _used_at = 0.0

    def init_connection_state(self) -> None:
        super().init_connection_state()
        self._prepared: dict[str, bytes] = {}
        self._transformer = Transformer(self.connection)

    def run(self, statement: str, parameters: Sequence[Any]) -> tuple[list[Any], int]:
        """Its rows, and how many it changed. One call to libpq costs a third of a cursor's work."""
        libpq, transformer = self.connection.pgconn, self._transformer
        if not self.autocommit and libpq.transaction_status == _IDLE:
            self._checked(libpq.exec_(b"BEGIN"))
        values = transformer.dump_sequence(parameters, [_TEXT] * len(parameters))
        if (name := self._prepared.get(statement)) is None:
            # The statement with no name lasts until the next.
            name = b"pegwise_%d" % len(self._prepared) if len(self._prepared) < _MOST_PREPARED else b""
            self._checked(libpq.prepare(name, _numbered(statement)))
            if name:
                self._prepared[statement] = name
        result = self._checked(libpq.exec_prepared(name, values))
        if not result.ntuples:
            return [], result.command_tuples or 0
        transformer.set_pgresult(result)
        return transformer.load_rows(0, result.ntuples, tuple), result.command_tuples or 0

    def close_if_unusable_or_obsolete(self) -> None:
        """Django calls this between requests, when PostgreSQL has nothing to say unless it is stopping."""
        now = time.monotonic()
        rested, self._used_at = now - self._used_at > _REST_SECONDS, now
        if (
            self.connection
            and not self.in_atomic_block
            and (self.connection.closed or (rested and self._has_news()))
        ):
            self.close()
        super().close_if_unusable_or_obsolete()

    def _has_news(self) -> bool:
        with selectors.DefaultSelector() as selector:
            selector.register(self.connection, selectors.EVENT_READ)
            return bool(selector.select(0))

    def _checked(self, result: PGresult) -> PGresult:
        if result.status in _SUCCESSES:
            return result
        # With no SQLSTATE, the failure is libpq's own: it has lost the server.
        if not result.error_field(pq.DiagnosticField.SQLSTATE):
            raise errors.OperationalError(result.get_error_message())
        raise errors.error_from_result(result)


def _numbered(statement: str) -> bytes:
    numbers = count(1)
    first, *others = statement.split("%s")
    return (first + "".join(f"${next(numbers)}{part}" for part in others)).encode()
