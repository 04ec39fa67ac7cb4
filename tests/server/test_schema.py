"""Seeded requests, valid and not, made from the API's own description. SCHEMA_EXAMPLES=100 digs deeper."""

import os

import pytest
import schemathesis
from django.core import signals
from django.core.handlers.wsgi import WSGIHandler
from django.db import close_old_connections, transaction
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import checks

from pegwise.server.api import api

EXAMPLES = int(os.environ.get("SCHEMA_EXAMPLES", "5"))
# What exists, by the end of a path up to its parameter: random ids alone would never get past a 404.
KNOWN = {
    "/games/{id}": "game",
    "/duels/{id}": "duel",
    "/me/blocks/{id}": "block",
    "/me/notices/{id}": "notice",
    "/members/{id}": "member",
    "/groups/{code}": "group",
    "/invites/{code}": "invite",
    "/rooms/{code}": "lobby",
    "/players/{id}": "seat",
    "/{day}": "day",
}


@pytest.fixture
def application(world):
    """As Django's test client does, keep the test's transaction from being closed with each request."""
    for signal in (signals.request_started, signals.request_finished):
        signal.disconnect(close_old_connections)
    yield WSGIHandler()
    for signal in (signals.request_started, signals.request_finished):
        signal.connect(close_old_connections)


@pytest.mark.slow
def test_no_request_gets_a_server_error_or_an_answer_outside_the_description(application, world, configure):
    configure(rate_limits=False)
    schema = schemathesis.openapi.from_wsgi("/api/v1/openapi.json", application)
    operations = [result.ok() for result in schema.get_all_operations()]
    assert len(operations) == sum(map(len, api.get_openapi_schema()["paths"].values()))
    for operation in operations:
        for mode in schemathesis.GenerationMode:
            has_input = operation.body or operation.query or operation.path_parameters
            if has_input or mode.is_positive:
                probe(operation.as_strategy(generation_mode=mode), world)


def probe(cases, world):
    @settings(max_examples=EXAMPLES, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(cases, st.booleans())
    def send(case, at_random):
        for pattern, name in KNOWN.items():
            if pattern in case.path and not at_random:
                case.path_parameters[pattern.rpartition("{")[2][:-1]] = world.names[name]
        with transaction.atomic():
            response = case.call(headers={"Authorization": f"Bearer {world.owner.token}"})
            transaction.set_rollback(True)
        conformance = (
            checks.status_code_conformance,
            checks.content_type_conformance,
            checks.response_schema_conformance,
        )
        case.validate_response(response, checks=[checks.not_a_server_error, *conformance])

    send()
