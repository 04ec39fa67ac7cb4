from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from pegwise.server import allowances
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.infra.limits.clients import address_of
from pegwise.server.infra.limits.services import reserving
from pegwise.server.players.names import tidy

_WRONG = "wrong_credentials"


def limited_sign_in(request: HttpRequest) -> HttpResponse:
    """Django's own form, with failures counted."""
    if request.method != "POST":
        return admin.site.login(request)
    address, name = address_of(request), tidy(request.POST.get("username", ""))
    try:
        with (
            reserving(allowances.MODERATOR_SIGN_INS, address, _WRONG),
            reserving(allowances.MODERATOR_NAME_SIGN_INS, f"{address} {name}", _WRONG),
        ):
            response = admin.site.login(request)
            # The form comes back only when it is refused.
            if response.status_code == 200:
                raise ProblemError(401, _WRONG, "the name or the password is wrong")
    except ProblemError as problem:
        if problem.code != _WRONG:
            minutes = -(-int(problem.headers["Retry-After"]) // 60)
            context = {**admin.site.each_context(request), "title": "Too many failures", "minutes": minutes}
            return TemplateResponse(
                request, "moderation/wait.html", context, status=429, headers=problem.headers
            )
    return response
