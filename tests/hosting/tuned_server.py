"""`pegwise serve` with the waits that TUNED gives, a download that reads the database, and any event."""

import json
import os
import sys
from importlib import import_module
from pathlib import Path

from django.db import OperationalError, transaction
from django.http import StreamingHttpResponse

from pegwise.cli.main import main
from pegwise.server.startup import load_django


def add_download():
    from pegwise.server.games.api import router
    from pegwise.server.infra.http.routes import lane
    from pegwise.server.infra.signing.models import SigningKey

    @router.get("/groups/test/{int:megabytes}/standings.csv", auth=None)
    @lane("bulk data")
    def download(request, megabytes: int, fails: bool = False):
        def pieces():
            for number in range(megabytes):
                yield bytes([number + SigningKey.objects.count()]) * 2**20
            if fails:
                raise OperationalError("the connection is lost")

        return StreamingHttpResponse(pieces())


def add_announcing():
    from pegwise.server.games.api import router
    from pegwise.server.infra.live.events import announce

    @router.post("/test/events/{text}")
    def tell(request, text: str, undone: bool = False, crowd: int = 0):
        with transaction.atomic():
            announce("test", [request.auth.pk, *range(-(10**18), crowd - 10**18)], text=text)
            transaction.set_rollback(undone)


load_django(Path(sys.argv[sys.argv.index("--data") + 1]))
add_download()
add_announcing()
for name, seconds in json.loads(os.environ["TUNED"]).items():
    module, _, constant = name.rpartition(".")
    owner = import_module(f"pegwise.server.{module}")
    assert hasattr(owner, constant), name
    setattr(owner, constant, seconds)

if __name__ == "__main__":
    main()
