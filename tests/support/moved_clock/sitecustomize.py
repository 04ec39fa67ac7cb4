"""Python runs this at start when its folder is on PYTHONPATH: the server's clock then follows a file."""

import os
from datetime import UTC, datetime, timedelta
from pathlib import Path

from pegwise.server.infra import clock

OFFSET = Path(os.environ["CLOCK_OFFSET_FILE"])
clock.now = lambda: datetime.now(UTC) + timedelta(seconds=float(OFFSET.read_text()))
# Browser tests make a round's count of three last by setting the clock back a few minutes.
clock.SKEW = timedelta(minutes=10)
