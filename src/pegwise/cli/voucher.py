"""`pegwise voucher`"""

from typing import Annotated

import typer

from pegwise.cli.data import DataOption, loaded, open_or_set_up
from pegwise.cli.errors import BadInputError


def command(
    days: Annotated[int | None, typer.Option(help="How long its Pass lasts; for good by default.")] = None,
    data: DataOption = None,
) -> None:
    """Print the code of a new single-use voucher for the Pass."""
    with loaded(data):
        from pegwise.server.passes.models import MAX_DAYS, Voucher
        from pegwise.server.passes.services import issue_voucher

        if days is not None and not 1 <= days <= MAX_DAYS:
            raise BadInputError(f"--days must be from 1 to {MAX_DAYS}, not {days}")
        open_or_set_up()
        print(issue_voucher(Voucher(days=days)))
