"""The docs' own text, run as a host would paste it."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from pegwise.server.infra.backups.restoring import check
from tests.support.commands import succeed
from tests.support.live_server import clean_environment

ROOT = Path(__file__).parents[2]
BACKUP = ROOT / "tests/fixtures/1.0.0/backup.gz"


@pytest.fixture
def wrapper(tmp_path):
    """Runs the script of public-hosting.md over a settings file, as this user and with this test's paths."""
    guide = (ROOT / "docs/public-hosting.md").read_text()
    script = re.search(r"/usr/local/bin/pegwise <<'END'\n(.+?)^END$", guide, re.DOTALL | re.MULTILINE)[1]

    def run(settings, *command):
        (tmp_path / "settings").write_text(settings)
        here = {
            "/etc/pegwise.env": shlex.quote(str(tmp_path / "settings")),
            "/var/lib/pegwise": shlex.quote(str(tmp_path / "data")),
            "/usr/sbin/runuser -u pegwise -- /opt/pegwise/.venv/bin/pegwise": "env",
        }
        text = re.sub("|".join(map(re.escape, here)), lambda found: here[found[0]], script)
        assert all(local in text for local in here.values())
        return subprocess.check_output(["sh", "-c", text, "-", *command], env=clean_environment(), text=True)

    return run


def test_the_wrapper_backs_up_the_database_whose_address_has_an_ampersand(wrapper, host_on, tmp_path):
    server = host_on("postgres")
    succeed(server, "restore", BACKUP)
    address = server.environment["PEGWISE_DATABASE_URL"] + "&sslmode=disable"
    wrapper(f"PEGWISE_DATABASE_URL={address}\n", *server.program, "backup", tmp_path / "nightly")
    assert check(tmp_path / "nightly").rows >= check(BACKUP).rows
    assert not (tmp_path / "data").exists()


def test_the_wrapper_passes_each_setting_as_it_is_written(wrapper):
    settings = "# A=comment\n\nA=x&y;$HOME `id` #1\nB=\"two words\"\n  C='&'  \nD=base64=="
    assert wrapper(settings, "printenv", *"ABCD").splitlines() == [
        "x&y;$HOME `id` #1",
        "two words",
        "&",
        "base64==",
    ]


def test_a_clone_runs_commands_with_no_pegwise_on_the_path():
    program = re.search(r"In a clone[^`]*`([^`]+)` for `pegwise`", (ROOT / "docs/hosting.md").read_text())[1]
    folders = [folder for folder in os.get_exec_path() if not Path(folder, "pegwise").exists()]
    # The environment that the tests run in is left as it is.
    environment = clean_environment(
        PATH=os.pathsep.join(folders), UV_NO_SYNC="1", UV_PROJECT_ENVIRONMENT=sys.prefix
    )
    command = [ROOT / program, "restore", "--check", BACKUP.name]
    assert "is whole" in subprocess.check_output(command, cwd=BACKUP.parent, env=environment, text=True)
