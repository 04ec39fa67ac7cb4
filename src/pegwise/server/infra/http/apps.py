import re

from django.apps import AppConfig
from django.http import request


class HttpConfig(AppConfig):
    name = "pegwise.server.infra.http"

    def ready(self) -> None:
        # Django refuses a host name with an underscore, and has no setting for it. Browsers open one, and
        # schools and container networks give them.
        request.host_validation_re = re.compile(r"^([a-z0-9._-]+|\[[a-f0-9]*:[a-f0-9.:]+\])(?::([0-9]+))?$")
