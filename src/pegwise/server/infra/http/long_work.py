"""Work that must end before a request is answered, but need not keep its thread from other requests."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

# Does one short step each time it is advanced, and leaves no transaction or cursor open in between.
Steps = Iterator[None]

_put_off: ContextVar[list[Steps] | None] = ContextVar("put_off", default=None)


def before_answering(steps: Steps) -> None:
    """The front runs them after the route, whose answer must not depend on them. With no front: now."""
    if (waiting := _put_off.get()) is None:
        deque(steps, maxlen=0)
    else:
        waiting.append(steps)


@contextmanager
def putting_off() -> Iterator[list[Steps]]:
    """Collects the block's long work, which the caller then owes."""
    waiting: list[Steps] = []
    before = _put_off.set(waiting)
    try:
        yield waiting
    finally:
        _put_off.reset(before)
