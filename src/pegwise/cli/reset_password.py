"""`pegwise reset-password`"""

import sys

from pegwise.cli.data import HostOptions, loaded, require_database
from pegwise.cli.errors import BadInputError


def command(arguments: list[str]) -> None:
    """Give a player's account a new password, and sign it out everywhere. Prints the password."""
    parser = HostOptions("reset-password", command.__doc__)
    parser.add_argument("name", metavar="NAME")
    options = parser.parse_args(arguments)
    with loaded(options.data):
        from pegwise.server.accounts.services import reset_password
        from pegwise.server.players.nicknames import find_player
        from pegwise.server.startup import open_data

        require_database("there is no player")
        open_data()
        account = find_player(options.name)
        if account is None:
            raise BadInputError(f"no player has the nickname {options.name!r}")
        if not account.has_account:
            raise BadInputError(f"{account} is a guest, and has no password")
        password = reset_password(account)
    print(f"{account} signs in with this password, and can change it in the game:", file=sys.stderr)
    print(password)
