"""`pegwise restore`"""

from pathlib import Path
from typing import Annotated

import typer

from pegwise.cli.data import DataOption, loaded, place
from pegwise.cli.errors import BadInputError


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    data: DataOption = None,
    replace: Annotated[bool, typer.Option("--replace", help="Lose the data that is there now.")] = False,
    check: Annotated[bool, typer.Option("--check", help="Only check the file.")] = False,
) -> None:
    """Check a backup, then load it into SQLite or PostgreSQL, wholly or not at all."""
    with loaded(data):
        from pegwise.server.infra.backups import restoring
        from pegwise.server.infra.database import locks, schema
        from pegwise.server.push.services import silence_all
        from pegwise.server.startup import make_data_folder

        checked = restoring.check(file)
        contents = f"{checked.rows:,} rows, as of {checked.header.made_at:%Y-%m-%d %H:%M} UTC"
        if check:
            print(f"{file} is whole: {contents}")
            return
        make_data_folder()
        with locks.one_at_a_time():
            # A running server would go on with the signing key of the data that it opened.
            if locks.is_served():
                raise BadInputError("a server is running on this database: stop it first")
            new = not schema.own_tables()
            restoring.restore(file, replace=replace, then=silence_all)
    print(f"Restored {contents}, {'to a new' if new else 'over the'} database in {place()}")
