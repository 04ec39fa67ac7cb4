"""The package serves the game once installed, away from the checkout and with no Node."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.support.live_server import LiveServer

ROOT = Path(__file__).parents[2]
NEWEST_PYTHON = ROOT / ".tools/python/bin/python"


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    """A folder to use as PATH, with the system's programs but none of Node's."""
    folder = tmp_path_factory.mktemp("programs")
    found = {path.name: path for entry in reversed(os.get_exec_path()) for path in Path(entry).glob("*")}
    for name in found.keys() - {"node", "nodejs", "npm", "npx"}:
        (folder / name).symlink_to(found[name].absolute())
    return folder


def copy_as_the_dockerfile_does(folder):
    let_in = re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text(), re.MULTILINE)
    folder.mkdir()
    for line in re.findall(r"^COPY (?!--from)(.+)", (ROOT / "Dockerfile").read_text(), re.MULTILINE):
        for name in line.split()[:-1]:
            assert name in let_in
            (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, folder / name)
    return folder


@pytest.mark.install
@pytest.mark.parametrize("source", ["wheel with the lowest versions", "wheel on the newest Python", "git"])
def test_an_installed_package_serves_the_game(source, programs, tmp_path):
    uv = os.environ.get("UV") or shutil.which("uv")
    assert uv, "uv is missing"

    def run(*arguments):
        environment = os.environ | {"PATH": str(programs)}
        subprocess.run([uv, "--quiet", *arguments], cwd=tmp_path, env=environment, check=True)

    newest = "newest" in source
    if newest and not NEWEST_PYTHON.exists():
        pytest.skip("it needs conda-forge's Python, which scripts/fetch-test-tools fetches with micromamba")
    run("venv", "venv", "--python", NEWEST_PYTHON if newest else sys.executable)
    if source == "git":
        run("pip", "install", "--python", "venv", f"git+{ROOT.as_uri()}")
    else:
        files = copy_as_the_dockerfile_does(tmp_path / "files")
        run("build", files, "--out-dir", "dist", "--python", sys.executable)
        (wheel,) = tmp_path.glob("dist/*.whl")
        with ZipFile(wheel) as contents:
            assert {"LICENSE", "NOTICES.md"} <= {Path(name).name for name in contents.namelist()}
        lowest = ["--resolution", "lowest-direct", "-r", files / "pyproject.toml"]
        run(
            "pip", "install", "--python", "venv", "--only-binary", ":all:", *([] if newest else lowest), wheel
        )

    program = [tmp_path / "venv/bin/pegwise"]
    with LiveServer(tmp_path, program=program, PATH=str(programs), PYTHONPATH="") as server:
        player = server.guest()
        assert player.solve(player.start())["status"] == "won"
        assert server.run("backup", tmp_path / "backup").returncode == 0
        assert "is whole" in server.run("restore", "--check", tmp_path / "backup").stdout
        assert player.read("/openapi.json")["paths"]
        for page in ("/play/solo", "/admin/login/"):
            html = server.http.get(server.url + page).raise_for_status().text
            files = re.findall(r'"(/(?:assets|static)/[^"]+)"', html)
            assert files
            assert {server.http.get(server.url + path).status_code for path in files} == {200}


@pytest.mark.install
@pytest.mark.parametrize(
    "platform",
    [
        *("x86_64-manylinux_2_28", "aarch64-manylinux_2_28"),
        *("x86_64-apple-darwin", "aarch64-apple-darwin", "x86_64-pc-windows-msvc"),
    ],
)
def test_each_platform_that_the_docs_name_needs_no_compiler(platform, tmp_path):
    for python in [sys.executable, *filter(Path.exists, [NEWEST_PYTHON])]:
        options = ["--frozen", "--no-build", "--no-install-project", "--dry-run", "--python", python]
        command = [os.environ.get("UV") or "uv", "sync", *options, "--python-platform", platform]
        environment = os.environ | {"UV_PROJECT_ENVIRONMENT": str(tmp_path / "venv")}
        done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
