"""What the host's commands share: the `--data` option, and opening what it names."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from pegwise.cli.errors import BadInputError
from pegwise.server.config import StartError

DataOption = Annotated[
    Path | None,
    typer.Option("--data", metavar="DIR", help="The data folder. By default, your user's own for Pegwise."),
]


@contextmanager
def opened(folder: Path | None, *, migrate: bool = True) -> Iterator[None]:
    """Django is ready inside this block, so the server's apps are imported there."""
    from pegwise.server.startup import close_database, load_django, open_data, plain_failures

    try:
        load_django(folder)
        with plain_failures():
            try:
                if migrate:
                    open_data(folder)
                yield
            finally:
                close_database()
    except StartError as error:
        raise BadInputError(str(error)) from None
