"""Work that must finish before a request is answered, but that lets other requests run between its steps."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

# Does one short step each time it is advanced, and leaves no transaction or cursor open in between.
Steps = Iterator[None]

_long_work: ContextVar[list[Steps] | None] = ContextVar("put_off", default=None)


def before_answering(steps: Steps) -> None:
    """Have the front run these steps after the route. With no front, as in tests, run them now."""
    if (waiting := _long_work.get()) is None:
        deque(steps, maxlen=0)
    else:
        waiting.append(steps)


@contextmanager
def collecting_long_work() -> Iterator[list[Steps]]:
    """Collect what the block passes to `before_answering`. The caller must then run it."""
    waiting: list[Steps] = []
    before = _long_work.set(waiting)
    try:
        yield waiting
    finally:
        _long_work.reset(before)
