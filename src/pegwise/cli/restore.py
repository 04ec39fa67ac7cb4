"""`pegwise restore`"""

from pathlib import Path

from pegwise.cli.data import HostOptions, loaded, place
from pegwise.cli.errors import BadInputError


def command(arguments: list[str]) -> None:
    """Check a backup, then load it into SQLite or PostgreSQL, wholly or not at all."""
    parser = HostOptions("restore", command.__doc__)
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--replace", action="store_true", help="lose the data that is there now")
    parser.add_argument("--check", action="store_true", help="only check the file")
    options = parser.parse_args(arguments)
    with loaded(options.data):
        from pegwise.server.infra.backups import restoring
        from pegwise.server.infra.database import locks, schema
        from pegwise.server.notifications.push.services import silence_all
        from pegwise.server.startup import make_data_folder

        checked = restoring.check(options.file)
        contents = f"{checked.rows:,} rows, as of {checked.header.made_at:%Y-%m-%d %H:%M} UTC"
        if options.check:
            print(f"{options.file} is whole: {contents}")
            return
        make_data_folder()
        with locks.one_at_a_time():
            # A running server would go on with the signing key of the data that it opened.
            if locks.is_served():
                raise BadInputError("a server is running on this database: stop it first")
            new = not schema.own_tables()
            restoring.restore(options.file, replace=options.replace, then=silence_all)
    print(f"Restored {contents}, {'to a new' if new else 'over the'} database in {place()}")
