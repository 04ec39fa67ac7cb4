"""Pegwise as it was at a git revision, to run with today's interpreter and libraries."""

import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]


def check_out(revision, folder):
    """Gives the folder to put on PYTHONPATH. The repository is left as it is."""
    archive = subprocess.run(["git", "archive", revision, "src"], cwd=ROOT, capture_output=True)
    if archive.returncode:
        raise SystemExit(f"cannot check out {revision}: {archive.stderr.decode().strip()}")
    folder.mkdir(parents=True)
    subprocess.run(["tar", "-x"], cwd=folder, input=archive.stdout, check=True)
    return folder / "src"
