from django.contrib import admin
from django.urls import path, re_path
from django.views.generic import RedirectView

from pegwise.server.api import api
from pegwise.server.infra.http.failures import failure, unknown_route
from pegwise.server.infra.monitoring.observer import health
from pegwise.server.moderation.desk.access import limited_sign_in
from pegwise.server.pages.addresses import TEXT_PAGES
from pegwise.server.pages.text_pages import text_page
from pegwise.server.pages.views import page, service_worker

admin.site.site_header = admin.site.site_title = "Pegwise"

handler500 = failure

# The API's routes declare their own lanes.
LANES = api.routes_by_lane() | {"description": ["* /api/v1/openapi.json"], "admin": ["* /admin/*"]}

urlpatterns = [
    # ninja's own answer at its root is a page of HTML.
    path("api/v1/", unknown_route),
    path("api/v1/openapi.json", api.description_view),
    path("api/v1/", api.urls),
    re_path(r"^api(?:/|$)", unknown_route),
    path("healthz", health),
    path("sw.js", service_worker),
    path("admin", RedirectView.as_view(url="/admin/")),
    path("admin/login/", limited_sign_in),
    path("admin/", admin.site.urls),
    *(re_path(rf"^{name}/?$", text_page, {"name": name}) for name in TEXT_PAGES),
    re_path(r"", page),
]
