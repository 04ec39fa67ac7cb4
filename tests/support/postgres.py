"""A throwaway PostgreSQL cluster, reached through a socket in its own folder."""

import os
import shutil
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psycopg
from psycopg.conninfo import conninfo_to_dict

ROOT = Path(__file__).parents[2]


def find_programs():
    """The folder that holds initdb and pg_ctl."""
    on_path = shutil.which("initdb")
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), key=lambda path: -float(path.parent.name))
    folders = [Path(on_path).resolve().parent] if on_path else []
    for folder in [*folders, *debian, ROOT / ".tools/postgresql/bin"]:
        if (folder / "initdb").exists():
            return folder
    raise RuntimeError("PostgreSQL is missing: no initdb on PATH, in /usr/lib/postgresql or in .tools")


class Postgres:
    """`with Postgres() as cluster: url = cluster.create_database()`"""

    def __init__(self, *, durable=False):
        # Not pytest's folder: a socket's path must be short, and PostgreSQL's user must reach it.
        self.folder = Path(tempfile.mkdtemp(prefix="pegwise-pg-"))
        self._data = self.folder / "data"
        self._options = f"-k {self.folder} -c listen_addresses='' -c fsync={'on' if durable else 'off'}"
        self._numbers = count(1)
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None

    def url(self, name="postgres"):
        return f"postgres://postgres@/{name}?host={self.folder}"

    def create_database(self, copy_of=None):
        """The address of a new database: an empty one, or a copy of the one at that address."""
        template = conninfo_to_dict(copy_of)["dbname"] if copy_of else "template1"
        name = f"pegwise_{next(self._numbers)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.url(name)

    def start(self):
        if not self._data.exists():
            if self._user:
                shutil.chown(self.folder, self._user)
            self._run(
                "initdb", "--username=postgres", "--auth=trust", "--no-sync", "-E", "UTF8", "--locale=C"
            )
        self._run("pg_ctl", "start", "--wait", "--log", self.folder / "log", "-o", self._options)

    def stop(self, mode="fast"):
        """`immediate` stops it as a crash would."""
        if (self._data / "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--wait", "--mode", mode)

    def restart(self, mode="fast"):
        self.stop(mode)
        self.start()

    def remove(self):
        self.stop("immediate")
        shutil.rmtree(self.folder, ignore_errors=True)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *failure):
        self.remove()

    def _run(self, program, *arguments):
        command = [find_programs() / program, "-D", self._data, *arguments]
        done = subprocess.run(command, user=self._user, cwd=self.folder, capture_output=True, text=True)
        if done.returncode:
            raise RuntimeError(f"{program} failed: {done.stdout}{done.stderr}")
