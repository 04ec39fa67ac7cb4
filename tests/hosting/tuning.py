"""Servers whose waits are too long to run out during a test, or short enough to."""

import json
import sys
import time
from pathlib import Path


def tuned(seconds):
    """A `LiveServer`'s options, from constants named as under `pegwise.server`."""
    program = (sys.executable, str(Path(__file__).with_name("tuned_server.py")))
    return {"program": program, "TUNED": json.dumps(seconds)}


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "it never came true"
        time.sleep(0.02)
