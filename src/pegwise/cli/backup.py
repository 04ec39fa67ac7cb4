"""`pegwise backup`"""

from pathlib import Path
from typing import Annotated

import typer

from pegwise.cli.data import DataOption, opened
from pegwise.cli.errors import BadInputError


def command(file: Annotated[Path, typer.Argument(metavar="FILE")], data: DataOption = None) -> None:
    """Copy all the data to one file, even while people play."""
    with opened(data, migrate=False):
        from django.conf import settings

        from pegwise.server.backups.saving import back_up
        from pegwise.server.database.connection import SQLITE_FILE

        config = settings.CONFIG
        if not config.database_url and not (config.data / SQLITE_FILE).exists():
            raise BadInputError(f"{config.data} holds no database: there is nothing to back up")
        rows = back_up(file)
    print(f"Backed up {rows:,} rows to {file}")
