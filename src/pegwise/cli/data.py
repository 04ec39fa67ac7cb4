"""What the host's commands share: the `--data` option, and opening what it names."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pegwise.cli.errors import BadInputError, Parser
from pegwise.server.infra.config import StartError, read_config


class HostOptions(Parser):
    def __init__(self, command: str, description: str | None) -> None:
        super().__init__(command, description)
        self.add_argument(
            "--data", type=Path, metavar="DIR", help="the data folder (default: your user's own)"
        )


@contextmanager
def loaded(folder: Path | None) -> Iterator[None]:
    """Django is ready inside this block, so the server's apps are imported there. Nothing is created."""
    from pegwise.server.startup import close_database, load_django, plain_failures

    try:
        load_django(folder)
        with plain_failures():
            try:
                yield
            finally:
                close_database()
    except StartError as error:
        raise BadInputError(str(error)) from None


@contextmanager
def opened(folder: Path | None) -> Iterator[bool]:
    """As `loaded`, with the database set up or migrated. Gives whether it is new."""
    from pegwise.server.startup import has_database, open_data

    with loaded(folder):
        new = not has_database()
        open_data()
        yield new


def require_database(advice: str) -> None:
    from pegwise.server.startup import has_database

    if not has_database():
        config = read_config(os.environ)
        lack = "the database is empty" if config.database_url else f"{config.data} holds no database"
        raise BadInputError(f"{lack}: {advice}")


def open_or_set_up() -> None:
    """For a command that may come before the first `serve`, but must not take a mistyped folder for that."""
    from pegwise.server.startup import has_database, open_data

    if not _awaits_set_up():
        require_database("check its name, or run `pegwise serve` there first")
    new = not has_database()
    open_data()
    if new:
        print(f"This is a first set-up: a new database was made in {place()}.", file=sys.stderr)


def place() -> str:
    config = read_config(os.environ)
    return "PostgreSQL" if config.database_url else str(config.data)


def _awaits_set_up() -> bool:
    """A PostgreSQL database and an empty folder were made on purpose, and the default folder is not typed."""
    config = read_config(os.environ)
    if config.database_url or config.data == read_config({}).data:
        return True
    return config.data.is_dir() and not any(config.data.iterdir())
