import json
import subprocess
import sys

import pytest
from django.db import OperationalError

from pegwise.server.games.models import StoredGame
from tests.support.live_server import clean_environment
from tests.support.player import problem_of


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (b"", "invalid_input"),
        (b"{", "invalid_json"),
        (b"[]", "invalid_json"),
        (b"\xff\xfe", "invalid_json"),
        (b"[" * 5000, "invalid_json"),
        (b'{"mode": NaN}', "invalid_json"),
        (b'{"mode": "\\ud800"}', "invalid_json"),
        (b'{"mode": "so\\u0000lo"}', "invalid_text"),
        (b'{"mode": "so\\\\u0000lo"}', "invalid_input"),
        (b'{"mode": "classic"}', "invalid_input"),
        (b'{"mode": "solo", "mood": 1}', "invalid_input"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_body_changes_nothing(guest, body, code):
    assert problem_of(guest.request("POST", "/games", body)) == (422, code)
    assert not StoredGame.objects.exists()


@pytest.mark.parametrize("change", [{"pegs": "4"}, {"pegs": 4.0}, {"attempts": True}, {"repeats": 1}])
def test_no_type_is_coerced(guest, change):
    rules = {"pegs": 4, "colours": 6, "attempts": 10, "repeats": True} | change
    refusal = guest.post("/games", mode="custom", rules=rules)
    assert (problem_of(refusal), refusal.json()["field"]) == ((422, "invalid_input"), f"rules.{min(change)}")


def test_failures_outside_any_route_are_problems_too(guest):
    assert problem_of(guest.get("/nothing")) == problem_of(guest.get("/")) == (404, "not_found")
    assert problem_of(guest.get("/groups/a%00b")) == (422, "invalid_text")
    assert problem_of(guest.request("POST", "/games", b" " * 70_000)) == (413, "too_large")
    refusal = guest.request("PUT", "/games")
    assert (problem_of(refusal), refusal["Allow"]) == ((405, "method_not_allowed"), "GET, POST")


@pytest.mark.parametrize(
    ("error", "answer"), [(OperationalError, (503, "unavailable")), (KeyError, (500, "server_error"))]
)
def test_a_failure_of_the_server_tells_nothing(guest, monkeypatch, error, answer):
    def fail(*arguments):
        raise error("private")

    monkeypatch.setattr("pegwise.server.games.services.start", fail)
    response = guest.post("/games", mode="solo")
    assert problem_of(response) == answer
    assert b"private" not in response.content


def test_the_description_needs_no_database(nobody, tmp_path):
    environment = clean_environment(PEGWISE_DATA=str(tmp_path / "data"))
    printed = subprocess.check_output([sys.executable, "-m", "pegwise.server.openapi"], env=environment)
    description = nobody.read("/openapi.json")
    assert json.loads(printed) == description
    assert not (tmp_path / "data").exists()
    operation = description["paths"]["/api/v1/games/{id}/guesses"]["post"]
    assert operation["operationId"] == "sendGuess"
    assert "application/problem+json" in operation["responses"]["409"]["content"]
