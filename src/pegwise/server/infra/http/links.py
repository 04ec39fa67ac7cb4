"""Links that another device opens."""

from base64 import b64encode
from io import BytesIO

import segno
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port

from pegwise.server.infra.addresses import LOOPBACK_OF, is_loopback, local_url
from pegwise.server.infra.config import Config

# For a route's description.
QR_CODE = {"content": {"image/svg+xml": {"schema": {"type": "string"}}}}


def share_url(request: HttpRequest) -> str | None:
    """None where links can use the address that the page was opened at, which is known to work."""
    config: Config = settings.CONFIG
    host = split_domain_port(request.META.get("HTTP_HOST", ""))[0].strip("[]")
    only_works_here = is_loopback(host) or host in LOOPBACK_OF
    return config.public_url or (local_url(config) if only_works_here else config.local_url)


def shared_link(request: HttpRequest, path: str) -> str:
    return (share_url(request) or request.build_absolute_uri("/")).rstrip("/") + path


def qr_code(link: str) -> HttpResponse:
    return HttpResponse(_qr_svg(link), "image/svg+xml")


def qr_code_uri(link: str) -> str:
    """For a link that signs someone in, which must not be the address of a picture."""
    return f"data:image/svg+xml;base64,{b64encode(_qr_svg(link)).decode()}"


def _qr_svg(link: str) -> bytes:
    picture = BytesIO()
    segno.make_qr(link, error="m").save(picture, "svg", scale=8, light="#fff")
    return picture.getvalue()
