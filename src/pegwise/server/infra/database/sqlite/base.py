"""Django's SQLite backend, with every write made while holding the writers' queue.

That also makes WAL mode safe on the releases of SQLite that can corrupt a file when one connection commits
while another checkpoints: a checkpoint runs inside a commit, or when no other connection is open.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, Self

from django.db.backends.sqlite3 import base

from pegwise.server.infra.database.sqlite.queue import WriterQueue


class QueueingCursor(base.SQLiteCursorWrapper):
    """For the ORM's writes outside a transaction, each of which is a commit."""

    writers: WriterQueue
    _holds_turn = False

    def execute(self, query: str, params: Any = None) -> Self:
        return self._in_turn(super().execute, query, params)

    def executemany(self, query: str, param_list: Any) -> Self:
        return self._in_turn(super().executemany, query, param_list)

    def close(self) -> None:
        try:
            super().close()
        finally:
            self._leave()

    def _in_turn(self, run: Any, query: str, params: Any) -> Self:
        if _may_write(query) and not self.writers.held:
            self.writers.enter()
            self._holds_turn = True
        try:
            run(query, params)
        except BaseException:
            self._leave()
            raise
        # With RETURNING, the commit waits until the rows are read or the cursor is closed.
        if self.description is None:
            self._leave()
        return self

    def _leave(self) -> None:
        if self._holds_turn:
            self._holds_turn = False
            self.writers.leave()


class DatabaseWrapper(base.DatabaseWrapper):
    @cached_property
    def writers(self) -> WriterQueue:
        return WriterQueue(self.settings_dict["NAME"])

    def create_cursor(self, name: str | None = None) -> QueueingCursor:
        cursor: QueueingCursor = self.connection.cursor(factory=QueueingCursor)
        cursor.writers = self.writers
        return cursor

    def run(self, statement: str, parameters: Sequence[Any]) -> tuple[list[Any], int]:
        """Its rows, and how many it changed."""
        if queued := _may_write(statement) and not self.writers.held:
            self.writers.enter()
        try:
            cursor = self.connection.execute(statement.replace("%s", "?"), parameters)
            return cursor.fetchall(), cursor.rowcount
        finally:
            if queued:
                self.writers.leave()

    def close_if_unusable_or_obsolete(self) -> None:
        """Django calls this between requests, and would take a group's transaction for a forgotten one."""
        if not self.in_atomic_block:
            super().close_if_unusable_or_obsolete()

    def _start_transaction_under_autocommit(self) -> None:
        self.writers.enter()
        try:
            super()._start_transaction_under_autocommit()  # type: ignore[misc]
        except BaseException:
            self.writers.leave()
            raise

    def _commit(self) -> None:
        # A commit that fails is followed by a rollback, which leaves the queue.
        super()._commit()  # type: ignore[misc]
        self.writers.leave()

    def _rollback(self) -> None:
        try:
            super()._rollback()  # type: ignore[misc]
        finally:
            self.writers.leave()

    def _close(self) -> None:
        try:
            super()._close()  # type: ignore[misc]
        finally:
            self.writers.close()


def _may_write(statement: str) -> bool:
    return not statement.lstrip().startswith(("SELECT", "PRAGMA", "EXPLAIN"))
