import tracemalloc
from contextlib import contextmanager


@contextmanager
def within_megabytes(limit):
    """Fails if Python holds more than this at any instant of the block, beyond what it held before."""
    tracemalloc.start()
    try:
        yield
        assert tracemalloc.get_traced_memory()[1] < limit * 1_000_000
    finally:
        tracemalloc.stop()
