"""What pyproject.toml declares, and what must not depend on the Python that runs it."""

import ast
import json
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.commands import refusal_of
from tests.support.live_server import clean_environment

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]


def imported_packages():
    for path in ROOT.glob("src/**/*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


def test_every_library_that_is_imported_is_declared_with_a_lowest_version():
    requirements = map(Requirement, PROJECT["dependencies"] + PROJECT["optional-dependencies"]["fast"])
    declared = {canonicalize_name(one.name) for one in requirements if ">=" in str(one.specifier)}
    providers = packages_distributions()
    libraries = set(imported_packages()) - sys.stdlib_module_names - {"pegwise"}
    assert {canonicalize_name(providers.get(name, [name])[0]) for name in libraries} - declared == set()


@pytest.mark.parametrize(
    ("system", "machine", "kernel", "has_wheel"),
    [
        ("linux", "x86_64", "6.1.0-28-amd64", True),
        ("linux", "aarch64", "6.8.0-1021-aws", True),
        ("darwin", "arm64", "24.1.0", True),
        ("win32", "AMD64", "11", True),
        ("win32", "ARM64", "11", False),
        ("linux", "armv7l", "6.1.21-v7+", False),
        # 32-bit Raspberry Pi OS, on the 64-bit kernels that it starts by default.
        ("linux", "aarch64", "6.1.21-v8+", False),
        ("linux", "aarch64", "6.6.51+rpt-rpi-2712", False),
        ("freebsd14", "amd64", "14.1-RELEASE", False),
    ],
)
def test_postgresqls_binary_is_asked_for_only_where_it_has_a_wheel(system, machine, kernel, has_wheel):
    platform = {"sys_platform": system, "platform_machine": machine, "platform_release": kernel}
    asked = [
        one.extras
        for one in map(Requirement, PROJECT["dependencies"])
        if one.name == "psycopg" and (not one.marker or one.marker.evaluate(platform))
    ]
    assert asked == ([set(), {"binary"}] if has_wheel else [set()])


WITHOUT_LIBPQ = """
import ctypes.util, sys
sys.modules["psycopg_binary"] = None
ctypes.util.find_library = lambda name: None
from pegwise.cli.main import main
main()
"""


def test_without_libpq_sqlite_serves_and_postgresql_says_what_it_needs(host_on):
    # psycopg would also ask the pg_config on the PATH.
    options = {"program": (sys.executable, "-c", WITHOUT_LIBPQ), "PATH": ""}
    assert "PostgreSQL needs its client library" in refusal_of(host_on("postgres", **options), "voucher")
    with host_on("sqlite", **options) as server:
        player = server.guest()
        assert player.solve(player.start())["status"] == "won"
        assert "Its data is new" in server.log


# Python 3.13 renamed these, and Django and django-ninja read their names as they are imported.
ON_ANOTHER_PYTHON = """
import http, runpy
for status in (413, 414, 416, 422):
    http.HTTPStatus(status).phrase = "Renamed"
runpy.run_module("pegwise.server.openapi", run_name="__main__")
"""


def test_the_apis_description_is_the_same_on_every_python():
    from pegwise.server.api import api

    elsewhere = subprocess.check_output([sys.executable, "-c", ON_ANOTHER_PYTHON], env=clean_environment())
    assert json.loads(elsewhere) == json.loads(json.dumps(api.get_openapi_schema()))
