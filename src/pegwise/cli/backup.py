"""`pegwise backup`"""

from pathlib import Path

from pegwise.cli.data import HostOptions, loaded, require_database


def command(arguments: list[str]) -> None:
    """Copy all the data to one file, even while people play."""
    parser = HostOptions("backup", command.__doc__)
    parser.add_argument("file", type=Path, metavar="FILE")
    options = parser.parse_args(arguments)
    with loaded(options.data):
        from pegwise.server.infra.backups.saving import back_up

        require_database("there is nothing to back up")
        rows = back_up(options.file)
    print(f"Backed up {rows:,} rows to {options.file}")
