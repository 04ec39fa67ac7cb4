"""`pegwise backup`"""

from pathlib import Path
from typing import Annotated

import typer

from pegwise.cli.data import DataOption, loaded, require_database


def command(file: Annotated[Path, typer.Argument(metavar="FILE")], data: DataOption = None) -> None:
    """Copy all the data to one file, even while people play."""
    with loaded(data):
        from pegwise.server.infra.backups.saving import back_up

        require_database("there is nothing to back up")
        rows = back_up(file)
    print(f"Backed up {rows:,} rows to {file}")
