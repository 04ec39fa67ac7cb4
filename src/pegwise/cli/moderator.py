"""`pegwise moderator`"""

import secrets
import sys

from pegwise.cli.data import HostOptions, loaded, open_or_set_up
from pegwise.cli.errors import BadInputError


def command(arguments: list[str]) -> None:
    """Make a login for /admin/, or give one a new password. Prints the password."""
    parser = HostOptions("moderator", command.__doc__)
    parser.add_argument("name", metavar="NAME")
    parser.add_argument("--remove", action="store_true", help="delete this login instead")
    options = parser.parse_args(arguments)
    with loaded(options.data):
        from django.contrib.auth.models import User
        from django.core.exceptions import ValidationError

        name, password = User.normalize_username(options.name.strip()), secrets.token_urlsafe(15)
        try:
            User._meta.get_field("username").clean(name, None)
        except ValidationError:
            raise BadInputError("a moderator's name is 1 to 150 letters, digits and @ . + - _") from None
        open_or_set_up()
        if options.remove:
            if not User.objects.filter(username=name).delete()[0]:
                raise BadInputError(f"no moderator is called {name!r}")
            print(f"{name} can no longer sign in.")
            return
        moderator = User(username=name)
        moderator.set_password(password)
        rights = {"password": moderator.password, "is_active": True, "is_staff": True}
        User.objects.update_or_create(username=name, defaults=rights)
    print(f"{name} signs in at /admin/ with this password, and can change it there:", file=sys.stderr)
    print(password)
