"""How moderators sign in, and what they may do."""

from typing import Any

from django.contrib import admin
from django.contrib.auth.backends import ModelBackend
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from pegwise.server import rate_limits
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.infra.limits.clients import address_of
from pegwise.server.infra.limits.services import reserving
from pegwise.server.names.checks import tidy


class ModeratorBackend(ModelBackend):
    """Every moderator may use Pegwise's own pages. Only the host's command manages logins."""

    def has_module_perms(self, user_obj: Any, app_label: str) -> bool:
        return bool(user_obj.is_active and user_obj.is_staff and app_label != "auth")

    def has_perm(self, user_obj: Any, perm: str, obj: Any = None) -> bool:
        return self.has_module_perms(user_obj, perm.partition(".")[0])


_WRONG = "wrong_credentials"


def limited_sign_in(request: HttpRequest) -> HttpResponse:
    """Django's own form, with failures counted."""
    if request.method != "POST":
        return admin.site.login(request)
    address, name = address_of(request), tidy(request.POST.get("username", ""))
    try:
        with (
            reserving(rate_limits.MODERATOR_SIGN_INS, address, _WRONG),
            reserving(rate_limits.MODERATOR_NAME_SIGN_INS, f"{address} {name}", _WRONG),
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
