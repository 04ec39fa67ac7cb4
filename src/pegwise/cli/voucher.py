"""`pegwise voucher`"""

from pegwise.cli.data import HostOptions, loaded, open_or_set_up
from pegwise.cli.errors import BadInputError


def command(arguments: list[str]) -> None:
    """Print the code of a new single-use voucher for the Pass."""
    parser = HostOptions("voucher", command.__doc__)
    parser.add_argument("--days", type=int, help="how long its Pass lasts (default: for good)")
    options = parser.parse_args(arguments)
    with loaded(options.data):
        from pegwise.server.passes.models import MAX_DAYS, Voucher
        from pegwise.server.passes.services import issue_voucher

        if (days := options.days) is not None and not 1 <= days <= MAX_DAYS:
            raise BadInputError(f"--days must be from 1 to {MAX_DAYS}, not {days}")
        open_or_set_up()
        print(issue_voucher(Voucher(days=days)))
