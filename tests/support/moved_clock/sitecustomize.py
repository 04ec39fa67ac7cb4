"""Python runs this at start when its folder is on PYTHONPATH: the server's clock then follows a file."""

import os
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path

from pegwise.server.infra import clock

OFFSET = Path(os.environ["CLOCK_OFFSET_FILE"])
clock.now = lambda: datetime.now(UTC) + timedelta(seconds=float(OFFSET.read_text()))
# Browser tests make a round's count of three last by setting the clock back a few minutes.
clock.SKEW = timedelta(minutes=10)

# Brotli's best takes two seconds of each first start, and only a benchmark weighs the result.
if not os.environ.get("BEST_COMPRESSION"):
    with suppress(ImportError):
        import brotli

        brotli.compress = partial(brotli.compress, quality=1)
