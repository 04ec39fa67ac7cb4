import shutil
import subprocess
from pathlib import Path

import pytest

from tests.engines.launchers import program

FETCH = Path(__file__).parents[2] / "scripts/fetch-test-tools"


@pytest.mark.parametrize(
    ("ci", "outcome"), [("", pytest.skip), ("true", pytest.fail)], ids=["at home", "in CI"]
)
def test_a_missing_engine_is_named_and_fails_only_in_ci(ci, outcome, monkeypatch, tmp_path):
    monkeypatch.setenv("CI", ci)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises((pytest.skip.Exception, pytest.fail.Exception), match="Xvfb is not installed") as stop:
        program("Xvfb")
    assert stop.type is outcome.Exception


def test_fetching_names_the_engines_that_it_cannot_install_and_goes_on_except_in_ci(tmp_path):
    """On a machine that has the other tools, and no package manager."""
    for name in ("dirname", "id"):
        (tmp_path / name).symlink_to(shutil.which(name))
    for name in ("chromium", "initdb", "nginx", "soffice"):
        (tmp_path / name).touch(mode=0o755)

    def fetch(ci):
        return subprocess.run(
            [FETCH, "--all"], env={"PATH": str(tmp_path), "CI": ci}, capture_output=True, text=True
        )

    at_home = fetch("")
    assert [line.partition(" could not")[0] for line in at_home.stderr.splitlines()] == ["WebKit", "Firefox"]
    assert (at_home.returncode, fetch("true").returncode) == (0, 1)
