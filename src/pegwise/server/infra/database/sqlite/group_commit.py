"""SQLite has one writer at a time, who waits for the disk. Jobs that wait together share that wait."""

from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from functools import partial
from typing import Any, ParamSpec, TypeVar

from django.db import OperationalError, connection, transaction

P = ParamSpec("P")
R = TypeVar("R")

# Other writers wait for a whole group, and so does its first job.
LARGEST_GROUP = 16


class GroupCommit(Executor):
    """Runs the jobs that are waiting in one transaction, on one thread. It never waits for more to come.

    No result is given before the commit, since it may tell of another job's writes. A group fails as a whole.
    """

    def __init__(self) -> None:
        self._waiting: deque[tuple[Callable[[], Any], Future[Any]]] = deque()
        self._thread = ThreadPoolExecutor(1, "grouped")

    def submit(self, job: Callable[P, R], /, *args: P.args, **kwargs: P.kwargs) -> Future[R]:
        future: Future[R] = Future()
        # From here on it cannot be cancelled.
        future.set_running_or_notify_cancel()
        self._waiting.append((partial(job, *args, **kwargs), future))
        self._thread.submit(self._run_group)
        return future

    def _run_group(self) -> None:
        group = [self._waiting.popleft() for _ in range(min(len(self._waiting), LARGEST_GROUP))]
        try:
            results = _in_one_commit([job for job, _ in group])
        except Exception as error:
            for _, future in group:
                future.set_exception(error)
        else:
            for (_, future), result in zip(group, results, strict=True):
                future.set_result(result)


def _in_one_commit(jobs: Sequence[Callable[[], R]]) -> list[R]:
    if len(jobs) < 2:
        # Alone, a job locks the database only while it writes.
        return [job() for job in jobs]
    results = []
    with transaction.atomic():
        for job in jobs:
            results.append(job())
            # After some errors, even caught ones, Django or SQLite drops the transaction unasked.
            if connection.needs_rollback or not connection.connection.in_transaction:
                raise OperationalError("a shared transaction was rolled back")
    return results
