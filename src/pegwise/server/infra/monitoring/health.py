"""Whether this server can reach its database."""

from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_safe

from pegwise.server.infra.http.failures import answer_failure
from pegwise.server.infra.signing.models import SigningKey


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    try:
        SigningKey.objects.exists()
    except DatabaseError as error:
        return answer_failure(request, error)
    return JsonResponse({"status": "ok"})
