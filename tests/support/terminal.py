"""`pegwise` as a user runs it: in a pipe, or in a real pseudo-terminal."""

import os
import pty
import select
import signal
import subprocess
import sys
from contextlib import suppress

_PEGWISE = (sys.executable, "-m", "pegwise")
_PATIENCE_SECONDS = 120


def _environment(variables):
    return os.environ | {"NO_COLOR": "", "TERM": "xterm-256color", "PYTHONIOENCODING": "utf-8"} | variables


def piped(*arguments, input="", **variables):
    return subprocess.run(
        [*_PEGWISE, *arguments],
        input=input,
        capture_output=True,
        encoding="utf-8",
        env=_environment(variables),
    )


class Terminal:
    """`with Terminal("solve") as terminal: terminal.read_until("Clue> "); terminal.type("1,0\\n")`"""

    def __init__(self, *arguments, **variables):
        self._screen, device = pty.openpty()
        self.process = subprocess.Popen(
            [*_PEGWISE, *arguments],
            stdin=device,
            stdout=device,
            stderr=device,
            env=_environment(variables),
            # A run started in the background hands down an ignored SIGINT.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        os.close(device)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self._screen)

    def type(self, keys):
        os.write(self._screen, keys.encode())

    def interrupt(self):
        """Ctrl-C until it ends: Python's readline misses one that comes just as it starts to wait."""
        for _ in range(5):
            self.process.send_signal(signal.SIGINT)
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(5)

    def read_until(self, text=None):
        """What is printed from now until `text` shows; by default, until the program ends."""
        shown = b""
        with suppress(OSError):  # How Linux says that the program has ended.
            while text is None or text.encode() not in shown:
                assert select.select([self._screen], [], [], _PATIENCE_SECONDS)[0], f"stuck after {shown!r}"
                if not (more := os.read(self._screen, 65536)):
                    break
                shown += more
        assert text is None or text.encode() in shown, shown.decode()
        return shown.decode(errors="replace").replace("\r", "")
