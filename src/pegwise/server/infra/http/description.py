"""The API's OpenAPI description, with its problems."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import Any, get_args

from django.http import HttpRequest, HttpResponse
from ninja import NinjaAPI
from ninja.openapi.schema import OpenAPISchema
from ninja.operation import Operation
from ninja.responses import Response
from pydantic import TypeAdapter

from pegwise.server.infra.http.problems import Problem, may_answer
from pegwise.server.infra.http.routes import SlowKind

_RETRY_KEY = {
    "in": "header",
    "name": "Idempotency-Key",
    "required": False,
    "description": "Random. Sent again within an hour, the request acts once and succeeds again.",
    "schema": {"type": "string", "minLength": 1, "maxLength": 255},
}


class DescribedAPI(NinjaAPI):
    def description_view(self, request: HttpRequest) -> HttpResponse:
        return HttpResponse(self._description, content_type="application/json")

    @cached_property
    def _description(self) -> bytes:
        """It takes a fifth of a second to build, and never changes while the server runs."""
        return Response(self.get_openapi_schema()).content

    def routes_by_lane(self) -> dict[str, list[str]]:
        """Each route that declares a lane, as its method and path, with * for each of the path's blanks."""
        routes = defaultdict(list)
        for path, operation in self._operations():
            if name := vars(operation.view_func).get("lane"):
                routes[name].append(f"{operation.methods[0]} /api/v1{re.sub('{.*?}', '*', path)}")
        return routes

    def _operations(self) -> Iterator[tuple[str, Operation]]:
        for _, router in self._routers:
            for path, view in router.path_operations.items():
                yield from ((path, operation) for operation in view.operations)

    def get_openapi_operation_id(self, operation: Operation) -> str:
        first, *others = operation.view_func.__name__.split("_")
        return first + "".join(map(str.title, others))

    def get_openapi_schema(self, *args: Any, **kwargs: Any) -> OpenAPISchema:
        schema = super().get_openapi_schema(*args, **kwargs)
        schema["components"]["schemas"]["Problem"] = TypeAdapter(Problem).json_schema()
        slow = {
            self.get_openapi_operation_id(route)
            for _, route in self._operations()
            if vars(route.view_func).get("lane") in get_args(SlowKind)
        }
        for operations in schema["paths"].values():
            for method, operation in operations.items():
                if operation["operationId"] in slow:
                    # The page waits longer for these.
                    operation["x-slow"] = True
                if method != "get":
                    operation["parameters"].append(_RETRY_KEY)
                responses = may_answer(*_usual_problems(operation))["responses"] | operation["responses"]
                operation["responses"] = dict(sorted(responses.items()))
        return schema


def _usual_problems(operation: dict[str, Any]) -> list[int]:
    statuses = [403, 429, 503]
    if operation.get("security"):
        statuses.append(401)
    if any(parameter["in"] == "path" for parameter in operation["parameters"]):
        statuses.append(404)
    if "requestBody" in operation:
        statuses.append(413)
    if "requestBody" in operation or operation["parameters"]:
        statuses.append(422)
    return statuses
