"""A program that follows a release's docs keeps working: its routes and fields stay, and its examples run."""

import copy
import doctest
import json
import re
import shlex
from pathlib import Path

import pytest

from pegwise.server.api import api
from tests.support.terminal import piped

RELEASES = sorted((Path(__file__).parent / "fixtures/interfaces").glob("*.json"))
PAGES = sorted((Path(__file__).parent / "fixtures/examples").glob("*/*.txt"))
every_release = pytest.mark.parametrize("release", RELEASES, ids=lambda file: file.stem)
WIDENED_PATTERNS = [("^[1-8]{2,5}$", "^[0-9]{2,6}$")]
PROSE = ("description", "summary", "title", "examples", "tags")


def routes_of(api):
    """With each named shape written out, since the docs show no shape's name."""

    def written_out(part):
        if isinstance(part, list):
            return list(map(written_out, part))
        if not isinstance(part, dict):
            return part
        named = api["components"]["schemas"][part["$ref"].rpartition("/")[2]] if "$ref" in part else {}
        return {name: written_out(value) for name, value in (named | part).items() if name != "$ref"}

    return written_out(api["paths"])


def is_looser(limit, old, new):
    """A request that met the old limit meets the new one."""
    if limit == "pattern":
        return (old, new) in WIDENED_PATTERNS
    if limit in ("maximum", "maxItems") and new is not None:
        return new >= old
    return limit == "minimum" and new is not None and new <= old


def losses(old, new, path=""):
    """Where `new` lacks or alters something of `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        for name, part in old.items():
            if not path.endswith("/properties") and (name in PROSE or is_looser(name, part, new.get(name))):
                continue
            yield from losses(part, new[name], f"{path}/{name}") if name in new else [f"{path}/{name}"]
    elif isinstance(old, list) and isinstance(new, list):
        yield from (f"{path}/{part}" for part in old if all(any(losses(part, other)) for other in new))
    elif old != new:
        yield path or "/"


def new_demands(old, new):
    """What a part of a request must hold now, and did not have to."""
    if isinstance(old, list) and isinstance(new, list):
        return [demand for pair in zip(old, new, strict=False) for demand in new_demands(*pair)]
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return []
    required = new["required"] if isinstance(new.get("required"), list) else []
    added = [name for name in required if name not in old.get("required", [])]
    return added + [
        demand for name in old.keys() & new.keys() for demand in new_demands(old[name], new[name])
    ]


def required_parameters(route):
    return {parameter["name"] for parameter in route["parameters"] if parameter["required"]}


@every_release
def test_the_api_has_lost_nothing_and_demands_no_more(release):
    released, today = (
        routes_of(json.loads(release.read_bytes())["openapi"]),
        routes_of(api.get_openapi_schema()),
    )
    today = json.loads(json.dumps(today))
    assert list(losses(released, today)) == []
    for path, routes in released.items():
        for method, route in routes.items():
            assert new_demands(route.get("requestBody"), today[path][method].get("requestBody")) == []
            assert required_parameters(today[path][method]) == required_parameters(route)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: f"{page.parent.name} {page.name}")
def test_a_releases_documented_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    results = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    commands = re.findall(
        r"^\$ (?:uv run )?pegwise ((?:solve|strategy).*)\n((?:(?!\$|```).*\n)*)",
        page.read_text("utf-8"),
        re.M,
    )
    assert results.failed == 0 < results.attempted + len(commands)
    for command, output in commands:
        today = piped(*shlex.split(command)).stdout
        if "--json" in command:
            assert json.loads(today).items() >= json.loads(output).items()
        else:
            assert today == output


def test_a_loss_is_noticed():
    released = json.loads(RELEASES[0].read_bytes())["openapi"]
    changed = copy.deepcopy(released)
    del changed["paths"]["/api/v1/guests"]
    game = changed["components"]["schemas"]["Game"]["properties"]
    game["status"]["enum"].remove("won")
    game["rows"]["type"] = "object"
    changed["components"]["schemas"]["Rules"]["properties"]["pegs"]["maximum"] -= 1
    lost = {path.rpartition("/")[2] for path in losses(routes_of(released), routes_of(changed))}
    assert {"guests", "won", "type", "maximum"} <= lost
    assert new_demands({"properties": {}}, {"properties": {}, "required": ["pegs"]}) == ["pegs"]
