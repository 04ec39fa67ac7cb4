"""The real `pegwise serve`, as a process on a free loopback port."""

import os
import re
import signal
import subprocess
import sys
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

import httpx

from tests.support.player import Player

MOVED_CLOCK = Path(__file__).parent / "moved_clock"
PEGWISE = (sys.executable, "-m", "pegwise")


def clean_environment(**variables):
    """This process's environment, without any Pegwise setting of the person who runs the tests."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("PEGWISE_", "DJANGO_"))}
    return kept | variables


class LiveServer:
    """`with LiveServer(tmp_path, PEGWISE_PASS="required") as server: server.guest().start("solo")`"""

    def __init__(self, folder, *, workers=1, program=PEGWISE, **environment):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.data = self.folder / "data"
        self.port = 0
        self.process = None
        self.program, self.workers = program, workers
        self._offset, self._log = self.folder / "clock", self.folder / "server.log"
        self._set_offset(timedelta())
        clock = {"PYTHONPATH": str(MOVED_CLOCK), "CLOCK_OFFSET_FILE": str(self._offset)}
        self.environment = clean_environment(**clock | environment)
        self.http = httpx.Client(trust_env=False, timeout=30, verify=False)

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        """What it has printed since it last started."""
        return self._log.read_text()

    @property
    def worker(self):
        """The process id of its last worker, on Linux."""
        pid = self.process.pid
        return int(Path(f"/proc/{pid}/task/{pid}/children").read_text().split()[-1])

    def start(self):
        """Returns once it answers. It keeps its port from one start to the next."""
        options = ["--port", str(self.port), "--data", self.data, "--workers", str(self.workers)]
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                [*self.program, "serve", *options],
                env=self.environment,
                cwd=self.folder,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        deadline = time.monotonic() + 60
        while not (ready := re.search(r"ready at http://127\.0\.0\.1:(\d+)\n", self.log)):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"the server did not start:\n{self.log}")
            time.sleep(0.02)
        self.port = int(ready[1])
        return self

    def stop(self):
        """SIGTERM; gives the exit status."""
        self.process.terminate()
        try:
            return self.process.wait(15)
        finally:
            self.kill()

    def kill(self):
        """SIGKILL for it and its workers, as in a crash."""
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()

    def restart(self):
        self.stop()
        self.start()

    def run(self, *arguments):
        """A host's command, such as `voucher`, on this server's data."""
        command = [*self.program, *arguments, "--data", self.data]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True, timeout=60)

    def set_clock(self, instant):
        """Move its clock to a datetime or to ISO text with a zone. It keeps ticking from there."""
        target = datetime.fromisoformat(instant) if isinstance(instant, str) else instant
        self._set_offset(target - datetime.now(UTC))

    def advance_clock(self, **span):
        self._set_offset(timedelta(seconds=float(self._offset.read_text())) + timedelta(**span))

    def player(self, token=None):
        return Player(self._send, token)

    def guest(self):
        return self.player().become_guest()

    def __enter__(self):
        return self.start()

    def __exit__(self, *failure):
        self.http.close()
        self.stop()

    def _send(self, method, path, content, headers):
        # Built apart from the client, so that one player's cookie never goes out with another's request.
        return self.http.send(httpx.Request(method, self.url + path, content=content, headers=headers))

    def _set_offset(self, offset):
        draft = self._offset.with_suffix(".next")
        draft.write_text(str(offset.total_seconds()))
        draft.replace(self._offset)
