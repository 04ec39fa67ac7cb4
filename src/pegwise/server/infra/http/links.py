"""Links that another device opens."""

from io import BytesIO

import segno
from django.conf import settings
from django.http import HttpRequest, HttpResponse

# For a route's description.
QR_CODE = {"content": {"image/svg+xml": {"schema": {"type": "string"}}}}


def shared_link(request: HttpRequest, path: str) -> str:
    site = settings.CONFIG.public_url or settings.CONFIG.local_url or request.build_absolute_uri("/")
    return site.rstrip("/") + path


def qr_code(link: str) -> HttpResponse:
    picture = BytesIO()
    segno.make_qr(link, error="m").save(picture, "svg", scale=8, light="#fff")
    return HttpResponse(picture.getvalue(), "image/svg+xml")
