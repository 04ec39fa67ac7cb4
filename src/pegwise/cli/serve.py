"""`pegwise serve`"""

import os
from typing import Annotated

import typer

from pegwise.cli.data import DataOption, opened
from pegwise.cli.errors import BadInputError
from pegwise.server.addresses import LOOPBACK_OF, claim, local_network_address
from pegwise.server.config import StartError, web_address


def command(
    host: Annotated[str, typer.Option(help="0.0.0.0 lets the local network in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8000,
    data: DataOption = None,
    workers: Annotated[int, typer.Option(min=1, max=64, help="Processes; one per core at most.")] = 1,
) -> None:
    """Create or migrate the data, and serve the game."""
    try:
        host, port = claim(host, port)
    except StartError as error:
        raise BadInputError(str(error)) from None
    if host in LOOPBACK_OF and (local := local_network_address()):
        os.environ.setdefault("PEGWISE_LOCAL_URL", web_address(local, port))
    with opened(data):
        from pegwise.server.runner import run

        run(host, port, workers, lambda: _announce(web_address(LOOPBACK_OF.get(host, host), port)))


def _announce(address: str) -> None:
    from django.conf import settings

    config = settings.CONFIG
    lines = [f"Pegwise is ready at {address}"]
    if shared := config.public_url or config.local_url:
        lines.append(f"Players open {shared}")
    lines.append(f"Its data is in {'PostgreSQL' if config.database_url else config.data}. Ctrl-C stops it.")
    print(*lines, sep="\n", flush=True)
