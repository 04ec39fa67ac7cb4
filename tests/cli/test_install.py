"""The package serves the game once installed, away from the checkout and with no Node."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.live_server import LiveServer

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    """A folder to use as PATH, with the system's programs but none of Node's."""
    folder = tmp_path_factory.mktemp("programs")
    found = {path.name: path for entry in reversed(os.get_exec_path()) for path in Path(entry).glob("*")}
    for name in found.keys() - {"node", "nodejs", "npm", "npx"}:
        (folder / name).symlink_to(found[name].absolute())
    return folder


@pytest.mark.install
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_package_serves_the_game(source, programs, tmp_path):
    uv = os.environ.get("UV") or shutil.which("uv")
    assert uv, "uv is missing"

    def run(*arguments):
        environment = os.environ | {"PATH": str(programs)}
        subprocess.run([uv, "--quiet", *arguments], cwd=tmp_path, env=environment, check=True)

    package = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        run("build", ROOT, "--out-dir", "dist", "--python", sys.executable)
        (package,) = tmp_path.glob("dist/*.whl")
    run("venv", "venv", "--python", sys.executable)
    run("pip", "install", "--python", "venv", package)

    program = [tmp_path / "venv/bin/pegwise"]
    with LiveServer(tmp_path, program=program, PATH=str(programs), PYTHONPATH="") as server:
        player = server.guest()
        assert player.solve(player.start())["status"] == "won"
        for page in ("/play/solo", "/admin/login/"):
            html = server.http.get(server.url + page).raise_for_status().text
            files = re.findall(r'"(/(?:assets|static)/[^"]+)"', html)
            assert files
            assert {server.http.get(server.url + path).status_code for path in files} == {200}
