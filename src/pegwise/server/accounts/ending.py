"""Retries of the routes that end their sender's token."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase

from pegwise.server.accounts import device
from pegwise.server.infra.http.failures import answer_failure
from pegwise.server.receipts.services import change_of

View = Callable[..., HttpResponseBase]


def ends_session(view: View) -> View:
    """A retry comes with a token that has ended, or with the waiting guest's: its receipt answers first."""

    @wraps(view)
    def handle(request: HttpRequest, **path: Any) -> HttpResponseBase:
        try:
            change = change_of(request)
            if not change.receipt():
                response = view(request, **path)
                # A twin that was under way may have ended the token meanwhile.
                if response.status_code >= 400 and not change.receipt():
                    return response
            device.leave_ended_session(request)
        except Exception as error:
            return answer_failure(request, error)
        return HttpResponse(status=204)

    return handle


def receipt_filer(request: HttpRequest) -> Callable[[], None]:
    return partial(change_of(request).file_with_token, None, device.token_after_leaving(request))
