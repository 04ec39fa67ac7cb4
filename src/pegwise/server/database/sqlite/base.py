"""Django's SQLite backend, with each transaction holding the writers' queue."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from django.db.backends.sqlite3 import base

from pegwise.server.database.sqlite.queue import WriterQueue


class DatabaseWrapper(base.DatabaseWrapper):
    @cached_property
    def writers(self) -> WriterQueue:
        return WriterQueue(f"{self.settings_dict['NAME']}.writers")

    def run(self, statement: str, parameters: Sequence[Any]) -> tuple[list[Any], int]:
        """Its rows, and how many it changed."""
        queued = not statement.startswith("SELECT") and not self.connection.in_transaction
        if queued:
            self.writers.enter()
        try:
            cursor = self.connection.execute(statement.replace("%s", "?"), parameters)
            return cursor.fetchall(), cursor.rowcount
        finally:
            if queued:
                self.writers.leave()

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
            self.writers.leave()
