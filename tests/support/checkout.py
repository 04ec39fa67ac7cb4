"""A copy of the project, which a test changes as a contributor would, then builds and serves."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.live_server import MOVED_CLOCK, LiveServer, clean_environment

ROOT = Path(__file__).parents[2]


class Checkout:
    def __init__(self, folder):
        self.root = Path(folder) / "checkout"
        for part in ("src", "web", "scripts"):
            shutil.copytree(ROOT / part, self.root / part, ignore=shutil.ignore_patterns("node_modules"))
        (self.root / "web/node_modules").symlink_to(ROOT / "web/node_modules")
        (self.root / ".venv").symlink_to(sys.prefix)
        self._python_path = os.pathsep.join([str(self.root / "src"), str(MOVED_CLOCK)])

    def replace(self, path, old, new):
        """`old` must be there exactly once, so that a step that no longer applies fails."""
        text = (self.root / path).read_text()
        assert text.count(old) == 1, f"{path} has {old!r} {text.count(old)} times"
        (self.root / path).write_text(text.replace(old, new))

    def append(self, path, text):
        (self.root / path).write_text((self.root / path).read_text() + text)

    def write_api_types(self):
        self._run("npm", "--prefix", "web", "run", "api-types")

    def build_page(self):
        """Checks its types too."""
        self._run("npm", "--prefix", "web", "run", "build-page")

    def compile_catalogues(self):
        self._run(sys.executable, "scripts/compile_catalogues.py")

    def server(self, **environment):
        return LiveServer(self.root.parent / "server", PYTHONPATH=self._python_path, **environment)

    def _run(self, *command):
        environment = clean_environment(PYTHONPATH=self._python_path)
        done = subprocess.run(command, cwd=self.root, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
