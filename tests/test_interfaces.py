"""A program written against a release keeps working: its interfaces only ever gain."""

import copy
import json
from pathlib import Path

import pytest

from tests.support.interfaces import interfaces

RELEASES = sorted((Path(__file__).parent / "fixtures/interfaces").glob("*.json"))
every_release = pytest.mark.parametrize("release", RELEASES, ids=lambda file: file.stem)
WIDENED_PATTERNS = [("^[1-8]{2,5}$", "^[0-9]{2,6}$")]
PROSE = ("description", "summary", "title", "examples")


@pytest.fixture(scope="module")
def today():
    return interfaces()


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


def demands(api, known):
    """What each route requires. A shape that is not `known` comes only in a new field."""

    def required(schema):
        if isinstance(schema, list):
            return {field for part in schema for field in required(part)}
        if not isinstance(schema, dict):
            return set()
        if "$ref" in schema:
            name = schema["$ref"].rpartition("/")[2]
            named = api["components"]["schemas"][name] if name in known else {}
            return {f"{name}.{field}" for field in named.get("required", [])} | required(named)
        return required(list(schema.values()))

    return {
        (method, path): required(route.get("requestBody"))
        | {parameter["name"] for parameter in route["parameters"] if parameter["required"]}
        for path, routes in api["paths"].items()
        for method, route in routes.items()
    }


@every_release
def test_the_api_has_lost_nothing_and_demands_no_more(release, today):
    released = json.loads(release.read_bytes())["openapi"]
    assert list(losses(released, today["openapi"])) == []
    known = released["components"]["schemas"]
    before, now = demands(released, known), demands(today["openapi"], known)
    assert {route: now[route] for route in before} == before


@every_release
def test_public_names_keep_their_parameters_and_gain_only_optional_ones(release, today):
    for name, before in json.loads(release.read_bytes())["python"].items():
        now = today["python"][name]
        assert now[: len(before)] == before, name
        assert all(optional for _, _, optional in now[len(before) :]), name


def test_a_loss_is_noticed():
    released = json.loads(RELEASES[0].read_bytes())["openapi"]
    changed = copy.deepcopy(released)
    del changed["paths"]["/api/v1/guests"]
    game = changed["components"]["schemas"]["Game"]["properties"]
    game["status"]["enum"].remove("won")
    game["rows"]["type"] = "object"
    changed["components"]["schemas"]["Rules"]["properties"]["pegs"]["maximum"] -= 1
    assert len(list(losses(released, changed))) == 4
