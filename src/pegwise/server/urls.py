from django.contrib import admin
from django.urls import path, re_path
from django.views.generic import RedirectView

from pegwise.server.api import api
from pegwise.server.moderation.desk.sign_in import limited_sign_in
from pegwise.server.pages.service_worker import service_worker
from pegwise.server.pages.views import text_page
from pegwise.server.pages.wording import TITLES
from pegwise.server.site import views

admin.site.site_header = admin.site.site_title = "Pegwise"

handler500 = views.failure

urlpatterns = [
    # ninja's own answer at its root is a page of HTML.
    path("api/v1/", views.unknown_route),
    path("api/v1/", api.urls),
    re_path(r"^api(?:/|$)", views.unknown_route),
    path("healthz", views.health),
    path("sw.js", service_worker),
    path("admin", RedirectView.as_view(url="/admin/")),
    path("admin/login/", limited_sign_in),
    path("admin/", admin.site.urls),
    re_path(rf"^(?P<name>{'|'.join(TITLES)})/?$", text_page),
    re_path(r"", views.page),
]
